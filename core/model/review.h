#pragma once

#include "core/model/field.h"
#include "core/model/recording.h"

namespace earmark {

enum class ReviewState { Open, Accepted, Rejected };
template <>
inline constexpr std::array EnumNames<ReviewState>{"open", "accepted", "rejected"};

/// A person's value for a field or a cell. No value says that the field is rightly empty.
struct SetValue
{
    std::optional<Value> value;
    QList<Evidence> evidence;
    bool operator==(const SetValue &) const = default;
};

/// Where a row stands in its table. No position removes it.
struct PlaceRow
{
    std::optional<double> position;
    bool operator==(const PlaceRow &) const = default;
};

/// Ties a table to the extraction whose rows a person began to edit, so that reading the recording
/// again cannot put their corrections on other rows.
struct KeepRows
{
    QUuid extraction;
    bool operator==(const KeepRows &) const = default;
};

struct Decision
{
    ReviewState state = ReviewState::Open;
    QString note;     ///< Why it is held or rejected, or was accepted despite a check.
    QUuid extraction; ///< What was accepted. Later extractions change nothing in the record.
    /// While it is open for a second approver, the first.
    QString approver;
    /// In a team, of the values that were approved or accepted. Another desk's change voids it.
    QString fingerprint;
    bool operator==(const Decision &) const = default;
};

/// How a recording is filed, as far as a person can correct it.
struct Filing
{
    QString formId;
    QString tenant;
    QLocale locale;
    QDate recorded;
    DateSource recordedSource = DateSource::Person;

    static Filing of(const Recording &recording)
    {
        return {recording.formId, recording.tenant, recording.locale, recording.recorded,
                recording.recordedSource};
    }
    /// No field can have this key.
    static FieldPath target() { return {"@filing"}; }
    bool operator==(const Filing &) const = default;
};

/// The passages that a person has chosen for a field whose value they have not yet given.
struct SetEvidence
{
    QList<Evidence> evidence;
    bool operator==(const SetEvidence &) const = default;
};

/// All that people have corrected about who spoke.
struct SetSpeakers
{
    struct Span
    {
        WordRange words;
        TimeSpan time;
        QString speaker;
        bool operator==(const Span &) const = default;
    };

    QList<Span> spans; ///< Where they overlap, the later stands.

    static FieldPath target() { return {"@speakers"}; }
    bool operator==(const SetSpeakers &) const = default;
};

/// Takes back whatever was said about a target.
using Withdrawal = std::monostate;
using Change = std::variant<Withdrawal, SetValue, PlaceRow, KeepRows, Decision, Filing, SetEvidence,
                            SetSpeakers>;

/// A change and its target: a field or cell, a row (no column), a table (no row), or with an empty
/// path the record itself.
struct Edit
{
    FieldPath target;
    Change change;
    bool operator==(const Edit &) const = default;
};

/// One line of a record's review log, which only ever grows.
struct ReviewEntry
{
    QUuid id;
    QString author;
    Instant at;
    Edit edit;
    QList<QUuid> supersedes; ///< The entries for the same target that its author had seen.
};

} // namespace earmark
