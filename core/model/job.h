#pragma once

#include "core/model/recording.h"
#include "core/model/result.h"

namespace earmark {

template <>
inline constexpr std::array EnumNames<ErrorKind>{"rate_limit", "client",     "transport", "server",
                                                 "quota",      "capability", "policy",    "input",
                                                 "engine",     "offline",    "storage"};

enum class Stage { Transcribe, Extract, Listen, Delete, Deliver };
template <>
inline constexpr std::array EnumNames<Stage>{"transcribe", "extract", "listen", "delete",
                                             "deliver"};

/// An errand has no bearing on its record's state, and may outlive the record.
inline bool isErrand(Stage stage)
{
    return stage == Stage::Delete || stage == Stage::Deliver;
}

enum class JobState { Pending, Running, Succeeded, Failed };
template <>
inline constexpr std::array EnumNames<JobState>{"pending", "running", "succeeded", "failed"};

/// What a person just dropped goes before an import.
enum class Priority { Prompt, Bulk };

/// Jobs in one lane share a capacity, and wait together. Each provider is a lane under its name.
inline constexpr QLatin1StringView EngineLane = OnDevice;
inline constexpr QLatin1StringView TextLane("text");

/// One stage of one recording.
struct Job
{
    qint64 id = 0;
    RecordId record;
    QString tenant;
    Stage stage = Stage::Transcribe;
    QString lane;
    Priority priority = Priority::Prompt;
    JobState state = JobState::Pending;
    int attempts = 0;   ///< All that were started, but for those that never had a chance.
    int faults = 0;     ///< Attempts that broke, since a person last asked for a retry.
    int rateLimits = 0; ///< Attempts that were turned away, likewise.
    int polls = 0;      ///< Times it has waited for a provider to finish, likewise.
    Instant queued;
    std::optional<Instant> ageFrom; ///< Its first attempt, by its lane's clock.
    std::optional<Instant> nextAttemptAt;
    std::optional<Error> failure; ///< Why it failed or, while pending, why its last attempt did.

    bool isFinished() const { return state == JobState::Succeeded || state == JobState::Failed; }
    bool operator==(const Job &) const = default;
};

/// Why every job in a lane is waiting.
struct Hold
{
    Error cause;
    std::optional<Instant> until; ///< Empty when only a person can lift it.

    bool operator==(const Hold &) const = default;
};

} // namespace earmark
