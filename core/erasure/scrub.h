#pragma once

#include "core/model/result.h"

#include <QLockFile>

namespace earmark {

class Workspace;

/// Takes the bytes of all that was erased or has expired out of the workspace's files. It does
/// nothing if none are left, and goes on from where a failure or a crash stopped it. It blocks for
/// as long as rewriting the database takes, and cannot run inside a transaction.
Result<> scrub(Workspace &workspace);

/// Waits until nobody scrubs, backs up or restores the workspace, and keeps them out meanwhile.
std::unique_ptr<QLockFile> lockForUpkeep(const QString &workspaceFolder);

/// Where the holder of that lock may put files. The next holder empties it.
QString upkeepFolder(const QString &workspaceFolder);

} // namespace earmark
