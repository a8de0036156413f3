#include "core/upkeep/backup.h"

#include "core/disk/writing.h"
#include "core/erasure/scrub.h"
#include "core/erasure/tombstonefile.h"
#include "core/store/backupstore.h"
#include "core/store/erasurestore.h"
#include "core/store/recordingstore.h"
#include "core/store/removalstore.h"
#include "core/store/workspace.h"

#include <QDir>
#include <QTemporaryDir>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Backup)
};

Result<> checkPlace(const Workspace &workspace, const QFileInfo &place)
{
    const QDir folder(place.filePath());
    if (place.exists()
        && (!place.isDir()
            || !folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))) {
        return fail(ErrorKind::Input, Text::tr("%1 already exists. Name a new folder.")
                                          .arg(QDir::toNativeSeparators(place.filePath())));
    }
    if (!place.dir().mkpath("."))
        return cannotWrite(place.filePath());
    if (QString(place.dir().canonicalPath() + u'/')
            .startsWith(QDir(workspace.folder()).canonicalPath() + u'/'))
        return fail(ErrorKind::Input, Text::tr("A backup cannot be kept inside its workspace."));
    return {};
}

/// Everything that it needs is read from the snapshot, as the workspace moves on meanwhile.
Result<BackupReport> copyFiles(const Workspace &workspace, const QDir &draft, const QString &folder)
{
    Database snapshot(draft.filePath(BackupDatabase));
    return snapshot.read([&]() -> Result<BackupReport> {
        BackupReport report{RecordingStore(snapshot).summaries().size()};
        const QDir from(workspace.folder());
        const QString copies = draft.filePath(from.relativeFilePath(workspace.copiesFolder()));
        if (!QDir().mkdir(copies))
            return cannotWrite(folder);
        for (const RecordId id : RemovalStore(snapshot).withCopies()) {
            const QString copy = workspace.copyPath(id);
            if (!QFile::exists(copy))
                ++report.missingCopies;
            else if (const auto copied =
                         copyFile(copy, draft.filePath(from.relativeFilePath(copy)));
                     !copied)
                return std::unexpected(copied.error());
        }
        return addTombstones(draft.path(), ErasureStore(snapshot).all())
            .and_then([&] { return syncFolder(copies); })
            .and_then([&] { return syncFolder(draft.path()); })
            .transform([&report] { return report; });
    });
}

Result<BackupReport> write(Workspace &workspace, const QString &folder)
{
    // No file goes while this is held, and the next scrub knows to tell the backup.
    const auto lock = lockForUpkeep(workspace.folder());
    removeDrafts(folder);
    const QTemporaryDir draft(draftTemplate(folder));
    if (!draft.isValid())
        return cannotWrite(folder, draft.errorString());

    Database &database = workspace.database();
    return database.write([&] { BackupStore(database).add({folder, workspace.now()}); })
        .and_then([&] {
            return database.configure("VACUUM INTO ?", draft.filePath(BackupDatabase))
                .or_else([&](const Error &) -> Result<> { return cannotWrite(folder); });
        })
        .and_then([&] { return copyFiles(workspace, draft.path(), folder); })
        .and_then([&](const BackupReport &report) -> Result<BackupReport> {
            QDir().rmdir(folder);
            if (!QDir().rename(draft.path(), folder))
                return cannotWrite(folder);
            return syncFolder(QFileInfo(folder).path()).transform([&report] { return report; });
        });
}

} // namespace

Result<BackupReport> backUp(Workspace &workspace, const QString &folder)
{
    const QFileInfo place(QDir::cleanPath(QDir(folder).absolutePath()));
    // The scrub is first, or the search index would take erased words along.
    return checkPlace(workspace, place)
        .and_then([&] { return checkIntegrity(workspace.database()); })
        .and_then([&] { return scrub(workspace); })
        .and_then([&] { return write(workspace, place.filePath()); });
}

} // namespace earmark
