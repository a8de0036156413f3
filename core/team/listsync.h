#pragma once

#include "core/team/session.h"

/// What a team shares besides its records.
namespace earmark {

/// Gives each side the versions of forms that it lacks.
Result<> exchangeForms(Session &session);

/// Of two changes to one supplier, the one that reaches the team last stands. With `teamWins`, as
/// on joining, the team's list outranks this desk's. True if any had changed since the snapshot.
Result<bool> pullSuppliers(Session &session, const QString &since, bool teamWins);
Result<> pushSuppliers(Session &session);

Result<> pullApprovalLimits(Session &session);

} // namespace earmark
