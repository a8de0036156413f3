#include "core/erasure/scrub.h"

#include "core/erasure/sweep.h"
#include "core/erasure/tombstonefile.h"
#include "core/store/backupstore.h"
#include "core/store/erasurestore.h"
#include "core/store/scrubstore.h"
#include "core/store/workspace.h"

#include <QDir>
#include <QRegularExpression>

namespace earmark {
namespace {

/// Writers wait while the log does, so this is well short of their own patience.
constexpr std::chrono::seconds PatienceWithReaders(5);

Result<> removeFiles(Workspace &workspace)
{
    QList<Erasure> erasures;
    QList<Backup> backups;
    const auto load = [&] {
        erasures = workspace.erasures().unscrubbed();
        backups = BackupStore(workspace.database()).all();
    };
    return sweepFiles(workspace)
        .and_then([&] { return workspace.database().read(load); })
        .and_then([&] { return addTombstones(workspace.folder(), erasures); })
        .transform([&] {
            // A backup may well be unplugged, read-only or gone.
            for (const Backup &backup : std::as_const(backups)) {
                removeDrafts(backup.folder);
                std::ignore = addTombstones(backup.folder, erasures);
            }
        });
}

/// secure_delete would not do: FTS5 keeps deleted terms until its segments merge, and rows that
/// moved between pages leave copies behind.
Result<> rebuildDatabase(Workspace &workspace)
{
    Database &database = workspace.database();
    return database.configure("INSERT INTO search (search) VALUES ('optimize')").and_then([&] {
        return database.configure("VACUUM");
    });
}

/// Until this, the old pages are still in the database, or in its log.
Result<> emptyLog(Workspace &workspace)
{
    return Database(workspace.databasePath(), PatienceWithReaders)
        .ask<bool>("PRAGMA wal_checkpoint(TRUNCATE)")
        .and_then([](bool isBusy) -> Result<> {
            if (!isBusy)
                return {};
            return fail(ErrorKind::Storage,
                        QCoreApplication::translate(
                            "Scrub", "What was erased is hidden, but its bytes stay while another "
                                     "program reads the workspace. The queue will try again."));
        });
}

Result<> takeSteps(Workspace &workspace, Scrub scrub)
{
    const auto take = [&](Result<> (*step)(Workspace &), std::optional<Instant> &taken) {
        if (taken)
            return Result<>();
        return step(workspace).and_then([&] {
            taken = workspace.now();
            return workspace.database().write(
                [&] { ScrubStore(workspace.database()).advance(scrub); });
        });
    };
    return take(removeFiles, scrub.filesRemoved)
        .and_then([&] { return take(rebuildDatabase, scrub.rebuilt); })
        .and_then([&] { return take(emptyLog, scrub.finished); });
}

} // namespace

Result<> scrub(Workspace &workspace)
{
    const auto lock = lockForUpkeep(workspace.folder());
    Database &database = workspace.database();
    return database.read([&] { return ScrubStore(database).outstanding(); })
        .and_then([&](const std::optional<Scrub> &outstanding) {
            return outstanding ? takeSteps(workspace, *outstanding) : Result<>();
        });
}

std::unique_ptr<FileLock> lockForUpkeep(const QString &workspaceFolder)
{
    auto lock = std::make_unique<FileLock>(QDir(workspaceFolder).filePath("upkeep.lock"));
    // Where it cannot be taken, nothing else can be written either, and that says why.
    if (lock->lock())
        QDir(upkeepFolder(workspaceFolder)).removeRecursively();
    return lock;
}

QString upkeepFolder(const QString &workspaceFolder)
{
    return QDir(workspaceFolder).filePath("upkeep");
}

QString draftTemplate(const QString &backupFolder)
{
    return backupFolder + "-unfinished-XXXXXX";
}

void removeDrafts(const QString &backupFolder)
{
    const QFileInfo draft(draftTemplate(backupFolder));
    const QRegularExpression shape(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(draft.fileName().chopped(6)) + "[a-zA-Z]{6}"));
    const QDir place = draft.dir();
    for (const QString &name : place.entryList(QDir::Dirs | QDir::Hidden).filter(shape))
        QDir(place.filePath(name)).removeRecursively();
}

} // namespace earmark
