#include "tests/support/team.h"

#include "core/review/records.h"
#include "core/team/address.h"
#include "core/team/membership.h"
#include "core/team/rules.h"

namespace earmark::test {

Member::Member(const QString &url)
{
    must(joinTeam(workspace(), url));
}

SyncReport Member::sync()
{
    if (!m_session)
        m_session.emplace(connect());
    must(earmark::sync(*m_session));
    return std::exchange(m_session->report, {});
}

Session Member::connect()
{
    return must(openSession(workspace()));
}

TeamStanding Member::standing()
{
    return must(loadStanding(workspace()));
}

QList<RecordId> Member::ids()
{
    QList<RecordId> all;
    for (const RecordSummary &summary : must(loadSummaries(workspace())))
        all.append(summary.recording.id);
    std::ranges::sort(all);
    return all;
}

RecordId Member::addInvoice(int number, const IntakeOptions &options)
{
    return extract(invoiceText(number), options);
}

void Member::set(RecordId id, const QString &field, const QString &text)
{
    must(reviewer(id).type({field}, text));
}

QString Member::value(RecordId id, const QString &field)
{
    return textOf(record(id).sheet.fields.value(field));
}

Team::Team(const QStringList &settings)
    : m_server(settings)
{
    for (const char *role : {"olive", "dana", "lee", "sam"})
        m_server.createRole(role);
    m_server.createDatabase("olive");
}

void Team::reset()
{
    must(ask("olive", "DROP SCHEMA IF EXISTS earmark CASCADE"));
    m_owner = std::make_unique<Member>(m_server.url("olive"));
}

std::unique_ptr<Member> Team::admit(const Grant &grant)
{
    allow(grant);
    return std::make_unique<Member>(m_server.url(grant.person));
}

void Team::allow(const Grant &grant)
{
    Session session = m_owner->connect();
    must(earmark::grant(session, grant));
}

Result<QStringList> Team::ask(const QString &role, const QString &sql)
{
    const std::unique_ptr<Postgres> server = connect(role);
    return server->run([&] { return server->values<QString>(qPrintable(sql)); });
}

int Team::count(const QString &rows)
{
    return must(ask(PostgresServer::Superuser, "SELECT count(*) FROM earmark." + rows))
        .first()
        .toInt();
}

std::unique_ptr<Postgres> Team::connect(const QString &role)
{
    return must(Address{m_server.url(role)}.options().and_then(Postgres::connect));
}

QString invoiceText(int number)
{
    return QString(
               "This is an invoice from Harrow Glassworks, invoice number HG-%1, dated June 3rd. "
               "The subtotal is $450, tax is $90, and the total is $540.")
        .arg(number);
}

} // namespace earmark::test
