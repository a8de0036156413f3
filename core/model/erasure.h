#pragma once

#include "core/model/recording.h"

namespace earmark {

enum class ErasureCause { Request, Retention };
template <>
inline constexpr std::array EnumNames<ErasureCause>{"request", "retention"};

/// The tombstone of a record. It holds no content, and stays for ever.
struct Erasure
{
    RecordId record;
    Instant at;
    QString author; ///< Empty for a retention clock, or when not known.
    ErasureCause cause = ErasureCause::Request;
    QByteArray sha256; ///< Of the file. Empty when not known.
};

/// A place that a record, or something made from it, has reached. In the order of a receipt.
enum class Boundary {
    Queue,
    Audio,
    Database,
    OtherRecord, ///< One that was added from the same bytes.
    ProviderJobs,
    ProviderRetention,
    Team,
    Desk,
    Webhook,
    Export,
    Backup,
    Original,
};
template <>
inline constexpr std::array EnumNames<Boundary>{
    "queue", "audio", "database", "other_record", "provider_jobs", "provider_retention",
    "team",  "desk",  "webhook",  "export",       "backup",        "original"};

enum class BoundaryState { Pending, Done, Failed, OutOfReach };
template <>
inline constexpr std::array EnumNames<BoundaryState>{"pending", "done", "failed", "out_of_reach"};

/// How far an erasure has got at one boundary.
struct BoundaryStatus
{
    Boundary boundary = Boundary::Queue;
    QString party; ///< Which provider, desk, webhook or file, where there can be several.
    BoundaryState state = BoundaryState::Pending;
    std::optional<Instant> at; ///< When it ended in that state.
    QString detail;            ///< For a person: why it failed, or what is kept.
};

/// What is left of a review entry: who did what and when, but no value.
struct AuditEntry
{
    QString author;
    Instant at;
    QString action; ///< A review state's name, or "edited".
    QString field;
};

} // namespace earmark
