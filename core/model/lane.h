#pragma once

#include "core/model/job.h"

namespace earmark {

/// The device's slower engine. It has a lane of its own, so that its download holds nothing else
/// up.
inline constexpr QLatin1StringView CarefulEngine("whisper-small");

/// Where the sentences of an interview are embedded. Its model, too, is downloaded on first need.
inline constexpr QLatin1StringView EmbeddingLane("minilm");

/// Where a job waits while the team's workers have it. Nothing here runs it.
inline constexpr QLatin1StringView TeamLane("@team");

inline bool isOnDevice(const QString &engine)
{
    return engine == OnDevice || engine == CarefulEngine;
}

inline bool isProviderLane(const QString &lane)
{
    return !isOnDevice(lane) && lane != TextLane && lane != EmbeddingLane && lane != TeamLane;
}

/// What the queue has learnt about a lane since its provider was added or changed.
struct Lane
{
    QString name;
    double allowance = 1; ///< The concurrency that it has earned.
    /// The allowance that the provider seems to bear. 0 until it has said no, and again once the
    /// whole of its concurrency has been earned back.
    double ceiling = 0;
    double usualSeconds = 0; ///< That an answer takes: a moving average.
    int answersAveraged = 0;
    bool needsProbe = false; ///< It was held, and has not answered since.
    int rateLimitsInARow = 0;
    int successes = 0;
    int failures = 0;
    QString rollback; ///< Why new jobs go elsewhere. Empty if they do not.
    Millis stalledFor{};
    std::optional<Instant> stalledSince;

    /// A clock that stands still while the lane is paused or offline. Jobs age by it.
    Instant time(Instant now) const { return stalledSince.value_or(now) - stalledFor; }
    bool operator==(const Lane &) const = default;
};

} // namespace earmark
