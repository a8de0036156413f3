#pragma once

#include "tests/support/realserver.h"

namespace earmark::test {

/// A PostgreSQL cluster of its own, on loopback. Every role is trusted but "guarded", which has to
/// give its password.
class PostgresServer
{
    Q_DISABLE_COPY_MOVE(PostgresServer)

public:
    static constexpr auto Superuser = "postgres";

    /// `settings` are such as "fsync=on".
    explicit PostgresServer(const QStringList &settings = {"fsync=off"});
    ~PostgresServer();

    void start();
    /// As a power cut does: it has to recover when it starts again.
    void crash();

    /// A new database that `owner` owns. url() names it from now on.
    void createDatabase(const QString &owner);
    void createRole(const QString &name);
    QString url(const QString &role) const;

    /// Replaces the database with one that is restored from what dump() gave.
    void restore(const QByteArray &dump, const QString &owner);
    QByteArray dump();

private:
    void prepare(QProcess &process, const QString &program, const QStringList &arguments) const;
    QByteArray run(const QString &program, const QStringList &arguments,
                   const QByteArray &input = {});
    void administer(const QString &sql);

    QStringList m_settings;
    QString m_port = RealServer().port();
    QTemporaryDir m_folder;
    QProcess m_process;
    QString m_database = "postgres";
    int m_databases = 0;
};

} // namespace earmark::test
