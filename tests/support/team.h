#pragma once

#include "core/team/sync.h"
#include "tests/support/desk.h"
#include "tests/support/postgresserver.h"

namespace earmark::test {

/// A desk that has joined a team.
class Member : public Desk
{
public:
    explicit Member(const QString &url);

    /// On one connection, until hangUp().
    SyncReport sync();
    void hangUp() { m_session.reset(); }
    /// Another.
    Session connect();
    TeamStanding standing();
    QList<RecordId> ids();

    /// Adds and reads an invoice whose number is `number` and whose total is 540.00.
    RecordId addInvoice(int number, const IntakeOptions &options = {});
    void set(RecordId id, const QString &field, const QString &text);
    QString value(RecordId id, const QString &field);

private:
    std::optional<Session> m_session;
};

/// A cluster with the roles olive, dana, lee and sam, and a team that olive has created.
class Team
{
public:
    explicit Team(const QStringList &settings = {"fsync=off"});

    /// Starts again, with an empty database in which only olive has a grant.
    void reset();
    Member &owner() { return *m_owner; }
    PostgresServer &server() { return m_server; }

    /// Gives the grant, and makes a new desk for its person.
    std::unique_ptr<Member> admit(const Grant &grant);
    void allow(const Grant &grant);

    /// Plain SQL, as a role. Gives the first column.
    Result<QStringList> ask(const QString &role, const QString &sql);
    int count(const QString &rows);
    std::unique_ptr<Postgres> connect(const QString &role);

private:
    PostgresServer m_server;
    std::unique_ptr<Member> m_owner;
};

QString invoiceText(int number);

} // namespace earmark::test
