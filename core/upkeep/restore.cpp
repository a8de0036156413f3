#include "core/disk/writing.h"
#include "core/erasure/erase.h"
#include "core/erasure/scrub.h"
#include "core/erasure/sweep.h"
#include "core/erasure/tombstonefile.h"
#include "core/queue/switchboard.h"
#include "core/review/records.h"
#include "core/store/copyjournal.h"
#include "core/store/damage.h"
#include "core/store/erasurestore.h"
#include "core/store/migrations.h"
#include "core/store/recordingstore.h"
#include "core/store/replacement.h"
#include "core/store/scrubstore.h"
#include "core/store/workspace.h"
#include "core/upkeep/backup.h"

#include <QDir>

namespace earmark {
namespace {

constexpr auto OwnerOnly = QFile::ReadOwner | QFile::WriteOwner;

class Restoration
{
    Q_DECLARE_TR_FUNCTIONS(Restoration)

public:
    Restoration(const QString &workspaceFolder, const QString &backupFolder, bool isForced)
        : m_folder(QDir(workspaceFolder).absolutePath())
        , m_backup(backupFolder)
        , m_staging(upkeepFolder(m_folder))
        , m_isForced(isForced)
    {
    }

    Result<BackupReport> run();

private:
    Result<> stage();
    Result<> makeUsable();
    Result<> setDatabaseAside();
    Result<> restoreInto(Workspace &workspace);
    Result<> checkLosses(Workspace &workspace) const;
    Result<> restoreCopy(const Workspace &workspace, const Recording &recording,
                         CopyJournal &journal);
    Result<> replace(Workspace &workspace, CopyJournal &journal);
    Result<> eraseAgain(Workspace &workspace, const QList<Erasure> &erasures);

