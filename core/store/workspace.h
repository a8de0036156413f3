#pragma once

#include "core/model/recording.h"
#include "core/store/database.h"
#include "core/store/formstore.h"

namespace earmark {

class BatchStore;
class CallLedger;
class DeliveryStore;
class ErasureStore;
class JobStore;
class LaneStore;
class ProviderStore;
class ReadingStore;
class RecordingStore;
class ReviewStore;
class SettingsStore;
class SupplierStore;
class TeamStore;

/// One thread's handle on a workspace: a private folder with a database and copies of the audio.
/// The stores are used inside database().read() or write().
class Workspace
{
    Q_DECLARE_TR_FUNCTIONS(Workspace)
    Q_DISABLE_COPY_MOVE(Workspace)

public:
    /// EARMARK_WORKSPACE, or else the user's data folder.
    static QString defaultFolder();

    static QString databaseIn(const QString &folder);

    /// Creates the workspace if need be, and brings its schema up to date.
    static Result<std::unique_ptr<Workspace>> open(const QString &folder, Clock clock = systemTime);
    ~Workspace() = default;

    QString folder() const { return m_folder; }
    QString databasePath() const { return databaseIn(m_folder); }
    const Clock &clock() const { return m_clock; }
    Instant now() const { return m_clock(); }

    /// The workspace's own copy of a recording. It has no extension: files are read by content.
    QString copyPath(RecordId id) const;
    QString copiesFolder() const;
    /// Holds audio on its way to a provider, under names that begin with its record's id.
    QString outgoingFolder() const;

    Database &database() { return m_database; }
    BatchStore batches();
    DeliveryStore deliveries();
    ErasureStore erasures();
    FormStore &forms() { return m_forms; }
    JobStore jobs();
    LaneStore lanes();
    CallLedger ledger();
    ProviderStore providers();
    ReadingStore readings();
    RecordingStore recordings();
    ReviewStore reviews();
    SettingsStore settings();
    SupplierStore suppliers(const QString &tenant);
    TeamStore team();

private:
    Workspace(const QString &folder, Clock clock);

    QString m_folder;
    Clock m_clock;
    Database m_database;
    FormStore m_forms{m_database};
};

} // namespace earmark
