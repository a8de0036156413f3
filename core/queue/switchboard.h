#pragma once

#include "core/model/recording.h"
#include "core/model/result.h"

#include <QLocalServer>
#include <QTimer>

#include <variant>

namespace earmark {

class Database;

struct RecordsChanged
{
    QList<RecordId> ids;
};

/// Anything may have changed.
struct QueueChanged
{
};

struct JobProgress
{
    RecordId id;
    double fraction = 0;
};

struct DownloadProgress
{
    qint64 received = 0;
    qint64 total = 0;
};

using Notice = std::variant<QueueChanged, RecordsChanged, JobProgress, DownloadProgress>;

/// Connects the processes that have one workspace open, so that none of them polls.
///
/// One leads: it holds a lock that the system frees when it dies, and relays notices between the
/// others over a local socket. When that socket closes, they race for the lock.
class Switchboard : public QObject
{
    Q_OBJECT

public:
    explicit Switchboard(const QString &workspaceFolder, QObject *parent = nullptr);
    ~Switchboard() override;

    /// Leads or follows from now on.
    void join();

    /// Reaches every process, this one included.
    void post(const Notice &notice);

    /// For a command that is about to exit. With no leader there is nobody to tell.
    static void tell(const QString &workspaceFolder, const Notice &notice);
    static bool hasLeader(const QString &workspaceFolder);

signals:
    void becameLeader();
    void received(const earmark::Notice &notice);
    void troubled(const earmark::Error &error);

private:
    bool takeLock();
    void lead();
    void follow();
    void attach(QLocalSocket *peer);
    void relay(const Notice &notice, const QLocalSocket *origin);

    QString m_folder;
    std::unique_ptr<Database> m_lock;
    QLocalServer m_server;
    QList<QLocalSocket *> m_peers;
    QTimer m_rejoin;
};

} // namespace earmark
