#pragma once

#include "core/model/form.h"
#include "core/model/recording.h"

namespace earmark {

struct Membership
{
    QString address; ///< A URL, without a password.
    bool passwordInKeyring = false;
    QString person; ///< A PostgreSQL role.
    QUuid desk;

    bool operator==(const Membership &) const = default;
};

enum class Duty {
    Reviewer,
    Lead,   ///< Also reads the scorecards that are in, without giving one.
    Worker, ///< Also leases recordings.
};
template <>
inline constexpr std::array EnumNames<Duty>{"reviewer", "lead", "worker"};

/// A person's leave to read and change some of the team's records.
struct Grant
{
    QString person;
    std::optional<QString> tenant;      ///< Empty for every one.
    std::optional<DataClass> dataClass; ///< Likewise.
    Duty duty = Duty::Reviewer;
};

/// Why a record's changes stay on its desk.
enum class Kept { DoesNotFit, NoGrant };
template <>
inline constexpr std::array EnumNames<Kept>{"does_not_fit", "no_grant"};

} // namespace earmark
