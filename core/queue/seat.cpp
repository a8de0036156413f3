#include "core/queue/seat.h"

#include "core/store/database.h"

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
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
}

Seat::~Seat() = default;

bool Seat::take()
{
    // SQLite's is a true system lock on every platform, where QLockFile guesses from process ids.
    m_lock = std::make_unique<Database>(QDir(m_folder).filePath(m_role + ".lock"), Millis());
    if (!m_lock->configure("PRAGMA journal_mode = OFF") || !m_lock->configure("BEGIN EXCLUSIVE"))
        m_lock.reset();
    return m_lock != nullptr;
}

Result<> Seat::listen()
{
    QLocalServer::removeServer(socketName());
    QSaveFile address(QDir(m_folder).filePath(m_role + AddressSuffix));
    if (m_server.listen(socketName()) && address.open(QIODevice::WriteOnly)
        && address.write(m_server.fullServerName().toUtf8()) >= 0 && address.commit())
        return {};
    return fail(ErrorKind::Storage,
                tr("Other Earmark processes cannot reach this one: %1")
                    .arg(m_server.isListening() ? address.errorString() : m_server.errorString()));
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
