#pragma once

#include "core/model/job.h"

#include <QHash>

namespace earmark {

class Columns;
class Database;

/// The queue's rows. It makes no decisions: those are core/queue's.
class JobStore
{
public:
    explicit JobStore(Database &database, Clock clock = systemTime);

    void enqueue(const Recording &recording, Stage stage, const QString &lane, Priority priority);

    /// The one way a job changes. False if it is no longer as `before` says, as after a cancel.
    /// When it ends or leaves its lane, the deletion of what it has at a provider is queued.
    bool change(const Job &before, const Job &after);
    /// Whether it is still as `job` says.
    bool isCurrent(const Job &job);

    /// Deletes a record's jobs, but for those that delete what the others left at providers.
    void abandon(RecordId record);

    QList<Job> of(RecordId record);
    /// Those that a record still ends in, and errands.
    QList<Job> failed();
    QList<Job> failedErrands(RecordId record);
    QList<Job> running();
    QStringList lanesWithPendingJobs();

    /// The lanes with an errand that is pending or running.
    QStringList lanesWithErrands();

    /// Makes the jobs whose time has come due, so that claiming never has to step over the rest.
    void endDelays(Instant now);
    /// Makes the jobs that a lane's provider turned away due.
    void endDelays(const QString &lane);

    /// The lane's most urgent job that is due, of the first tenant after `lastTenant` that is not
    /// busy.
    std::optional<Job> nextDue(const QString &lane, const QString &lastTenant,
                               const QStringList &busyTenants);

    /// When a delayed job or a held lane next needs looking at.
    std::optional<Instant> nextDeadline();

    /// Of a lane's holds, the one that lasts longest.
    QHash<QString, Hold> holds();
    std::optional<Hold> holdOn(const QString &lane, Instant now);
    /// Never shortens one that is there.
    void hold(const QString &lane, const Hold &hold);
    /// False if none was picked.
    bool release(const std::function<bool(const QString &lane, const Hold &)> &picks);

    static Job read(const Columns &row);

private:
    QList<std::pair<QString, Hold>> allHolds();
    void queueDeletion(const Job &owner);

    Database &m_database;
    Clock m_clock;
};

} // namespace earmark
