#pragma once

#include "core/disk/filelock.h"

#include <QCoreApplication>
#include <QLocalServer>

namespace earmark {

/// A role that one process at a time has in a workspace, and the socket on which others reach it.
/// The system frees it when that process dies.
class Seat
{
    Q_DECLARE_TR_FUNCTIONS(Seat)
    Q_DISABLE_COPY_MOVE(Seat)

public:
    /// A new holder needs a moment between taking the seat and listening.
    static constexpr std::chrono::milliseconds RetryDelay{50};

    Seat(const QString &workspaceFolder, const QString &role);
    ~Seat() = default;

    /// False while another process has it.
    Result<bool> take() { return m_lock.tryLock(); }
    /// For the holder.
    Result<> listen();
    QLocalServer &server() { return m_server; }

    /// Connects the socket to the holder, if one is listening.
    bool reach(QLocalSocket &socket) const;

private:
    QString socketName() const;

    QString m_folder;
    QString m_role;
    // The socket's file goes before the lock does, or it could be the next holder's that went.
    FileLock m_lock;
    QLocalServer m_server;
};

} // namespace earmark
