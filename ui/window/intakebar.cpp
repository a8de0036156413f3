#include "ui/window/intakebar.h"

#include "core/erasure/sweep.h"
#include "ui/desk/desk.h"
#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/flow.h"
#include "ui/parts/layout.h"
#include "ui/queue/queuemodel.h"
#include "ui/recorder/recorderbar.h"
#include "ui/window/enginebutton.h"

#include <QComboBox>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace earmark {

IntakeBar::IntakeBar(Desk &desk, const QueueModel &queue, const IntakeOptions &defaults,
                     QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_defaults(defaults)
    , m_addFiles(makeAction(this, {"addFiles", tr("&Add Recordings…"), u"Ctrl+O"_s, u"add"_s},
                            [this] {
                                askForFiles(this, tr("Add Recordings"),
                                            [this](const QStringList &paths) { add(paths); });
                            }))
    , m_addSamples(
          makeAction(this, {"addSamples", tr("Add the &Samples")}, [this] { addSamples(); }))
    , m_recorder(new RecorderBar(QDir(desk.workspaceFolder()).filePath(TakesFolder)))
    , m_form(new QComboBox)
    , m_tenant(new QComboBox)
    , m_engines(new EngineButton(desk, defaults.engine, defaults.extractor))
{
    QAction *addFolder =
        makeAction(this, {"addFolder", tr("Add a &Folder…"), u"Ctrl+Shift+O"_s}, [this] {
            askForFolder(this, tr("Add a Folder"), [this](const QString &path) { add({path}); });
        });
    addActions({m_addFiles, addFolder, m_addSamples});
    addActions(m_recorder->actions() + m_engines->actions());

    m_form->setObjectName("intakeForm");
    m_form->setAccessibleName(tr("Form for new recordings"));
    m_form->setToolTip(m_form->accessibleName());
    m_form->setFixedWidth(9 * controlHeight() / 2);
    m_tenant->setObjectName("intakeTenant");
    m_tenant->setAccessibleName(tr("Tenant for new recordings"));
    m_tenant->setToolTip(tr("Whose books new recordings belong to. Type a name to begin another."));
    m_tenant->setEditable(true);
    m_tenant->setInsertPolicy(QComboBox::NoInsert);
    m_tenant->setFixedWidth(4 * controlHeight());
    m_tenant->addItem(defaults.tenant);
    const auto captioned = [](const QString &text, QWidget *box) {
        return boxed(row({Gap{space::XS}, new Label(text, TextStyle::Small, Tone::Muted), box}));
    };

    setLayout(
        new Flow({new Button(m_addFiles, tr("Add")), m_recorder, captioned(tr("Form"), m_form),
                  captioned(tr("Tenant"), m_tenant), m_engines},
                 space::S, space::S));

    connect(m_recorder, &RecorderBar::recorded, this, &IntakeBar::addTake);
    connect(m_recorder, &RecorderBar::failed, &desk, &Desk::report);
    connect(m_tenant, &QComboBox::currentTextChanged, this, &IntakeBar::tenantChanged);
    connect(m_form, &QComboBox::currentIndexChanged, this, [this] {
        for (const auto &form : m_desk.forms()) {
            if (form->id == m_form->currentData())
                m_engines->setDataClass(form->dataClass);
        }
    });
    connect(&desk, &Desk::formsChanged, this, &IntakeBar::listForms);
    connect(&queue, &QueueModel::updated, this, [this, &queue] {
        for (const QString &tenant : queue.tenants()) {
            if (m_tenant->findText(tenant) < 0)
                m_tenant->addItem(tenant);
        }
    });
}

IntakeOptions IntakeBar::options() const
{
    IntakeOptions options = m_defaults;
    options.engine = m_engines->engine();
    options.extractor = m_engines->extractor();
    if (m_form->currentIndex() >= 0)
        options.formId = m_form->currentData().toString();
    if (const QString tenant = m_tenant->currentText().trimmed(); !tenant.isEmpty())
        options.tenant = tenant;
    return options;
}

QString IntakeBar::destination() const
{
    return m_engines->destination();
}

void IntakeBar::listForms()
{
    for (const auto &form : m_desk.forms()) {
        if (const int listed = m_form->findData(form->id); listed >= 0) {
            m_form->setItemText(listed, form->title);
            continue;
        }
        m_form->addItem(form->title, form->id);
        if (form->id == m_defaults.formId)
            m_form->setCurrentIndex(m_form->count() - 1);
    }
}

void IntakeBar::add(const QStringList &paths)
{
    m_desk.add(paths, options());
}

void IntakeBar::stopRecording()
{
    m_recorder->stop();
}

void IntakeBar::addTake(const QString &path)
{
    IntakeOptions today = options();
    today.recorded = QDate::currentDate();
    m_desk.add({path}, today, [path] { QFile::remove(path); });
}

void IntakeBar::addSamples()
{
    // Intake takes files on a disk, so these stay there until it has made its copies.
    const auto folder = std::make_shared<QTemporaryDir>();
    QStringList paths;
    for (const QFileInfo &sample :
         QDir(u":/samples"_s).entryInfoList(QDir::Files, QDir::Size | QDir::Reversed)) {
        paths << folder->filePath(sample.fileName());
        QFile::copy(sample.filePath(), paths.last());
    }
    m_desk.add(
        paths,
        {.tenant = tr("Samples"), .locale = QLocale(QLocale::English, QLocale::UnitedStates)},
        [folder] { folder->remove(); });
}

} // namespace earmark
