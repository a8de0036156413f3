#pragma once

#include "core/model/result.h"

/// A backup is a private folder with a copy of the database and of each recording. Both functions
/// work while other processes have the workspace open.
namespace earmark {

class Workspace;

/// Not a workspace's name for it, so that a backup is never opened with its erased records in it.
inline constexpr QLatin1StringView BackupDatabase("backup.sqlite");

struct BackupReport
{
    qsizetype records = 0;
    qsizetype missingCopies = 0; ///< Records whose file was not there to copy, or was damaged.
    qsizetype erased = 0;        ///< Records in the backup that were not brought back.
    QString damagedDatabase;     ///< The folder that one was moved to, if it was.
};

/// The folder must be new or empty. It appears whole, or not at all.
Result<BackupReport> backUp(Workspace &workspace, const QString &folder);

/// Returns the workspace, which need not exist, to the state in the backup, less all that has been
/// erased. Unless forced, it refuses to drop newer work or to replace a damaged database. Tell the
/// queue afterwards that it changed.
Result<BackupReport> restore(const QString &workspaceFolder, const QString &backupFolder,
                             bool isForced);

} // namespace earmark
