#include "core/intake/sourcefiles.h"

#include <QSet>

#include <filesystem>

namespace earmark {
namespace {

bool isSystemFile(const QFileInfo &entry)
{
    // Windows hides these by an attribute that a copy or an archive loses.
    static const QStringList names{"desktop.ini", "thumbs.db", "__macosx"};
    return names.contains(entry.fileName(), Qt::CaseInsensitive);
}

/// Files by name, then folders. QDir's own listing ends, in silence, at a name that is not UTF-8.
QList<QFileInfo> childrenOf(const QFileInfo &folder)
{
    QList<QFileInfo> children;
    std::error_code unreadable;
    for (std::filesystem::directory_iterator child(folder.filesystemFilePath(), unreadable), end;
         child != end; child.increment(unreadable))
        children.emplaceBack(child->path());
    if (unreadable)
        children.append(QFileInfo(folder.filePath() + "/*")); // Intake refuses this, by name.
    std::ranges::sort(children, {}, [](const QFileInfo &child) {
        return std::pair(child.isDir(), child.filePath());
    });
    return children;
}

void collect(const QFileInfo &entry, const std::function<bool(const QFileInfo &)> &enter,
             QSet<QString> &seenFolders, QList<QFileInfo> &files)
{
    if (!entry.isDir() || !entry.isReadable()) {
        files.append(entry);
        return;
    }
    // Links may lead in a circle.
    const QString folder = entry.canonicalFilePath();
    if (seenFolders.contains(folder) || (enter && !enter(entry)))
        return;
    seenFolders.insert(folder);

    for (const QFileInfo &child : childrenOf(entry)) {
        if (!child.isHidden() && !isSystemFile(child))
            collect(child, enter, seenFolders, files);
    }
}

} // namespace

QList<QFileInfo> listSourceFiles(const QStringList &paths, const QString &workspaceFolder,
                                 const std::function<bool(const QFileInfo &)> &enter)
{
    QSet<QString> seenFolders{QFileInfo(workspaceFolder).canonicalFilePath()};
    QList<QFileInfo> files;
    for (const QString &path : paths)
        collect(QFileInfo(path), enter, seenFolders, files);
    return files;
}

} // namespace earmark
