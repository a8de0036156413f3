#include "core/queue/switchboard.h"

#include "core/model/wire.h"

#include <QLocalSocket>

namespace earmark {
namespace {

constexpr auto Role = "scheduler";
constexpr int TellTimeoutMs = 1000;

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

using Members = decltype([](auto &value) -> decltype(members(value)) { return members(value); });

} // namespace

Switchboard::Switchboard(const QString &workspaceFolder, QObject *parent)
    : QObject(parent)
    , m_seat(workspaceFolder, Role)
{
    m_rejoin.setSingleShot(true);
    m_rejoin.setInterval(Seat::RetryDelay);
    connect(&m_rejoin, &QTimer::timeout, this, &Switchboard::join);

    connect(&m_seat.server(), &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *peer = m_seat.server().nextPendingConnection())
            attach(peer);
    });
}

Switchboard::~Switchboard()
{
    for (QLocalSocket *peer :
         findChildren<QLocalSocket *>() + m_seat.server().findChildren<QLocalSocket *>()) {
        peer->disconnect();
        peer->flush();
    }
}

void Switchboard::join()
{
    const Result<bool> taken = m_seat.take();
    // Once, though it goes on trying.
    if (!std::exchange(m_isTroubled, !taken) && !taken)
        emit troubled(taken.error());
    if (taken == true)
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
    if (!Seat(workspaceFolder, Role).reach(socket))
        return;
    wire::send<Members>(socket, notice);
    while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(TellTimeoutMs)) {
    }
}

bool Switchboard::hasLeader(const QString &workspaceFolder)
{
    QLocalSocket socket;
    return Seat(workspaceFolder, Role).reach(socket);
}

void Switchboard::lead()
{
    if (const Result<> listening = m_seat.listen(); !listening)
        emit troubled(listening.error());
    emit becameLeader();
    emit received(QueueChanged());
}

void Switchboard::follow()
{
    auto leader = std::make_unique<QLocalSocket>(this);
    if (!m_seat.reach(*leader)) {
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
        while (const std::optional<Notice> notice = wire::receive<Members, Notice>(*peer)) {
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
            wire::send<Members>(*peer, notice);
    }
    emit received(notice);
}

} // namespace earmark
