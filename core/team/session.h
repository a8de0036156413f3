#pragma once

#include "core/model/team.h"
#include "core/team/postgres.h"

namespace earmark {

class Workspace;

/// What a sync has done.
struct SyncReport
{
    qsizetype sent = 0;     ///< Records and erasures.
    qsizetype received = 0; ///< Likewise.
};

/// A workspace and its team's database, connected. The steps of a sync all work on one.
struct Session
{
    Workspace &workspace;
    std::unique_ptr<Postgres> server;
    Membership membership;

    QList<Grant> grants; ///< This person's, as of the latest greeting.
    SyncReport report;

    /// Told as soon as each batch is stored.
    std::function<void(const QList<RecordId> &)> recordsChanged = [](const QList<RecordId> &) {};
    /// Told when forms, suppliers or holds have changed.
    std::function<void()> listsChanged = [] {};

    bool isGranted(const std::optional<QString> &tenant, DataClass dataClass) const;
};

/// Connects a workspace that has joined a team.
Result<Session> openSession(Workspace &workspace);

} // namespace earmark
