#pragma once

#include "core/model/decimal.h"
#include "core/team/session.h"

/// Who may do what. Anyone sees their own grants; the rest is for the owner of the team's schema.
namespace earmark {

struct TeamDesk
{
    QUuid id;
    QString person;
    QString machine;
};

struct Roster
{
    bool isOwner = false;
    QList<Grant> grants;
    QList<TeamDesk> desks;
    QMap<QString, Decimal> approvalLimits; ///< By tenant.
};

Result<Roster> loadRoster(Session &session);
/// This person's own.
Result<QList<Grant>> loadGrants(Session &session);
/// Inside Postgres::run().
QMap<QString, Decimal> listApprovalLimits(Postgres &server);

/// Replaces the person's grant for the same tenant and class.
Result<> grant(Session &session, const Grant &grant);
/// Removes every grant of the person's that this one covers.
Result<> revoke(Session &session, const Grant &grant);

/// Above this amount a tenant's financial records need a second approver. Nothing lifts the rule.
Result<> setApprovalLimit(Session &session, const QString &tenant, std::optional<Decimal> amount);

/// Stops erasures waiting for a desk that is gone. It enrols again if it ever syncs.
Result<> dismissDesk(Session &session, QUuid desk);

} // namespace earmark
