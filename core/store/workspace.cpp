#include "core/store/workspace.h"

#include "core/disk/filelock.h"
#include "core/disk/writing.h"
#include "core/store/batchstore.h"
#include "core/store/callledger.h"
#include "core/store/damage.h"
#include "core/store/deliverystore.h"
#include "core/store/erasurestore.h"
#include "core/store/jobstore.h"
#include "core/store/lanestore.h"
#include "core/store/migrations.h"
#include "core/store/providerstore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "core/store/reviewstore.h"
#include "core/store/settingsstore.h"
#include "core/store/supplierstore.h"
#include "core/store/teamstore.h"

#include <QDir>
#include <QDirListing>
#include <QStandardPaths>

namespace earmark {
namespace {

constexpr auto OwnerOnly = QFile::ReadOwner | QFile::WriteOwner;
constexpr QLatin1StringView DatabaseFile("earmark.sqlite");
constexpr QLatin1StringView CopiesFolder("recordings");

/// Each part is private by itself too, as the folder may be one that the user made. SQLite gives
/// its log files the database's permissions.
bool createPrivately(const QDir &folder)
{
    QFile database(folder.filePath(DatabaseFile));
    return folder.mkpath(CopiesFolder, OwnerOnly | QFile::ExeOwner)
           && (database.exists() || database.open(QIODevice::NewOnly, OwnerOnly)
               || database.exists());
}

/// SQLite would take it for a new one, and every record would seem to have gone.
bool hasLostDatabase(const QDir &folder)
{
    const QDirListing copies(folder.filePath(CopiesFolder));
    const auto isCopy = [](const auto &entry) { return !RecordId(entry.fileName()).isNull(); };
    return std::ranges::any_of(copies, isCopy)
           && QFileInfo(folder.filePath(DatabaseFile)).size() == 0;
}

/// SQLite does not wait for its lock when changing the journal, so first openers take turns.
Result<> useWriteAheadLog(Database &database, const QDir &folder)
{
    if (database.read([&] { return database.value<QString>("PRAGMA journal_mode"); }) == "wal")
        return {};
    FileLock turn(folder.filePath("setup.lock"));
    return turn.lock()
        .and_then([&] { return database.configure("PRAGMA journal_mode = WAL"); })
        .and_then([&] { return syncFolder(folder.filePath("..")); });
}

} // namespace

QString Workspace::defaultFolder()
{
    QString named = qEnvironmentVariable("EARMARK_WORKSPACE");
    if (!named.isEmpty())
        return named;
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/earmark/workspace";
}

Result<std::unique_ptr<Workspace>> Workspace::open(const QString &folder, Clock clock)
{
    const QDir directory(QDir(folder).absolutePath());
    if (hasLostDatabase(directory)) {
        return fail(
            ErrorKind::Storage,
            tr("%1 is missing or empty, though its recordings are there. Restore it from a backup.")
                .arg(QDir::toNativeSeparators(directory.filePath(DatabaseFile))));
    }
    if (!createPrivately(directory))
        return cannotWrite(directory.path());

    std::unique_ptr<Workspace> workspace(new Workspace(directory.path(), std::move(clock)));
    Database &database = workspace->database();
    return database.configure("PRAGMA foreign_keys = ON")
        .and_then([&] { return checkVersion(database); })
        .and_then([&] { return screenForDamage(database); })
        .and_then([&] { return useWriteAheadLog(database, directory); })
        .and_then([&] { return migrate(database); })
        .and_then([&] { return workspace->forms().addBuiltIn(); })
        .transform([&] { return std::move(workspace); });
}

Workspace::Workspace(const QString &folder, Clock clock)
    : m_folder(folder)
    , m_clock(std::move(clock))
    , m_database(databasePath())
{
}

QString Workspace::databaseIn(const QString &folder)
{
    return QDir(folder).filePath(DatabaseFile);
}

QString Workspace::copyPath(RecordId id) const
{
    return copiesFolder() + u'/' + id.toString(QUuid::WithoutBraces);
}

QString Workspace::copiesFolder() const
{
    return m_folder + u'/' + CopiesFolder;
}

QString Workspace::outgoingFolder() const
{
    return m_folder + "/outgoing";
}

BatchStore Workspace::batches()
{
    return BatchStore(m_database);
}

DeliveryStore Workspace::deliveries()
{
    return {m_database, m_clock};
}

ErasureStore Workspace::erasures()
{
    return ErasureStore(m_database);
}

JobStore Workspace::jobs()
{
    return JobStore(m_database, m_clock);
}

LaneStore Workspace::lanes()
{
    return LaneStore(m_database);
}

CallLedger Workspace::ledger()
{
    return CallLedger(m_database);
}

ProviderStore Workspace::providers()
{
    return ProviderStore(m_database);
}

ReadingStore Workspace::readings()
{
    return ReadingStore(m_database);
}

RecordingStore Workspace::recordings()
{
    return RecordingStore(m_database);
}

ReviewStore Workspace::reviews()
{
    return ReviewStore(m_database);
}

SettingsStore Workspace::settings()
{
    return SettingsStore(m_database);
}

SupplierStore Workspace::suppliers(const QString &tenant)
{
    return {m_database, tenant};
}

TeamStore Workspace::team()
{
    return TeamStore(m_database);
}

} // namespace earmark
