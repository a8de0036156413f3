#include "ui/window/erasedialog.h"

#include "core/erasure/plan.h"
#include "ui/parts/banner.h"
#include "ui/parts/button.h"
#include "ui/parts/dialog.h"
#include "ui/parts/layout.h"
#include "ui/queue/queuemodel.h"

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr qsizetype MostNamed = 5;

QWidget *namesOf(const QList<Recording> &records, const QueueModel &queue)
{
    QBoxLayout *names = column({}, space::XS);
    for (const Recording &recording : records.mid(0, MostNamed)) {
        // As the list names it: by its candidate or supplier, once it has one.
        const QString listed = queue.indexOf(recording.id).data().toString();
        const QString file = listed == recording.name ? QString() : recording.name;
        names->addLayout(row({new Label(listed, TextStyle::Strong),
                              Grow{new Label(file, TextStyle::Body, Tone::Muted)}}));
    }
    if (records.size() > MostNamed) {
        names->addWidget(new Label(EraseDialog::tr("and %L1 more").arg(records.size() - MostNamed),
                                   TextStyle::Body, Tone::Muted));
    }
    return boxed(names);
}

} // namespace

EraseDialog::EraseDialog(const ErasurePlan &plan, qsizetype asked, const QueueModel &queue,
                         QWidget *parent)
    : QDialog(parent)
{
    const qsizetype count = plan.records.size();
    Label *explanation =
        paragraph(tr("The audio, the transcript and every value go for good. Restoring a backup "
                     "does not bring them back.\n\nBackups, exported files and the original keep "
                     "their own copies until you delete them."),
                  TextStyle::Body, Tone::Plain);

    QStringList warnings;
    if (count > asked)
        warnings << tr("A split left the same words in other records, so those go too.");
    if (!plan.silenced.isEmpty()) {
        warnings << tr("Other parts of the same recording stay, but lose their audio: %L1.")
                        .arg(plan.silenced.size());
    }
    auto *warning = new Banner;
    QWidget *body = boxed(column({namesOf(plan.records, queue), explanation, warning}, space::M));
    body->setFixedWidth(14 * controlHeight());
    warning->setStatus({u"doubt"_s, Tone::Doubt, warnings.join(u'\n')});

    // Keeping is the default, so that a stray Enter erases nothing.
    auto *erase = makeButton("confirmErase", tr("Erase for Good"));
    auto *keep = makeButton("cancelErase", tr("Keep"));
    layOutDialog(*this, count == 1 ? tr("Erase this record?") : tr("Erase %L1 records?").arg(count),
                 {}, {body}, keep, erase);
    keep->setDefault(true);
    keep->setFocus();
    connect(erase, &Button::clicked, this, &QDialog::accept);
}

} // namespace earmark
