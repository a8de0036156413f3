#include "tests/support/realserver.h"

#include "tests/support/files.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

namespace earmark::test {

QString RealServer::folder()
{
    return qEnvironmentVariable("EARMARK_TEST_SERVERS");
}

bool RealServer::areInstalled()
{
    return !folder().isEmpty();
}

RealServer::RealServer()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    m_port = probe.serverPort();
}

RealServer::~RealServer()
{
    m_process.terminate();
    m_process.waitForFinished();
}

bool RealServer::start(const QString &program, const QStringList &arguments)
{
    // It sees none of the developer's cloud credentials, and looks for none.
    QProcessEnvironment environment;
    environment.insert("PATH", folder() + "/bin:/usr/bin:/bin");
    environment.insert("AWS_EC2_METADATA_DISABLED", "true");
    environment.insert("AWS_SHARED_CREDENTIALS_FILE", QProcess::nullDevice());
    m_process.setProcessEnvironment(environment);
    m_process.start(folder() + '/' + program, arguments);
    if (!m_process.waitForStarted())
        return false;

    const auto isSettled = [this] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        return socket.waitForConnected() || m_process.state() == QProcess::NotRunning;
    };
    return QTest::qWaitFor(isSettled, std::chrono::minutes(2))
           && m_process.state() == QProcess::Running;
}

bool RealServer::startNginx(const QString &http)
{
    // Naming a user only spares it looking for a group called nobody.
    const QString configuration = R"(
        daemon off;
        master_process off;
        user root;
        pid nginx.pid;
        events {}
        http {
            access_log off;
            client_body_temp_path body;
            proxy_temp_path proxy;
            fastcgi_temp_path fastcgi;
            uwsgi_temp_path uwsgi;
            scgi_temp_path scgi;
            %1
        })";
    const QString file =
        writeFile(m_folder.filePath("nginx.conf"), configuration.arg(http).toUtf8());
    return start("sbin/nginx", {"-p", m_folder.path(), "-c", file, "-e", "stderr"});
}

} // namespace earmark::test
