#include "app/commands/queuerun.h"

#include "app/commands/downloadnotes.h"
#include "app/commands/interrupts.h"
#include "app/commands/invocation.h"
#include "core/model/lane.h"
#include "core/queue/policy.h"
#include "core/review/records.h"
#include "core/speech/modellibrary.h"
#include "core/store/deliverystore.h"
#include "core/store/jobstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"
#include "core/team/teamservice.h"
#include "core/watch/watchedfolders.h"

namespace earmark {

QueueRun::QueueRun(Workspace &workspace)
    : m_workspace(workspace)
    , m_started(workspace.now())
{
}

QueueRun::~QueueRun() = default;

Exit QueueRun::untilInterrupted()
{
    m_stopsWhenIdle = false;
    return exec();
}

Exit QueueRun::untilIdle()
{
    return exec();
}

Exit QueueRun::untilFinished(const QList<RecordId> &ids)
{
    m_awaitsAll = false;
    m_working = {ids.begin(), ids.end()};
    return exec();
}

Exit QueueRun::exec()
{
    // Before the queue starts, so that a job cannot fail unseen.
    awaitUnfinished();
    m_service = std::make_unique<QueueService>(m_workspace.folder(), ModelLibrary::defaultFolder());
    connect(m_service.get(), &QueueService::queueChanged, this, &QueueRun::recheckAll);
    connect(m_service.get(), &QueueService::recordsChanged, this, &QueueRun::recheck);
    connect(m_service.get(), &QueueService::downloadProgressed, this, DownloadNotes());
    connect(m_service.get(), &QueueService::troubled, this, &QueueRun::onTrouble);
    if (m_leaseTerm || !m_stopsWhenIdle)
        linkToTeam();
    quitOnInterrupt();
    QCoreApplication::exec();
    m_service.reset();
    m_team.reset();

    if (!m_stopsWhenIdle)
        return Exit::Done;
    if (m_awaitsAll)
        reportDeliveries();
    const qsizetype left = m_working.size() + m_stalled.size();
    if (left > 0)
        Invocation::note(tr("Left in the queue: %1. Run “earmark work” to go on.").arg(left));
    return m_failed || left > 0 ? Exit::Failed : Exit::Done;
}

void QueueRun::linkToTeam()
{
    m_team = std::make_unique<TeamService>(m_workspace.folder(), m_leaseTerm);
    m_team->attach(*m_service);
    connect(m_team.get(), &TeamService::statusChanged, this, &QueueRun::reportTeam);
    connect(m_team.get(), &TeamService::worked, this, [this](bool isIdle) {
        m_idleTurns = isIdle && m_working.isEmpty() ? m_idleTurns + 1 : 0;
        // The first such turn may have begun before the queue's last result was stored.
        if (m_stopsWhenIdle && m_idleTurns == 1)
            m_team->poke();
        recheck({});
    });
}

/// A run that is to end waits out a restart of the database, but not its absence.
void QueueRun::reportTeam()
{
    constexpr std::chrono::minutes Patience(2);
    const std::optional<Error> &trouble = m_team->status().trouble;
    const QString message = trouble ? trouble->message : QString();
    if (std::exchange(m_teamTrouble, message) != message && trouble)
        Invocation::note(tr("Waiting: %1").arg(message));

    if (!trouble && m_team->status().isOnline) {
        m_teamLastReached = m_workspace.now();
    } else if (trouble && m_stopsWhenIdle
               && (trouble->kind == ErrorKind::Policy
                   || m_workspace.now() - m_teamLastReached.value_or(Instant()) > Patience)) {
        m_failed = true;
        QCoreApplication::quit();
    }
}

void QueueRun::awaitUnfinished()
{
    if (!m_awaitsAll)
        return;
    const auto unfinished =
        m_workspace.database().read([this] { return m_workspace.recordings().unfinished(); });
    if (!unfinished)
        onTrouble(unfinished.error());
    for (const RecordSummary &summary : unfinished.value_or({}))
        m_working.insert(summary.recording.id);
}

void QueueRun::recheckAll()
{
    awaitUnfinished();
    reportFolders();
    recheck((m_working + m_stalled).values());
}

void QueueRun::recheck(const QList<RecordId> &ids)
{
    const Result<QList<RecordSummary>> summaries = loadSummaries(m_workspace, ids);
    if (!summaries) {
        onTrouble(summaries.error());
        return;
    }
    QSet<RecordId> erased(ids.begin(), ids.end());
    for (const RecordSummary &summary : *summaries) {
        erased.remove(summary.recording.id);
        update(summary);
    }
    m_working -= erased;
    m_stalled -= erased;
    const bool isTeamDone = !m_leaseTerm || m_idleTurns > 1;
    if (m_stopsWhenIdle && m_working.isEmpty() && isTeamDone && !hasErrands())
        QCoreApplication::quit();
}

/// A record is done before what it left at a provider has been deleted, and before it is delivered.
bool QueueRun::hasErrands() const
{
    const auto canMove = [this](const QString &lane) {
        return !m_workspace.jobs()
                    .holdOn(lane, m_workspace.now())
                    .transform(isStalled)
                    .value_or(false);
    };
    return m_workspace.database()
        .read([&] { return std::ranges::any_of(m_workspace.jobs().lanesWithErrands(), canMove); })
        .value_or(false);
}

void QueueRun::update(const RecordSummary &summary)
{
    const RecordId id = summary.recording.id;
    const bool wasWorking = m_working.remove(id);
    const bool wasAwaited = m_stalled.remove(id) || wasWorking;
    const Job &job = summary.job;

    if (!job.isFinished() && (wasAwaited || m_awaitsAll)) {
        (summary.hold && isStalled(*summary.hold) ? m_stalled : m_working).insert(id);
        const bool isOwnWork = m_leaseTerm && job.lane == TeamLane;
        if (summary.hold && !isOwnWork && !m_reportedWaits.contains(summary.hold->cause.message)) {
            m_reportedWaits.insert(summary.hold->cause.message);
            Invocation::note(tr("Waiting: %1").arg(summary.hold->cause.message));
        }
    } else if (wasAwaited && job.state == JobState::Failed) {
        m_failed = true;
        Invocation::fail({job.failure->kind, summary.recording.name + ": " + job.failure->message});
    } else if (wasAwaited) {
        Invocation::note(tr("Done: %1").arg(summary.recording.name));
    }
}

/// Those that are held up, and those that failed in this run.
void QueueRun::reportDeliveries()
{
    const auto load = [this] { return m_workspace.deliveries().undeliveredSince(m_started); };
    QMap<QString, int> counts;
    for (const Delivery &delivery : m_workspace.database().read(load).value_or({}))
        ++counts[delivery.job.lane];
    for (const auto &[webhook, count] : counts.asKeyValueRange()) {
        m_failed = true;
        Invocation::note(
            tr("Not delivered to %1: %2. See “earmark deliveries”.").arg(webhook).arg(count));
    }
}

void QueueRun::reportFolders()
{
    if (!m_awaitsAll)
        return;
    for (const WatchedFolder &folder : loadWatchedFolders(m_workspace).value_or({})) {
        if (std::exchange(m_folderTroubles[folder.path], folder.trouble) != folder.trouble
            && !folder.trouble.isEmpty())
            Invocation::note(tr("The watched folder %1: %2").arg(folder.path, folder.trouble));
    }
}

void QueueRun::onTrouble(const Error &error)
{
    Invocation::fail(error);
    m_failed = true;
    if (m_stopsWhenIdle)
        QCoreApplication::quit();
}

} // namespace earmark
