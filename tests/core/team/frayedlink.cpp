#include "tests/core/team/frayedlink.h"

#include "core/team/address.h"
#include "tests/support/desk.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace earmark::test {
namespace {

void relay(QTcpSocket *desk, quint16 port, int statements)
{
    auto *server = new QTcpSocket(desk);
    server->connectToHost(QHostAddress::LocalHost, port);
    QObject::connect(desk, &QTcpSocket::readyRead, server, [=] { server->write(desk->readAll()); });
    // ReadyForQuery ends each answer, and the first only ends the greeting.
    QObject::connect(server, &QTcpSocket::readyRead, desk, [=]() mutable {
        const QByteArray bytes = server->readAll();
        if (bytes.contains(QByteArrayView("Z\0\0\0\5", 5)) && --statements < 0) {
            desk->abort();
            server->abort();
        } else {
            desk->write(bytes);
        }
    });
}

} // namespace

FrayedLink::FrayedLink(const QString &url, int statements)
    : m_url(url)
{
    auto *listener = new QTcpServer;
    listener->listen(QHostAddress::LocalHost);
    QObject::connect(listener, &QTcpServer::newConnection, listener, [=, port = m_url.port()] {
        relay(listener->nextPendingConnection(), port, statements);
    });
    m_url.setPort(listener->serverPort());
    m_url.setQuery("sslmode=disable&gssencmode=disable");
    listener->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    m_thread.start();
}

FrayedLink::~FrayedLink()
{
    m_thread.quit();
    m_thread.wait();
}

std::unique_ptr<Postgres> FrayedLink::connect() const
{
    return must(Address{m_url.toString()}.options().and_then(Postgres::connect));
}

} // namespace earmark::test
