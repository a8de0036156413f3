#include "tests/support/postgresserver.h"

#include "tests/support/files.h"

#include <QTest>

#include <grp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace earmark::test {
namespace {

constexpr uid_t Nobody = 65534;
constexpr std::chrono::milliseconds Patience(120'000);

/// PostgreSQL refuses to run as root.
bool mustDropPrivileges()
{
    return geteuid() == 0;
}

} // namespace

PostgresServer::PostgresServer(const QStringList &settings)
    : m_settings(settings)
{
    if (mustDropPrivileges() && chown(qPrintable(m_folder.path()), Nobody, Nobody) != 0)
        qFatal("The cluster's folder cannot be given to nobody");
    run("initdb", {"data", "--username", Superuser, "--encoding=UTF8", "--locale=C", "--no-sync"});
    writeFile(m_folder.filePath("data/pg_hba.conf"),
              "host all guarded 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n");
    start();
}

PostgresServer::~PostgresServer()
{
    crash();
}

void PostgresServer::start()
{
    QStringList arguments{"-D", "data", "-h", "127.0.0.1", "-p", m_port, "-k", ""};
    for (const QString &setting : std::as_const(m_settings))
        arguments << "-c" << setting;
    prepare(m_process, "postgres", arguments);
    m_process.setStandardErrorFile(m_folder.filePath("log"));
    m_process.start();
    const auto isSettled = [this] {
        return readFile(m_folder.filePath("log")).contains("ready to accept connections")
               || m_process.state() == QProcess::NotRunning;
    };
    if (!QTest::qWaitFor(isSettled, Patience) || m_process.state() != QProcess::Running)
        qFatal("PostgreSQL did not start: %s", readFile(m_folder.filePath("log")).constData());
}

void PostgresServer::crash()
{
    if (m_process.state() != QProcess::Running)
        return;
    kill(pid_t(m_process.processId()), SIGQUIT);
    m_process.waitForFinished();
}

void PostgresServer::createDatabase(const QString &owner)
{
    const QString name = QString("team%1").arg(++m_databases);
    administer(QString("CREATE DATABASE %1 OWNER %2").arg(name, owner));
    m_database = name;
}

void PostgresServer::createRole(const QString &name)
{
    administer(QString("CREATE ROLE %1 LOGIN PASSWORD '%1 s3cret'").arg(name));
}

QString PostgresServer::url(const QString &role) const
{
    return QString("postgresql://%1@127.0.0.1:%2/%3").arg(role, m_port, m_database);
}

QByteArray PostgresServer::dump()
{
    return run("pg_dump", {url(Superuser)});
}

void PostgresServer::restore(const QByteArray &dump, const QString &owner)
{
    const QString name = std::exchange(m_database, "postgres");
    administer(QString("DROP DATABASE %1 (FORCE)").arg(name));
    administer(QString("CREATE DATABASE %1 OWNER %2").arg(name, owner));
    m_database = name;
    run("psql", {"-Xq", "-vON_ERROR_STOP=1", url(Superuser)}, dump);
}

void PostgresServer::administer(const QString &sql)
{
    run("psql", {"-Xc", sql, url(Superuser)});
}

void PostgresServer::prepare(QProcess &process, const QString &program,
                             const QStringList &arguments) const
{
    process.setProgram(RealServer::folder() + "/bin/" + program);
    process.setArguments(arguments);
    process.setWorkingDirectory(m_folder.path());
    process.setProcessEnvironment(QProcessEnvironment());
    process.setChildProcessModifier([&process, drops = mustDropPrivileges()] {
        if (drops && (setgroups(0, nullptr) != 0 || setgid(Nobody) != 0 || setuid(Nobody) != 0))
            process.failChildProcessModifier("setuid", errno);
        prctl(PR_SET_PDEATHSIG, SIGQUIT); // A test that aborts leaves no server behind.
    });
}

QByteArray PostgresServer::run(const QString &program, const QStringList &arguments,
                               const QByteArray &input)
{
    QProcess process;
    prepare(process, program, arguments);
    process.start();
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(Patience.count()) || process.exitCode() != 0) {
        qFatal("%s failed: %s %s", qPrintable(program), qPrintable(process.errorString()),
               process.readAllStandardError().constData());
    }
    return process.readAllStandardOutput();
}

} // namespace earmark::test
