#include "core/store/jobstore.h"

#include "core/store/database.h"
#include "core/store/erasurestore.h"
#include "core/store/readingstore.h"

namespace earmark {

JobStore::JobStore(Database &database, Clock clock)
    : m_database(database)
    , m_clock(std::move(clock))
{
}

void JobStore::enqueue(const Recording &recording, Stage stage, const QString &lane,
                       Priority priority)
{
    m_database.execute(
        "INSERT INTO jobs (record, job_tenant, stage, lane, priority, state, queued_at) "
        "VALUES (?, ?, ?, ?, ?, 'pending', ?)",
        recording.id, recording.tenant, stage, lane, priority, m_clock());
}

bool JobStore::change(const Job &before, const Job &after)
{
    const auto kind = after.failure.transform([](const Error &error) { return error.kind; });
    const auto message = after.failure.transform([](const Error &error) { return error.message; });
    const auto nowIf = [now = m_clock()](bool holds) {
        return holds ? std::optional(now) : std::nullopt;
    };
    const bool isRequeued = before.isFinished();
    const int changed = m_database.execute(
        "UPDATE jobs SET state = ?, lane = ?, priority = ?, attempts = ?, faults = ?, "
        "rate_limits = ?, polls = ?, age_from = ?, next_attempt_at = ?, failure_kind = ?, "
        "failure_message = ?, queued_at = coalesce(?, queued_at), "
        "started_at = iif(?, NULL, coalesce(started_at, ?)), finished_at = ? "
        "WHERE job = ? AND state = ? AND attempts = ?",
        after.state, after.lane, after.priority, after.attempts, after.faults, after.rateLimits,
        after.polls, after.ageFrom, after.nextAttemptAt, kind, message, nowIf(isRequeued),
        isRequeued, nowIf(after.state == JobState::Running), nowIf(after.isFinished()), before.id,
        before.state, before.attempts);
    if (changed != 1)
        return false;

    const bool hasMoved = after.lane != before.lane;
    // One transcript is one engine's work.
    if (hasMoved)
        ReadingStore(m_database).dropPieces(before.id);
    if (isErrand(before.stage))
        ErasureStore(m_database).followJobs(before.record, before.lane);
    else if (hasMoved || after.isFinished())
        queueDeletion(before);
    return true;
}

void JobStore::queueDeletion(const Job &owner)
{
    if (!m_database.value<bool>("SELECT 1 FROM remote_jobs WHERE owner = ? LIMIT 1", owner.id))
        return;
    enqueue({.id = owner.record, .tenant = owner.tenant}, Stage::Delete, owner.lane,
            owner.priority);
    m_database.execute("UPDATE remote_jobs SET owner = last_insert_rowid() WHERE owner = ?",
                       owner.id);
}

bool JobStore::isCurrent(const Job &job)
{
    return m_database.value<bool>("SELECT 1 FROM jobs WHERE job = ? AND state = ? AND attempts = ?",
                                  job.id, job.state, job.attempts);
}

void JobStore::abandon(RecordId record)
{
    for (const Job &job : of(record)) {
        if (job.stage != Stage::Delete)
            queueDeletion(job);
    }
    m_database.execute("DELETE FROM jobs WHERE record = ? AND stage <> 'delete'", record);
}

QList<Job> JobStore::of(RecordId record)
{
    return m_database.select(read, "SELECT * FROM jobs WHERE record = ? ORDER BY job", record);
}

QList<Job> JobStore::failed()
{
    return m_database.select(read,
                             "SELECT * FROM jobs AS own WHERE state = 'failed' AND (stage IN "
                             "('delete', 'deliver') OR job = (SELECT max(job) FROM jobs WHERE "
                             "record = own.record AND stage NOT IN ('delete', 'deliver')))");
}

QList<Job> JobStore::failedErrands(RecordId record)
{
    return m_database.select(read,
                             "SELECT * FROM jobs WHERE record = ? AND stage IN ('delete', "
                             "'deliver') AND state = 'failed'",
                             record);
}

QList<Job> JobStore::running()
{
    return m_database.select(read, "SELECT * FROM jobs WHERE state = 'running'");
}

QStringList JobStore::lanesWithPendingJobs()
{
    // One seek for each lane, where DISTINCT would walk every pending job.
    QStringList lanes;
    while (const auto next = m_database.value<std::optional<QString>>(
               "SELECT min(lane) FROM jobs INDEXED BY jobs_pending WHERE state = 'pending' AND "
               "lane > ?",
               lanes.value(lanes.size() - 1)))
        lanes.append(*next);
    return lanes;
}

QStringList JobStore::lanesWithErrands()
{
    return m_database.values<QString>(
        "SELECT DISTINCT lane FROM jobs INDEXED BY jobs_errands "
        "WHERE stage IN ('delete', 'deliver') AND finished_at IS NULL");
}

void JobStore::endDelays(Instant now)
{
    m_database.execute(
        "UPDATE jobs SET next_attempt_at = NULL WHERE state = 'pending' AND next_attempt_at <= ?",
        now);
}

void JobStore::endDelays(const QString &lane)
{
    m_database.execute("UPDATE jobs SET next_attempt_at = NULL WHERE state = 'pending' AND lane = "
                       "? AND failure_kind IS NOT NULL",
                       lane);
}

std::optional<Job> JobStore::nextDue(const QString &lane, const QString &lastTenant,
                                     const QStringList &busyTenants)
{
    const auto firstAfter = [&](Priority priority, const QString &tenant) {
        return m_database.selectOne(
            read,
            "SELECT * FROM jobs INDEXED BY jobs_due WHERE state = 'pending' AND next_attempt_at IS "
            "NULL "
            "AND lane = ? AND priority = ? AND job_tenant > ? ORDER BY job_tenant, record LIMIT 1",
            lane, priority, tenant);
    };
    for (const Priority priority : {Priority::Prompt, Priority::Bulk}) {
        for (const QString &after : {lastTenant, QString()}) {
            std::optional<Job> job = firstAfter(priority, after);
            while (job && busyTenants.contains(job->tenant))
                job = firstAfter(priority, job->tenant);
            if (job)
                return job;
        }
    }
    return std::nullopt;
}

std::optional<Instant> JobStore::nextDeadline()
{
    return m_database.value<std::optional<Instant>>(
        "SELECT min(at) FROM (SELECT min(next_attempt_at) AS at FROM jobs "
        "WHERE state = 'pending' AND next_attempt_at > 0 UNION ALL SELECT min(until) FROM holds)");
}

QList<std::pair<QString, Hold>> JobStore::allHolds()
{
    return m_database.select(
        [](const Columns &row) {
            const Error cause{row.get<ErrorKind>("kind"),
                              row.get<QString>("message"),
                              {},
                              row.get<bool>("is_pause")};
            return std::pair(row.get<QString>("lane"),
                             Hold{cause, row.get<std::optional<Instant>>("until")});
        },
        "SELECT * FROM holds ORDER BY until NULLS LAST");
}

QHash<QString, Hold> JobStore::holds()
{
    const auto rows = allHolds();
    return {rows.begin(), rows.end()};
}

std::optional<Hold> JobStore::holdOn(const QString &lane, Instant now)
{
    const QHash<QString, Hold> all = holds();
    const auto found = all.find(lane);
    if (found == all.end() || (found->until && *found->until <= now))
        return std::nullopt;
    return *found;
}

void JobStore::hold(const QString &lane, const Hold &hold)
{
    // The later of NULL, which is "until lifted", and any time is NULL.
    m_database.execute(
        "INSERT INTO holds (lane, kind, is_pause, message, until) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET message = excluded.message, until = max(until, excluded.until)",
        lane, hold.cause.kind, hold.cause.stopsLane, hold.cause.message, hold.until);
}

bool JobStore::release(const std::function<bool(const QString &, const Hold &)> &picks)
{
    int released = 0;
    for (const auto &[lane, hold] : allHolds()) {
        if (picks(lane, hold)) {
            released +=
                m_database.execute("DELETE FROM holds WHERE lane = ? AND kind = ? AND is_pause = ?",
                                   lane, hold.cause.kind, hold.cause.stopsLane);
        }
    }
    return released > 0;
}

Job JobStore::read(const Columns &row)
{
    Job job;
    row.read("job", job.id);
    row.read("record", job.record);
    row.read("job_tenant", job.tenant);
    row.read("stage", job.stage);
    row.read("lane", job.lane);
    row.read("priority", job.priority);
    row.read("state", job.state);
    row.read("attempts", job.attempts);
    row.read("faults", job.faults);
    row.read("rate_limits", job.rateLimits);
    row.read("polls", job.polls);
    row.read("queued_at", job.queued);
    row.read("age_from", job.ageFrom);
    row.read("next_attempt_at", job.nextAttemptAt);
    if (const auto kind = row.get<std::optional<ErrorKind>>("failure_kind"))
        job.failure = Error{*kind, row.get<QString>("failure_message")};
    return job;
}

} // namespace earmark
