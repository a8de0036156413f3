#pragma once

#include "core/model/lane.h"

#include <QCoreApplication>
#include <QMap>

namespace earmark {

class Database;

/// How a lane's recordings came and went in the last few minutes.
struct Backlog
{
    Q_DECLARE_TR_FUNCTIONS(Backlog)

public:
    static constexpr std::chrono::minutes Window{10};

    qint64 waiting = 0;
    qint64 arrivals = 0;
    qint64 completions = 0;
    std::optional<Millis>
        timeToClear; ///< At the pace of those completions. Empty if there were none.

    bool isGrowing() const { return arrivals > completions && timeToClear; }
    /// Says that it is growing, with the estimate.
    QString warning() const;
};

struct LaneStatus
{
    Lane lane;
    std::optional<Hold> hold;
    QMap<JobState, qint64> jobs;
    qint64 retries = 0;
    QMap<ErrorKind, qint64> failedJobs;
    QMap<ErrorKind, qint64> failedCalls;
    qint64 remoteJobs = 0; ///< That the provider still holds.
    Backlog backlog;
};

struct Percentiles
{
    Millis median{};
    Millis p95{};
};

struct QueueStatus
{
    static constexpr std::chrono::hours Period{24};
    static constexpr int MostTimed = 1000;

    QList<LaneStatus> lanes;
    /// From being queued, for the latest transcriptions of the period.
    std::optional<Percentiles> untilStarted;
    std::optional<Percentiles> untilCompleted;
    /// The recordings that were waiting, at even steps up to now.
    QList<std::pair<Instant, qint64>> history;
};

/// Both are used inside a transaction.
Backlog measureBacklog(Database &database, const QString &lane, Instant now);
QueueStatus measureQueue(Database &database, Instant now);

} // namespace earmark
