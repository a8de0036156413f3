#pragma once

#include "core/model/recording.h"
#include "core/queue/seat.h"

#include <QTimer>

#include <variant>

namespace earmark {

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
/// One leads: it has the scheduler's seat, and relays notices between the
/// others over a local socket. When that socket closes, they race for the seat.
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
    void lead();
    void follow();
    void attach(QLocalSocket *peer);
    void relay(const Notice &notice, const QLocalSocket *origin);

    Seat m_seat;
    bool m_isTroubled = false;
    QList<QLocalSocket *> m_peers;
    QTimer m_rejoin;
};

} // namespace earmark
