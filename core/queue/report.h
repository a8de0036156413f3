#pragma once

#include "core/store/queuestatus.h"

/// The queue's state in words, for the commands and the window alike.
namespace earmark {

class Workspace;

Result<QueueStatus> loadQueueStatus(Workspace &workspace);
/// The lane's backlog, if it is long enough and growing, so that unattended intake must wait.
Result<std::optional<Backlog>> findHoldingBacklog(Workspace &workspace, const QString &lane);

QString describe(const Hold &hold);
/// Whatever about a lane a person should know: a hold, a rollback, a growing backlog.
QStringList warningsOf(const LaneStatus &status);
/// Such as "rate_limit 3, server 1".
QString listed(const QMap<ErrorKind, qint64> &counts);

} // namespace earmark
