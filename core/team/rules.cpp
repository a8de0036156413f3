#include "core/team/rules.h"

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

Grant readGrant(const Postgres::Row &row)
{
    return {row.get<QString>("person"), row.get<std::optional<QString>>("tenant"),
            row.get<std::optional<DataClass>>("data_class"), row.get<Duty>("duty")};
}

TeamDesk readDesk(const Postgres::Row &row)
{
    return {row.get<QUuid>("id"), row.get<QString>("person"), row.get<QString>("machine")};
}

/// Runs a statement that must return a row, and has every desk and worker look again.
template <class... Args>
Result<> change(Session &session, const QString &complaint, const char *sql, const Args &...args)
{
    Postgres &server = *session.server;
    return server
        .transact([&] {
            server.execute(
                "SELECT pg_notify('earmark_desks', ''), pg_notify('earmark_workers', '')");
            return server.value<bool>(sql, args...);
        })
        .transform_error([](Error error) {
            if (error.kind == ErrorKind::Policy)
                error.message = Text::tr("Only the role that created the team can do that.");
            return error;
        })
        .and_then([&](bool wasDone) -> Result<> {
            if (wasDone)
                return {};
            return fail(ErrorKind::Input, complaint);
        });
}

} // namespace

Result<Roster> loadRoster(Session &session)
{
    Postgres &server = *session.server;
    return server.run([&] {
        return Roster{server.value<bool>("SELECT earmark.is_owner()"),
                      server.select(readGrant, "SELECT * FROM earmark.grants ORDER BY 1, 2, 3"),
                      server.select(readDesk, "SELECT * FROM earmark.desks ORDER BY 2, 3"),
                      listApprovalLimits(server)};
    });
}

Result<QList<Grant>> loadGrants(Session &session)
{
    return session.server->run([&] {
        return session.server->select(readGrant, "SELECT * FROM earmark.my_grants ORDER BY 2, 3");
    });
}

QMap<QString, Decimal> listApprovalLimits(Postgres &server)
{
    const auto read = [](const Postgres::Row &row) {
        return std::pair(row.get<QString>("tenant"), row.get<Decimal>("amount"));
    };
    QMap<QString, Decimal> limits;
    for (const auto &[tenant, amount] :
         server.select(read, "SELECT * FROM earmark.approval_limits"))
        limits[tenant] = amount;
    return limits;
}

Result<> grant(Session &session, const Grant &grant)
{
    return change(
        session,
        Text::tr("PostgreSQL has no role “%1”. Create it first, with createuser.")
            .arg(grant.person),
        "INSERT INTO earmark.grants SELECT rolname, $2, $3, $4 FROM pg_roles WHERE rolname = $1 "
        "ON CONFLICT (person, tenant, data_class) DO UPDATE SET duty = $4 RETURNING true",
        grant.person, grant.tenant, grant.dataClass, grant.duty);
}

Result<> revoke(Session &session, const Grant &grant)
{
    return change(
        session,
        Text::tr("%1 has no such grant. A wider one has to be revoked whole.").arg(grant.person),
        "DELETE FROM earmark.grants WHERE person = $1 "
        "AND ($2::text IS NULL OR tenant = $2) "
        "AND ($3::text IS NULL OR data_class = $3) RETURNING true",
        grant.person, grant.tenant, grant.dataClass);
}

Result<> setApprovalLimit(Session &session, const QString &tenant, std::optional<Decimal> amount)
{
    if (!amount) {
        return change(session, Text::tr("%1 has no such rule.").arg(tenant),
                      "DELETE FROM earmark.approval_limits WHERE tenant = $1 RETURNING true",
                      tenant);
    }
    return change(session, Text::tr("The amount cannot be negative."),
                  "INSERT INTO earmark.approval_limits SELECT $1, $2::numeric WHERE $2 >= 0 "
                  "ON CONFLICT (tenant) DO UPDATE SET amount = $2 RETURNING true",
                  tenant, *amount);
}

Result<> dismissDesk(Session &session, QUuid desk)
{
    return change(session, Text::tr("There is no such desk that you may dismiss."),
                  "SELECT earmark.dismiss($1)", desk);
}

} // namespace earmark
