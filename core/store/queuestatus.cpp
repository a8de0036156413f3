#include "core/store/queuestatus.h"

#include "core/store/database.h"
#include "core/store/jobstore.h"
#include "core/store/lanestore.h"
#include "core/store/providerstore.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr int HistorySteps = 60;

// Transcriptions, by when they were queued or finished.
constexpr QLatin1StringView
    ByArrival("FROM jobs INDEXED BY hearings_queued WHERE stage = 'transcribe'");
constexpr QLatin1StringView
    ByEnd("FROM jobs INDEXED BY hearings_finished WHERE stage = 'transcribe'");

/// `sql` selects a `name` and a `count`.
template <class Key, class... Args>
QMap<Key, qint64> counts(Database &database, const QString &sql, const Args &...args)
{
    QMap<Key, qint64> found;
    const auto read = [](const Columns &row) {
        return std::pair(row.get<Key>("name"), row.get<qint64>("count"));
    };
    for (const auto &[key, count] : database.select(read, sql, args...))
        found.insert(key, count);
    return found;
}

std::optional<Percentiles> percentiles(QList<Millis> times)
{
    std::ranges::sort(times);
    if (times.isEmpty())
        return std::nullopt;
    const auto nearestRank = [&](int percent) {
        return times[(times.size() * percent + 99) / 100 - 1];
    };
    return Percentiles{nearestRank(50), nearestRank(95)};
}

void measureWaits(Database &database, Instant since, QueueStatus &status)
{
    const QString latest =
        ByEnd + " AND finished_at >= ? AND %1 ORDER BY finished_at DESC LIMIT ?"_L1;
    status.untilStarted = percentiles(
        database.values<Millis>("SELECT started_at - queued_at " + latest.arg("started_at NOTNULL"),
                                since, QueueStatus::MostTimed)
        + database.values<Millis>("SELECT started_at - queued_at FROM jobs "
                                  "WHERE state = 'running' AND stage = 'transcribe'"));
    status.untilCompleted = percentiles(database.values<Millis>(
        "SELECT finished_at - queued_at " + latest.arg("state = 'succeeded'"), since,
        QueueStatus::MostTimed));
}

/// Works back from those that wait now.
QList<std::pair<Instant, qint64>> history(Database &database, Instant now)
{
    const auto first = database.value<std::optional<Instant>>(
        "SELECT queued_at " + ByArrival + " AND coalesce(finished_at, ?) >= ? ORDER BY 1 LIMIT 1",
        now, now - QueueStatus::Period);
    const Millis span =
        std::clamp<Millis>(now - first.value_or(now), Backlog::Window, QueueStatus::Period);
    const Millis step = span / HistorySteps + 1ms;

    auto waiting = database.value<qint64>("SELECT count(*) " + ByEnd + " AND finished_at ISNULL");
    QList<std::pair<Instant, qint64>> points;
    for (Instant at = now; points.size() <= HistorySteps; at -= step) {
        points.emplaceFront(at, waiting);
        waiting += database.value<qint64>("SELECT (SELECT count(*) " + ByEnd
                                              + " AND finished_at BETWEEN ? AND ?) - "
                                                "(SELECT count(*) "
                                              + ByArrival + " AND queued_at BETWEEN ? AND ?)",
                                          at - step + 1ms, at, at - step + 1ms, at);
    }
    return points;
}

QMap<JobState, qint64> countByState(Database &database, const QString &lane)
{
    QMap<JobState, qint64> found;
    for (const JobState state :
         {JobState::Pending, JobState::Running, JobState::Succeeded, JobState::Failed}) {
        if (const auto count = database.value<qint64>(
                "SELECT count(*) FROM jobs WHERE lane = ? AND state = ?", lane, state))
            found.insert(state, count);
    }
    return found;
}

LaneStatus measureLane(Database &database, const QString &name, Instant now)
{
    return {
        LaneStore(database).find(name),
        JobStore(database).holdOn(name, now),
        countByState(database, name),
        database.value<qint64>("SELECT sum(attempts - 1) FROM jobs WHERE lane = ? AND attempts > 1",
                               name),
        counts<ErrorKind>(database,
                          "SELECT failure_kind AS name, count(*) AS count FROM jobs "
                          "WHERE lane = ? AND state = 'failed' GROUP BY 1",
                          name),
        counts<ErrorKind>(database,
                          "SELECT failure AS name, count(*) AS count FROM calls "
                          "WHERE provider = ? AND failure IS NOT NULL GROUP BY 1",
                          name),
        ProviderStore(database).countRemoteJobs(name),
        measureBacklog(database, name, now),
    };
}

} // namespace

QString Backlog::warning() const
{
    return tr("Recordings are arriving faster than they are heard: the %1 waiting need about %2 "
              "min.")
        .arg(waiting)
        .arg(std::chrono::ceil<std::chrono::minutes>(timeToClear.value_or(Millis())).count());
}

Backlog measureBacklog(Database &database, const QString &lane, Instant now)
{
    const Instant since = now - Backlog::Window;
    const auto count = [&](QLatin1StringView jobs, const char *condition, const auto &...values) {
        return database.value<qint64>("SELECT count(*) " + jobs + " AND lane = ? AND " + condition,
                                      lane, values...);
    };
    Backlog backlog{count(ByEnd, "finished_at ISNULL"), count(ByArrival, "queued_at >= ?", since),
                    count(ByEnd, "finished_at >= ? AND started_at NOTNULL", since)};
    if (backlog.completions > 0 && backlog.waiting == 0) {
        backlog.timeToClear = 0ms;
    } else if (backlog.completions > 0) {
        const auto firstStart = database.value<Instant>(
            "SELECT min(started_at) " + ByEnd + " AND lane = ? AND finished_at >= ?", lane, since);
        backlog.timeToClear =
            (now - std::max(since, firstStart)) * backlog.waiting / backlog.completions;
    }
    return backlog;
}

QueueStatus measureQueue(Database &database, Instant now)
{
    QueueStatus status;
    // One seek for each lane, where DISTINCT would walk every job.
    const auto names = database.values<QString>(
        "WITH used (name) AS (SELECT min(lane) FROM jobs UNION ALL "
        "SELECT (SELECT min(lane) FROM jobs WHERE lane > name) FROM used WHERE name NOTNULL) "
        "SELECT name FROM used WHERE name NOTNULL UNION SELECT name FROM providers UNION SELECT ?",
        EngineLane);
    for (const QString &name : names)
        status.lanes.append(measureLane(database, name, now));
    measureWaits(database, now - QueueStatus::Period, status);
    status.history = history(database, now);
    return status;
}

} // namespace earmark
