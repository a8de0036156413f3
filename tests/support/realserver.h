#pragma once

#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

namespace earmark::test {

/// One of the programs of tests/environment.yml, serving on loopback for as long as this lives.
class RealServer
{
    Q_DISABLE_COPY_MOVE(RealServer)

public:
    /// Whether ./run-tests has said where they are installed.
    static bool areInstalled();
    static QString folder();

    RealServer();
    ~RealServer();

    /// Free when this was made. The arguments must tell the program to listen on it.
    QString port() const { return QString::number(m_port); }
    QUrl url() const { return QUrl("http://127.0.0.1:" + port()); }

    /// Whether it came to accept connections.
    bool start(const QString &program, const QStringList &arguments);
    /// `http` is the inside of that block of its configuration.
    bool startNginx(const QString &http);

private:
    quint16 m_port = 0;
    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace earmark::test

#define SKIP_WITHOUT_SERVERS()                                                                     \
    do {                                                                                           \
        if (!earmark::test::RealServer::areInstalled())                                            \
            QSKIP("EARMARK_TEST_SERVERS is not set; ./run-tests sets it");                         \
    } while (false)
