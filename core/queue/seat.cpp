#include "core/queue/seat.h"

#include "core/disk/writing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalSocket>
#include <QSaveFile>

namespace earmark {
namespace {

constexpr int ConnectTimeoutMs = 1000;
/// A socket's path must be short, so it lives in the holder's temporary folder and a file names it.
constexpr auto AddressSuffix = ".address";

} // namespace

Seat::Seat(const QString &workspaceFolder, const QString &role)
    : m_folder(workspaceFolder)
    , m_role(role)
    , m_lock(QDir(workspaceFolder).filePath(role + ".lock"))
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
}

Result<> Seat::listen()
{
    QLocalServer::removeServer(socketName());
    if (!m_server.listen(socketName())) {
        return fail(
            ErrorKind::Storage,
            tr("Other Earmark processes cannot reach this one: %1").arg(m_server.errorString()));
    }
    QSaveFile address(QDir(m_folder).filePath(m_role + AddressSuffix));
    if (address.open(QIODevice::WriteOnly))
        address.write(m_server.fullServerName().toUtf8());
    return commitFile(address);
}

bool Seat::reach(QLocalSocket &socket) const
{
    QFile file(QDir(m_folder).filePath(m_role + AddressSuffix));
    const QString address = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    // A copy of a workspace has its original's address file, and must not talk to that holder.
    if (!address.endsWith(socketName()))
        return false;
    socket.connectToServer(address);
    return socket.waitForConnected(ConnectTimeoutMs);
}

/// The same for every holder, so that one that was killed leaves no litter for long.
QString Seat::socketName() const
{
    const QByteArray path = QDir(QDir(m_folder).canonicalPath()).filePath(m_role).toUtf8();
    return "earmark-" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace earmark
