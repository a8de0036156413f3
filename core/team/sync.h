#pragma once

#include "core/team/session.h"

#include <QDeadlineTimer>

namespace earmark {

enum class SyncScope {
    Desk,
    Worker, ///< Takes in no records but those that it leases, unless it has some of its own.
};

/// Brings a workspace and its team into step. Cut at any point, the next one goes on from there
/// and applies nothing twice. Files get what is left of the time: false if that was too little.
Result<bool> sync(Session &session, SyncScope scope = SyncScope::Desk,
                  QDeadlineTimer deadline = QDeadlineTimer::Forever);

/// How a workspace stands with its team. It is known offline too.
struct TeamStanding
{
    std::optional<Membership> membership;
    qsizetype waiting = 0; ///< Records, suppliers and erasures that have yet to be sent.
    QHash<RecordId, Kept> kept;
};

Result<TeamStanding> loadStanding(Workspace &workspace);

/// A person's word that a record is filed under the right form, so that the team may have it.
Result<> confirmForm(Workspace &workspace, RecordId id);

/// Gives the team's workers every recording that waits here to be heard, and returns those.
Result<QList<RecordId>> handToWorkers(Workspace &workspace);

} // namespace earmark
