#pragma once

#include "core/model/result.h"
#include "core/model/team.h"

#include <QCoreApplication>
#include <QMap>

namespace earmark {

class Database;

/// How far a desk has read the team's database, and on what terms.
struct Bookmark
{
    QString epoch;   ///< Names one unbroken history of that database. A restore begins another.
    QString grants;  ///< As they were then.
    QString lists;   ///< The snapshot up to which erasures and suppliers have been read.
    QString records; ///< Likewise for records.

    bool operator==(const Bookmark &) const = default;
};

/// The workspace's place in a team, and the team's rules.
class TeamStore
{
    Q_DECLARE_TR_FUNCTIONS(TeamStore)

public:
    explicit TeamStore(Database &database);

    /// Nothing unless it has joined, and has not left.
    std::optional<Membership> membership();
    Result<Membership> requireMembership();
    /// The role that it has joined as, even if it has left since.
    std::optional<QString> person();

    /// On the first join, the review log so far becomes that person's. Its desk id is kept.
    void join(const Membership &membership);
    void leave();

    Bookmark bookmark();
    void setBookmark(const Bookmark &bookmark);

    /// The amount above which a tenant's records need a second approver.
    std::optional<Decimal> approvalLimit(const QString &tenant);
    QMap<QString, Decimal> approvalLimits();
    void setApprovalLimits(const QMap<QString, Decimal> &limits);

private:
    Database &m_database;
};

} // namespace earmark
