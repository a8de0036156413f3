#include "ui/window/welcome.h"

#include "ui/parts/button.h"
#include "ui/parts/label.h"
#include "ui/parts/layout.h"
#include "ui/theme/icons.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

class Logo : public QWidget
{
public:
    Logo() { setFixedHeight(72); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        applicationIcon().paint(&painter, rect());
    }
};

Label *centred(const QString &text, TextStyle style, Tone tone)
{
    Label *label = paragraph(text, style, tone);
    label->setAlignment(Qt::AlignHCenter);
    return label;
}

QLayout *step(const QString &iconName, const QString &title, const QString &text)
{
    auto *heading = new Label({}, TextStyle::Strong);
    heading->setStatus({iconName, Tone::Plain, title});
    Label *body = paragraph(text, TextStyle::Body);
    body->setFixedWidth(7 * controlHeight());
    return column({heading, body, Stretch()}, space::XS + 2);
}

} // namespace

Welcome::Welcome(QAction *addFiles, QAction *addSamples, bool hasModels, QWidget *parent)
    : QWidget(parent)
{
    useSurface(this);
    auto *add = new Button(addFiles);
    add->setDefault(true);
    auto *samples = new Button(addSamples, tr("Try Three Samples"));
    samples->setObjectName("trySamples");
    setFocusProxy(samples);

    QWidget *steps = boxed(column(
        {rule(),
         row({step(u"add"_s, tr("Add"),
                   tr("Voicemails, voice notes, videos or ready transcripts, singly or by the "
                      "folder.")),
              step(u"sound"_s, tr("Check"),
                   tr("Each doubtful value plays the words it came from. Enter confirms it.")),
              step(u"export"_s, tr("Export"),
                   tr("Only records that you have accepted go out, to a spreadsheet or your "
                      "ledger."))},
             space::XL + space::S)},
        space::XL + space::S));
    steps->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    const QString privacy =
        hasModels ? tr("Speech is recognised on this device. It needs no account and no network.")
                  : tr("Speech is recognised on this device. Its models download once, with your "
                       "first recording.");
    setLayout(column({Stretch(), new Logo, Gap{space::S},
                      centred(tr("Turn recordings into records"), TextStyle::Display, Tone::Plain),
                      centred(tr("Drop files anywhere on this window to begin."),
                              TextStyle::Reading, Tone::Muted),
                      Gap{space::L}, row({Stretch(), add, samples, Stretch()}),
                      Gap{space::XL + space::S}, row({Stretch(), steps, Stretch()}), Stretch(),
                      centred(privacy, TextStyle::Small, Tone::Muted)},
                     space::S, {space::XL, space::XL, space::XL, space::XL}));
}

} // namespace earmark
