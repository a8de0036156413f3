#include "core/watch/watchedfolders.h"

#include "core/store/workspace.h"

#include <QDir>

namespace earmark {
namespace {

struct Watch
{
    Q_DECLARE_TR_FUNCTIONS(Watch)
};

/// Also for a folder that has gone, so that it can still be named.
QString settledPath(const QString &path)
{
    const QFileInfo folder(path);
    return folder.exists() ? folder.canonicalFilePath()
                           : QDir::cleanPath(folder.absoluteFilePath());
}

bool isInside(const QString &path, const QString &folder)
{
    return path != folder && path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

Result<> checkPlace(Workspace &workspace, const QString &path)
{
    const auto refuse = [&path](const QString &reason) {
        return fail(ErrorKind::Input, QDir::toNativeSeparators(path) + ": " + reason);
    };
    if (!QFileInfo(path).isDir())
        return refuse(Watch::tr("There is no such folder."));
    if (const QString own = settledPath(workspace.folder()); path == own || isInside(path, own))
        return refuse(Watch::tr("It is part of the workspace."));
    for (const WatchedFolder &other : WatchStore(workspace.database()).all()) {
        if (isInside(path, other.path) || isInside(other.path, path))
            return refuse(Watch::tr("It overlaps %1, which is watched already.")
                              .arg(QDir::toNativeSeparators(other.path)));
    }
    return {};
}

} // namespace

Result<QStringList> watchFolder(Workspace &workspace, const QString &path,
                                const IntakeOptions &options)
{
    const WatchedFolder folder{settledPath(path), options.formId,    options.tenant.trimmed(),
                               options.engine,    options.extractor, options.locale};
    const auto save = [&] {
        return checkPlace(workspace, folder.path)
            .transform([&] { WatchStore(workspace.database()).save(folder); })
            .and_then([&] { return checkIntake(workspace, options); });
    };
    return workspace.database().write(save, Durability::Synced);
}

Result<> unwatchFolder(Workspace &workspace, const QString &path)
{
    const auto remove = [&]() -> Result<> {
        if (WatchStore(workspace.database()).remove(settledPath(path)))
            return {};
        return fail(ErrorKind::Input, Watch::tr("%1 is not a watched folder.").arg(path));
    };
    return workspace.database().write(remove, Durability::Synced);
}

Result<QList<WatchedFolder>> loadWatchedFolders(Workspace &workspace)
{
    return workspace.database().read([&] { return WatchStore(workspace.database()).all(); });
}

} // namespace earmark
