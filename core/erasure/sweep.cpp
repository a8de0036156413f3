#include "core/erasure/sweep.h"

#include "core/disk/writing.h"
#include "core/store/copyjournal.h"
#include "core/store/erasurestore.h"
#include "core/store/recordingstore.h"
#include "core/store/removalstore.h"
#include "core/store/workspace.h"

#include <QCryptographicHash>
#include <QDirListing>

namespace earmark {
namespace {

constexpr qsizetype IdLength = 36;

struct Entry
{
    QString path;
    RecordId id; ///< What its name begins with. Temporary files and folders add to that.
};

QList<Entry> listAudio(const Workspace &workspace)
{
    QList<Entry> entries;
    for (const QString &folder : {workspace.copiesFolder(), workspace.outgoingFolder(),
                                  QDir(workspace.folder()).filePath(TakesFolder)}) {
        for (const QDirListing::DirEntry &entry : QDirListing(folder))
            entries.append({entry.filePath(), RecordId(entry.fileName().left(IdLength))});
    }
    return entries;
}

Result<> remove(const QString &path)
{
    const bool isFolder = QFileInfo(path).isDir();
    if ((isFolder ? QDir(path).removeRecursively() : QFile::remove(path)) || !QFile::exists(path))
        return {};
    return fail(ErrorKind::Storage,
                QCoreApplication::translate("Sweep", "%1 cannot be removed. Check its permissions.")
                    .arg(QDir::toNativeSeparators(path)));
}

} // namespace

Result<> sweepFiles(Workspace &workspace, const QSet<RecordId> &abandoned)
{
    // In this order, so that a listed copy is either a living process's or has its row by now.
    const QList<Entry> entries = listAudio(workspace);
    const CopyJournal::Survey copying = CopyJournal::survey(workspace);
    QStringList doomed;
    Result<> outcome = workspace.database().read([&] {
        const QSet<RecordId> kept = RemovalStore(workspace.database()).withCopies();
        ErasureStore erasures = workspace.erasures();
        for (const auto &[path, id] : entries) {
            if (kept.contains(id))
                continue;
            if (erasures.contains(id) || abandoned.contains(id) || copying.abandoned.contains(id)
                || workspace.recordings().find(id)
                || (!copying.isAnyoneCopying && erasures.containsContent(sha256Of(path))))
                doomed.append(path);
        }
    });
    if (!outcome)
        return outcome;
    for (const QString &path : std::as_const(doomed)) {
        if (const Result<> removed = remove(path); !removed)
            outcome = removed;
    }
    if (outcome && !doomed.isEmpty())
        outcome = syncFolder(workspace.copiesFolder());
    // Last, or a kill would leave copies that nothing accounts for.
    for (const QString &journal : copying.journals)
        outcome = outcome.and_then([&journal] { return remove(journal); });
    return outcome;
}

QByteArray sha256Of(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

} // namespace earmark