    QString m_folder;
    QDir m_backup;
    QString m_staging;
    bool m_isForced;
    QList<RecordSummary> m_records; ///< The backup's.
    BackupReport m_report;
};

Result<BackupReport> Restoration::run()
{
    if (QFileInfo(m_backup.filePath(BackupDatabase)).size() == 0) {
        return fail(ErrorKind::Input, tr("%1 is not a backup of a workspace.")
                                          .arg(QDir::toNativeSeparators(m_backup.path())));
    }
    QDir().mkpath(m_folder, OwnerOnly | QFile::ExeOwner);
    auto lock = lockForUpkeep(m_folder);
    const auto restored =
        stage()
            .and_then([this] { return makeUsable(); })
            .and_then([this] { return Workspace::open(m_folder); })
            .and_then([this](const auto &opened) { return restoreInto(*opened); });
    QDir(m_staging).removeRecursively();
    lock.reset();
    return restored.and_then([this] { return Workspace::open(m_folder); })
        .and_then([](const auto &opened) { return scrub(*opened); })
        .transform([this] { return m_report; });
}

/// A copy of the backup's database is checked, and brought up to date. The backup is only read.
Result<> Restoration::stage()
{
    const QString original = m_backup.filePath(BackupDatabase);
    const QString staged = Workspace::databaseIn(m_staging);
    if (!QDir().mkpath(m_staging, OwnerOnly | QFile::ExeOwner))
        return cannotWrite(m_folder);
    if (const Result<> copied = copyFile(original, staged); !copied)
        return copied;

    const auto load = [this](const std::unique_ptr<Workspace> &backup) {
        return checkIntegrity(backup->database())
            .and_then([&] { return loadSummaries(*backup); })
            .transform([this](const QList<RecordSummary> &records) { m_records = records; });
    };
    return Workspace::open(m_staging).and_then(load).transform_error([&](Error error) {
        if (error == damageTo(staged))
            error.message =
                tr("%1 is damaged. Use another backup.").arg(QDir::toNativeSeparators(original));
        error.message =
            tr("The backup cannot be used, and nothing was changed. %1").arg(error.message);
        return error;
    });
}

Result<> Restoration::makeUsable()
{
    const QString path = Workspace::databaseIn(m_folder);
    if (QFileInfo(path).size() > 0) {
        Database database(path);
        // A disk that is full or read-only is no reason to set a database aside.
        const Result<> sound =
            checkVersion(database).and_then([&] { return checkIntegrity(database); });
        if (sound || sound.error() != damageTo(path))
            return sound;
    }
    if (QFileInfo(path).size() > 0 || QFile::exists(path + "-wal")) {
        if (const Result<> moved = setDatabaseAside(); !moved)
            return moved;
    }
    // Made elsewhere, as a workspace that has recordings and no database is refused.
    const QString empty = m_staging + "/empty";
    if (const auto made = Workspace::open(empty); !made)
        return std::unexpected(made.error());
    QFile::remove(path);
    return QFile::rename(Workspace::databaseIn(empty), path) ? syncFolder(m_folder)
                                                             : cannotWrite(path);
}

/// Out of the workspace, since no erasure could reach into it.
Result<> Restoration::setDatabaseAside()
{
    const QFileInfo database(Workspace::databaseIn(m_folder));
    const QString aside =
        m_folder + QDateTime::currentDateTime().toString("'-damaged-'yyyyMMdd-HHmmss");
    if (!m_isForced || Switchboard::hasLeader(m_folder)) {
        return fail(ErrorKind::Policy,
                    tr("%1 is damaged, and was left as it is. To have it moved aside and replaced, "
                       "close Earmark and restore with --force.")
                        .arg(QDir::toNativeSeparators(database.filePath())));
    }
    QDir().mkpath(aside, OwnerOnly | QFile::ExeOwner);
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({database.fileName() + u'*'})) {
        if (!QFile::rename(file.filePath(), QDir(aside).filePath(file.fileName())))
            return cannotWrite(aside);
    }
    m_report.damagedDatabase = aside;
    return {};
}

Result<> Restoration::restoreInto(Workspace &workspace)
{
    const auto withBackup = [&](const std::function<Result<>()> &work) {
        return workspace.database().withAttached(Workspace::databaseIn(m_staging), [&] {
            return checkLosses(workspace).and_then(work);
        });
    };
    Result<> outcome = withBackup([] { return Result<>(); });
    if (!outcome)
        return outcome;

    // The files come first, so that no row is ever without its own.
    CopyJournal journal(workspace);
    for (const RecordSummary &record : std::as_const(m_records)) {
        if (outcome && !record.recording.copyRemoved)
            outcome = restoreCopy(workspace, record.recording, journal);
    }
    outcome = outcome.and_then([&] { return syncFolder(workspace.copiesFolder()); }).and_then([&] {
        return withBackup([&] { return replace(workspace, journal); });
    });
    const Result<> swept = sweepFiles(workspace, journal.ids());
    return outcome ? swept : outcome;
}

Result<> Restoration::checkLosses(Workspace &workspace) const
{
    const Replacement::Losses losses = Replacement(workspace.database()).losses();
    if (m_isForced || losses == Replacement::Losses())
        return {};
    return fail(ErrorKind::Policy,
                tr("Nothing was changed, as the backup lacks newer work. Records: %1. Review "
                   "entries: %2. Export batches: %3. Forms, suppliers, providers and watched "
                   "folders: %4. Deletions still owed to providers or webhooks: "
                   "%5. To drop these, restore with --force.")
                    .arg(losses.records)
                    .arg(losses.reviewEntries)
                    .arg(losses.batches)
                    .arg(losses.setUp)
                    .arg(losses.errands));
}

Result<> Restoration::restoreCopy(const Workspace &workspace, const Recording &recording,
                                  CopyJournal &journal)
{
    const QString copy = workspace.copyPath(recording.id);
    if (sha256Of(copy) == recording.sha256)
        return {};
    const QString kept = m_backup.filePath(QDir(m_folder).relativeFilePath(copy));
    if (sha256Of(kept) != recording.sha256) {
        ++m_report.missingCopies;
        return {};
    }
    journal.note(recording.id);
    QFile::remove(copy);
    return copyFile(kept, copy);
}

Result<> Restoration::replace(Workspace &workspace, CopyJournal &journal)
{
    QList<Erasure> erasures = workspace.erasures().all();
    for (const QString &folder : {m_folder, m_backup.path()}) {
        const Result<QList<Erasure>> listed = readTombstones(folder);
        if (!listed)
            return std::unexpected(listed.error());
        erasures += *listed;
    }
    const QList<RecordSummary> before = workspace.recordings().summaries();
    Replacement(workspace.database()).replaceRows();
    ScrubStore(workspace.database()).ask(ScrubStore::Extent::FilesAndDatabase, workspace.now());

    for (const RecordSummary &record : before) {
        const Recording &was = record.recording;
        const Result<Recording> is = workspace.recordings().find(was.id);
        if (!is)
            journal.note(was.id);
        if (is && was.copyRemoved && !is->copyRemoved)
            removeCopy(workspace, was.id);
        if (is && was.transcriptRemoved && !is->transcriptRemoved)
            removeTranscript(workspace, was.id);
    }
    return eraseAgain(workspace, erasures);
}

Result<> Restoration::eraseAgain(Workspace &workspace, const QList<Erasure> &erasures)
{
    for (const Erasure &erasure : erasures) {
        m_report.erased += workspace.recordings().find(erasure.record).has_value();
        if (const auto erased = eraseRecord(workspace, erasure); !erased)
            return std::unexpected(erased.error());
    }
    m_report.records = m_records.size() - m_report.erased;
    return addTombstones(m_folder, workspace.erasures().all());
}

} // namespace

Result<BackupReport> restore(const QString &workspaceFolder, const QString &backupFolder,
                             bool isForced)
{
    return Restoration(workspaceFolder, backupFolder, isForced).run();
}

} // namespace earmark
