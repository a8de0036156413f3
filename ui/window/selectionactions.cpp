#include "ui/window/selectionactions.h"

#include "core/erasure/plan.h"
#include "core/model/lane.h"
#include "core/pipeline/requests.h"
#include "ui/desk/desk.h"
#include "ui/parts/actions.h"
#include "ui/queue/queuepane.h"
#include "ui/review/filingdialog.h"
#include "ui/review/recordingpane.h"
#include "ui/window/batchesdialog.h"
#include "ui/window/erasedialog.h"
#include "ui/window/exportdialog.h"
#include "ui/window/reviewpage.h"

#include <QMenu>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

bool isClean(const RecordSummary &summary)
{
    return standingOf(summary) == Standing::Ready && summary.digest.toCheck == 0;
}

bool isAccepted(const RecordSummary &summary)
{
    return summary.digest.review == ReviewState::Accepted;
}

/// A job that merely waits its turn gains nothing from a retry.
bool canRetry(const RecordSummary &summary)
{
    const Job &job = summary.job;
    return job.state == JobState::Failed
           || (job.state == JobState::Pending && (summary.hold || job.failure));
}

bool canCancel(const RecordSummary &summary)
{
    return !summary.job.isFinished();
}

bool canReextract(const RecordSummary &summary)
{
    return summary.job.state == JobState::Succeeded && summary.digest.review == ReviewState::Open;
}

bool canRehear(const RecordSummary &summary)
{
    return summary.recording.medium == Medium::Audio && summary.job.state == JobState::Succeeded
           && summary.digest.review == ReviewState::Open;
}

Result<> rehearCarefully(Workspace &workspace, RecordId id)
{
    return rehear(workspace, id, CarefulEngine);
}

} // namespace

SelectionActions::SelectionActions(Desk &desk, ReviewSession &session, const QueueModel &queue,
                                   const QueuePane &list, ReviewPage *page)
    : QObject(page)
    , m_desk(desk)
    , m_session(session)
    , m_queue(queue)
    , m_list(list)
    , m_page(page)
{
    makeActions();
}

void SelectionActions::addTo(const Menus &menus)
{
    menus.file->addActions(
        {m_export, makeAction(this, {"showBatches", tr("&Past Exports…"), u"Ctrl+Shift+B"_s},
                              [this] { showBatches(); })});
    menus.review->addActions({m_refile, makeSeparator(this), m_acceptClean, m_retry, m_cancel,
                              m_reextract, m_rehear, m_corrected});
    menus.edit->addActions({makeSeparator(this), m_erase});
}

RecordActions SelectionActions::forOpenRecord() const
{
    return {m_refile, {m_retry, m_cancel}};
}

QString SelectionActions::tally() const
{
    return tr("With nothing to check: %L1. Accepted: %L2.")
        .arg(targets(isClean).size())
        .arg(targets(isAccepted).size());
}

void SelectionActions::restore(const QSettings &settings)
{
    m_lastFormat = ExportFormat(settings.value("exportFormat").toInt());
}

void SelectionActions::remember(QSettings &settings) const
{
    settings.setValue("exportFormat", int(m_lastFormat));
}

void SelectionActions::makeActions()
{
    m_acceptClean = makeAction(this,
                               {"acceptClean", tr("Accept Those with &Nothing to Check"),
                                u"Ctrl+Shift+Enter; Ctrl+Shift+Return"_s},
                               [this] { m_session.acceptClean(targets(isClean)); });
    m_retry = makeAction(this, {"retry", tr("&Try Again"), u"F5"_s},
                         [this] { m_desk.request(retry, targets(canRetry)); });
    m_cancel = makeAction(this, {"cancel", tr("&Stop Transcribing"), u"Shift+F5"_s},
                          [this] { m_desk.request(cancel, targets(canCancel)); });
    m_reextract = makeAction(this, {"reextract", tr("Read the &Fields Again"), u"Ctrl+F5"_s},
                             [this] { m_desk.request(reextract, targets(canReextract)); });
    m_rehear = makeAction(this, {"rehear", tr("Hear A&gain with a Larger Model"), u"Alt+F5"_s},
                          [this] { m_desk.request(rehearCarefully, targets(canRehear)); });
    m_corrected = makeAction(this, {"markCorrected", tr("Mark as &Corrected in the Ledger")},
                             [this] { m_desk.request(markCorrected, {m_session.wanted()}); });
    m_refile =
        makeAction(this, {"refile", tr("Correct the Form, Tenant or &Date…"), u"F2"_s, u"edit"_s},
                   [this] { refile(); });
    m_erase = makeAction(this, {"erase", tr("E&rase for Good…"), u"Alt+Shift+Del"_s},
                         [this] { askToErase(); });
    m_export = makeAction(this, {"export", tr("&Export…"), u"Ctrl+Shift+E"_s, u"export"_s},
                          [this] { exportRecords(); });
}

