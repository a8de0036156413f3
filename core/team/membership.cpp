#include "core/team/membership.h"

#include "core/providers/keyring.h"
#include "core/store/teamstore.h"
#include "core/store/workspace.h"
#include "core/team/address.h"
#include "core/team/session.h"

#include <QResource>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Membership)
};

constexpr int Format = 1;

keyring::Slot slotOf(const QString &url)
{
    return {"team", url};
}

Result<Address> addressOf(const Membership &membership)
{
    if (!membership.passwordInKeyring)
        return Address{membership.address};
    return keyring::read(slotOf(membership.address))
        .transform([&](const QString &password) { return Address{membership.address, password}; })
        .transform_error([](Error error) {
            error.message = Text::tr("The team's password cannot be read from the system keyring. "
                                     "Unlock it, or join the team again.");
            return error;
        });
}

Result<> keepPassword(const Address &address)
{
    return keyring::write(slotOf(address.url), address.password).transform_error([](Error error) {
        error.message = Text::tr("The password cannot be put in the system keyring. Unlock it, or "
                                 "leave the password out and give it in PGPASSWORD or ~/.pgpass.");
        return error;
    });
}

Result<std::unique_ptr<Postgres>> connectTo(const Address &address)
{
    return address.options().and_then(Postgres::connect);
}

Result<> checkFormat(Postgres &server)
{
    const auto ask = [&server] {
        server.execute("SET jit = off"); // The policies look costly enough to compile, and are not.
        return server.value<int>("SELECT format FROM earmark.team");
    };
    return server.run(ask).and_then([](int format) -> Result<> {
        if (format == Format)
            return {};
        return fail(ErrorKind::Client, Text::tr("The team's database was made by a newer "
                                                "Earmark. Upgrade to use it."));
    });
}

Result<> createSchemaIfAbsent(Postgres &server)
{
    return server.transact([&] {
        // Several desks may be the first at once.
        server.execute("SELECT pg_advisory_xact_lock(hashtext('earmark'))");
        if (server.value<bool>("SELECT true FROM pg_namespace WHERE nspname = 'earmark'"))
            return;
        for (const char *script : {":/team/schema.sql", ":/team/functions.sql"})
            server.executeScript(QResource(script).uncompressedData());
    });
}

/// Its review log is one person's, and its records are those that they may see.
Result<> checkPerson(Workspace &workspace, const QString &person)
{
    return workspace.database().read([&]() -> Result<> {
        const QString earlier = workspace.team().person().value_or(person);
        if (earlier == person)
            return {};
        return fail(ErrorKind::Policy,
                    Text::tr("This workspace is %1's. Use another one to join as %2.")
                        .arg(earlier, person));
    });
}

Result<Membership> joinAt(Workspace &workspace, const Address &address, Postgres &server)
{
    Membership membership{.address = address.url,
                          .passwordInKeyring = server.usedPassword() && !address.password.isEmpty(),
                          .desk = QUuid::createUuid()};
    return server.run([&] { membership.person = server.value<QString>("SELECT session_user"); })
        .and_then([&] { return checkPerson(workspace, membership.person); })
        .and_then([&] { return membership.passwordInKeyring ? keepPassword(address) : Result<>(); })
        .and_then([&] { return createSchemaIfAbsent(server); })
        .and_then([&] { return checkFormat(server); })
        .and_then([&] {
            const auto join = [&] {
                workspace.team().join(membership);
                return workspace.team().membership().value_or(membership);
            };
            return workspace.database().write(join, Durability::Synced);
        });
}

Result<Membership> loadMembership(Workspace &workspace)
{
    return workspace.database().read([&] { return workspace.team().requireMembership(); });
}

} // namespace

Result<Membership> joinTeam(Workspace &workspace, const QString &url, const QString &password)
{
    return Address::parse(url).and_then([&](Address address) {
        if (!password.isEmpty())
            address.password = password;
        return connectTo(address).and_then([&](const std::unique_ptr<Postgres> &server) {
            return joinAt(workspace, address, *server);
        });
    });
}

Result<> leaveTeam(Workspace &workspace)
{
    return loadMembership(workspace).and_then([&](const Membership &membership) {
        // If this fails, erasures wait for the desk until the team's owner dismisses it.
        std::ignore = openSession(workspace).and_then([&](const Session &session) {
            return session.server->run(
                [&] { session.server->execute("SELECT earmark.dismiss($1)", membership.desk); });
        });
        if (membership.passwordInKeyring)
            std::ignore = keyring::remove(slotOf(membership.address));
        return workspace.database().write([&] { workspace.team().leave(); }, Durability::Synced);
    });
}

Result<Session> openSession(Workspace &workspace)
{
    return loadMembership(workspace).and_then([&](const Membership &membership) {
        return addressOf(membership).and_then(connectTo).and_then([&](auto server) {
            return checkFormat(*server).transform(
                [&] { return Session{workspace, std::move(server), membership}; });
        });
    });
}

bool Session::isGranted(const std::optional<QString> &tenant, DataClass dataClass) const
{
    return std::ranges::any_of(grants, [&](const Grant &grant) {
        return (!tenant || !grant.tenant || grant.tenant == tenant)
               && grant.dataClass.value_or(dataClass) == dataClass;
    });
}

} // namespace earmark
