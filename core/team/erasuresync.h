#pragma once

#include "core/team/session.h"

/// Erasures travel before anything else does, so that nothing erased is sent or stored again.
namespace earmark {

/// Erases in the team's database what was erased here.
Result<> pushErasures(Session &session);

/// Erases here what the team has erased since a snapshot. True if there was any.
Result<bool> pullErasures(Session &session, const QString &since);

/// Tells the team what this desk has erased, and notes in receipts which other desks have.
Result<> followErasures(Session &session);

} // namespace earmark