QList<RecordId>
SelectionActions::targets(const std::function<bool(const RecordSummary &)> &test) const
{
    QList<const RecordSummary *> summaries = m_list.selection();
    if (const QModelIndex open = m_queue.indexOf(m_session.wanted()); open.isValid())
        summaries = {&m_queue.summaries().at(open.row())};
    QList<RecordId> ids;
    for (const RecordSummary *summary : std::as_const(summaries)) {
        if (test(*summary))
            ids << summary->recording.id;
    }
    return ids;
}

void SelectionActions::askToErase()
{
    const QList<RecordId> ids = targets([](const RecordSummary &) { return true; });
    const auto plan = [ids](Workspace &workspace) { return planErasure(workspace, ids); };
    m_desk.fetch(this, plan, [this, asked = ids.size()](const ErasurePlan &planned) {
        auto *dialog = new EraseDialog(planned, asked, m_queue, m_page);
        connect(dialog, &QDialog::accepted, this,
                [this, all = planned.ids()] { m_session.erase(all); });
        dialog->open();
    });
}

void SelectionActions::refile()
{
    if (!m_page->commitDrafts())
        return;
    auto *dialog = new FilingDialog(Filing::of(m_session.record()->recording), m_desk.forms(),
                                    m_queue.tenants(), m_page);
    connect(dialog, &FilingDialog::corrected, this, [this](const Filing &filing) {
        if (m_session.record())
            m_session.revise(tr("Correct the Details"),
                             [filing](Reviewer &reviewer) { return reviewer.refile(filing); });
    });
    dialog->open();
}

void SelectionActions::exportRecords()
{
    if (!m_page->commitDrafts())
        return;
    QList<RecordSummary> selection;
    for (const RecordSummary *summary : m_list.selection())
        selection << *summary;
    auto *dialog =
        selection.size() > 1
            ? new ExportDialog(m_desk, selection, ExportDialog::Scope::Selection, m_page)
            : new ExportDialog(m_desk, m_queue.summaries(), ExportDialog::Scope::Workspace, m_page);
    dialog->prefer(m_lastFormat);
    dialog->prefer(m_lastOpen);
    connect(dialog, &ExportDialog::exported, this,
            [this](ExportFormat format) { m_lastFormat = format; });
    dialog->open();
}

void SelectionActions::showBatches()
{
    if (!m_page->commitDrafts())
        return;
    auto *dialog = new BatchesDialog(m_desk, m_page);
    connect(dialog, &BatchesDialog::wantsShown, m_page, &ReviewPage::present);
    dialog->open();
}

void SelectionActions::refresh()
{
    if (m_session.record())
        m_lastOpen = Filing::of(m_session.record()->recording);
    const bool isMany = m_list.selection().size() > 1;
    m_acceptClean->setEnabled(isMany && !targets(isClean).isEmpty());
    m_corrected->setEnabled(m_session.record() && m_session.record()->differsFromLedger);
    m_refile->setEnabled(m_session.record());
    m_erase->setEnabled(isMany || m_session.record());
    m_retry->setEnabled(!targets(canRetry).isEmpty());
    m_cancel->setEnabled(!targets(canCancel).isEmpty());
    m_reextract->setEnabled(!targets(canReextract).isEmpty());
    m_rehear->setEnabled(!targets(canRehear).isEmpty());
    m_export->setEnabled(isMany ? !targets(isAccepted).isEmpty()
                                : std::ranges::any_of(m_queue.summaries(), isAccepted));
}

} // namespace earmark
