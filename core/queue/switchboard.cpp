#include "core/queue/switchboard.h"

#include "core/store/database.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalSocket>
#include <QSaveFile>

using namespace std::chrono_literals;

namespace earmark {
namespace {

// A new leader needs a moment between taking the lock and listening.
constexpr auto RejoinDelay = 50ms;
constexpr int TellTimeoutMs = 1000;

auto members(QueueChanged &)
{
    return std::tie();
}

auto members(RecordsChanged &notice)
{
    return std::tie(notice.ids);
}

auto members(JobProgress &notice)
{
    return std::tie(notice.id, notice.fraction);
}

auto members(DownloadProgress &notice)
{
    return std::tie(notice.received, notice.total);
}

void send(QLocalSocket &socket, Notice notice)
{
    QDataStream out(&socket);
    out << quint8(notice.index());
    std::visit(
        [&](auto &held) { std::apply([&](auto &...m) { ((out << m), ...); }, members(held)); },
        notice);
}

std::optional<Notice> receive(QLocalSocket &socket)
{
    static const std::array<Notice, std::variant_size_v<Notice>> blanks{
        QueueChanged(), RecordsChanged(), JobProgress(), DownloadProgress()};
    QDataStream in(&socket);
    in.startTransaction();
    quint8 index = 0;
    in >> index;
    Notice notice = blanks[index < blanks.size() ? index : 0];
    std::visit(
        [&](auto &held) { std::apply([&](auto &...m) { ((in >> m), ...); }, members(held)); },
        notice);
    return in.commitTransaction() ? std::optional(notice) : std::nullopt;
}

/// A socket's path must be short, so it lives in the leader's temporary folder and this names it.
QString addressFile(const QString &workspaceFolder)
{
    return QDir(workspaceFolder).filePath("scheduler.address");
}

QString leaderAddress(const QString &workspaceFolder)
{
    QFile file(addressFile(workspaceFolder));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The same for every leader, so that one that was killed leaves no litter for long.
QString socketName(const QString &workspaceFolder)
{
    const QByteArray path = QDir(workspaceFolder).canonicalPath().toUtf8();
    return "earmark-" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().left(16);
}

/// A copy of a workspace has its original's address file, and must not talk to that leader.
bool connectToLeader(QLocalSocket &socket, const QString &workspaceFolder)
{
    const QString address = leaderAddress(workspaceFolder);
    if (!address.endsWith(socketName(workspaceFolder)))
        return false;
    socket.connectToServer(address);
    return socket.waitForConnected(TellTimeoutMs);
}

} // namespace

Switchboard::Switchboard(const QString &workspaceFolder, QObject *parent)
    : QObject(parent)
    , m_folder(workspaceFolder)
{
    m_rejoin.setSingleShot(true);
    m_rejoin.setInterval(RejoinDelay);
    connect(&m_rejoin, &QTimer::timeout, this, &Switchboard::join);

    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *peer = m_server.nextPendingConnection())
            attach(peer);
    });
}

Switchboard::~Switchboard()
{
    for (QLocalSocket *peer :
         findChildren<QLocalSocket *>() + m_server.findChildren<QLocalSocket *>()) {
        peer->disconnect();
        peer->flush();
    }
    // The socket's file goes before the lock does, or it could be the next leader's that went.
    m_server.close();
    m_lock.reset();
}

void Switchboard::join()
{
    if (takeLock())
        lead();
    else
        follow();
}

void Switchboard::post(const Notice &notice)
{
    relay(notice, nullptr);
}

void Switchboard::tell(const QString &workspaceFolder, const Notice &notice)
{
    QLocalSocket socket;
    if (!connectToLeader(socket, workspaceFolder))
        return;
    send(socket, notice);
    while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(TellTimeoutMs)) {
    }
}

bool Switchboard::hasLeader(const QString &workspaceFolder)
{
    QLocalSocket socket;
    return connectToLeader(socket, workspaceFolder);
}

bool Switchboard::takeLock()
{
    // SQLite's is a true system lock on every platform, where QLockFile guesses from process ids.
    m_lock = std::make_unique<Database>(QDir(m_folder).filePath("scheduler.lock"), Millis());
    if (!m_lock->configure("PRAGMA journal_mode = OFF") || !m_lock->configure("BEGIN EXCLUSIVE"))
        m_lock.reset();
    return m_lock != nullptr;
}

void Switchboard::lead()
{
    const QString name = socketName(m_folder);
    QLocalServer::removeServer(name);
    QSaveFile address(addressFile(m_folder));
    if (!m_server.listen(name) || !address.open(QIODevice::WriteOnly)
        || address.write(m_server.fullServerName().toUtf8()) < 0 || !address.commit()) {
        const QString cause =
            m_server.isListening() ? address.errorString() : m_server.errorString();
        emit troubled({ErrorKind::Storage,
                       tr("Other Earmark processes cannot reach this one: %1").arg(cause)});
    }
    emit becameLeader();
    emit received(QueueChanged());
}

void Switchboard::follow()
{
    auto leader = std::make_unique<QLocalSocket>(this);
    if (!connectToLeader(*leader, m_folder)) {
        m_rejoin.start();
        return;
    }
    connect(leader.get(), &QLocalSocket::disconnected, &m_rejoin, qOverload<>(&QTimer::start));
    m_peers = {leader.get()};
    attach(leader.release());
    // Neither side heard what the other did while they were apart.
    post(QueueChanged());
}

void Switchboard::attach(QLocalSocket *peer)
{
    connect(peer, &QLocalSocket::readyRead, this, [this, peer] {
        while (const std::optional<Notice> notice = receive(*peer)) {
            // A peer is written to only once it has spoken. Writing to a command that has spoken
            // and gone would drop what it said, unread.
            if (!m_peers.contains(peer))
                m_peers.append(peer);
            relay(*notice, peer);
        }
    });
    connect(peer, &QLocalSocket::disconnected, this, [this, peer] {
        m_peers.removeOne(peer);
        peer->deleteLater();
    });
}

void Switchboard::relay(const Notice &notice, const QLocalSocket *origin)
{
    for (QLocalSocket *peer : std::as_const(m_peers)) {
        if (peer != origin)
            send(*peer, notice);
    }
    emit received(notice);
}

} // namespace earmark
