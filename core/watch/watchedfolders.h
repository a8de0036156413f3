#pragma once

#include "core/intake/intake.h"
#include "core/store/watchstore.h"

/// What a person can do with the list of watched folders.
namespace earmark {

/// The files that are there already are added too. Watching a folder again changes how its later
/// files are filed. Returns what a person should know of where they will be heard.
Result<QStringList> watchFolder(Workspace &workspace, const QString &path,
                                const IntakeOptions &options);
Result<> unwatchFolder(Workspace &workspace, const QString &path);
Result<QList<WatchedFolder>> loadWatchedFolders(Workspace &workspace);

} // namespace earmark
