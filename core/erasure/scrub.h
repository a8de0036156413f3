#pragma once

#include "core/disk/filelock.h"

namespace earmark {

class Workspace;

/// Takes the bytes of all that was erased or has expired out of the workspace's files. It does
/// nothing if none are left, and goes on from where a failure or a crash stopped it. It blocks for
/// as long as rewriting the database takes, and cannot run inside a transaction.
Result<> scrub(Workspace &workspace);

/// Waits until nobody scrubs, backs up or restores the workspace, and keeps them out meanwhile.
std::unique_ptr<FileLock> lockForUpkeep(const QString &workspaceFolder);

/// Where the holder of that lock may put files. The next holder empties it.
QString upkeepFolder(const QString &workspaceFolder);

/// A backup is written in a folder of this name, with six random characters for the Xs.
QString draftTemplate(const QString &backupFolder);
/// Removes those that killed backups left. For the holder of the lock.
void removeDrafts(const QString &backupFolder);

} // namespace earmark
