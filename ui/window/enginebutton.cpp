#include "ui/window/enginebutton.h"

#include "core/model/recording.h"
#include "ui/parts/actions.h"
#include "ui/parts/dialog.h"
#include "ui/parts/label.h"
#include "ui/settings/enginebox.h"
#include "ui/theme/icons.h"

using namespace Qt::StringLiterals;

namespace earmark {

EngineButton::EngineButton(Desk &desk, const QString &engine, const QString &extractor,
                           QWidget *parent)
    : Button(QString(), parent)
    , m_engine(new EngineBox(desk, Stage::Transcribe, engine))
    , m_extractor(new EngineBox(desk, Stage::Extract, extractor))
    , m_destination(paragraph({}, TextStyle::Body))
    , m_choice(new QDialog(this))
    , m_open(makeAction(this, {"chooseEngines", tr("Who &Hears and Reads New Recordings…")},
                        [this] { m_choice->open(); }))
{
    setObjectName("intakeEngines");
    setAccessibleName(m_open->iconText());
    setMaximumWidth(4 * controlHeight());
    addAction(m_open);

    auto *done = new Button(tr("Done"));
    layOutDialog(*m_choice, tr("New recordings"),
                 {{tr("Heard by"), m_engine}, {tr("Read by"), m_extractor}}, {m_destination},
                 nullptr, done);
    m_choice->setAttribute(Qt::WA_DeleteOnClose, false);

    connect(this, &Button::clicked, m_open, &QAction::trigger);
    connect(done, &Button::clicked, m_choice, &QDialog::accept);
    connect(m_engine, &EngineBox::choiceChanged, this, &EngineButton::refresh);
    connect(m_extractor, &EngineBox::choiceChanged, this, &EngineButton::refresh);
    m_open->setVisible(false);
    hide();
}

QString EngineButton::engine() const
{
    return m_engine->engine();
}

QString EngineButton::extractor() const
{
    return m_extractor->engine();
}

void EngineButton::setDataClass(DataClass dataClass)
{
    m_engine->setDataClass(dataClass);
    m_extractor->setDataClass(dataClass);
}

QString EngineButton::destination() const
{
    return (m_engine->destination() + u'\n' + m_extractor->destination()).trimmed();
}

void EngineButton::refresh()
{
    QStringList providers{engine(), extractor()};
    providers.removeAll(OnDevice);
    setCaption(providers.isEmpty() ? m_engine->currentText() : providers.join(u", "));
    setIcon(earmark::icon(destination().isEmpty() ? u"shield"_s : u"cloud"_s));
    m_destination->setText(destination().isEmpty() ? tr("Nothing leaves this device.")
                                                   : destination());
    setToolTip(plainToolTip(m_destination->text()));
    m_open->setVisible(m_engine->count() > 1 || m_extractor->count() > 1);
    setVisible(m_open->isVisible());
}

} // namespace earmark
