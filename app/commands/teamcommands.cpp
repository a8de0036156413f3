#include "app/commands/invocation.h"
#include "app/commands/recordprinting.h"
#include "core/review/records.h"
#include "core/team/membership.h"
#include "core/team/rules.h"
#include "core/team/sync.h"

#include <QTextStream>

namespace earmark {
namespace {

constexpr QLatin1StringView Every("all");

/// `work` takes the Session, and returns a Result.
template <class Work>
Exit online(Invocation &call, Work work)
{
    return call.inWorkspace([&](Workspace &workspace) {
        return openSession(workspace).and_then([&](Session session) { return work(session); });
    });
}

QJsonObject toJson(const TeamStanding &standing)
{
    QJsonObject kept;
    for (const auto &[id, why] : standing.kept.asKeyValueRange())
        kept.insert(id.toString(QUuid::WithoutBraces), nameOf(why));
    return {{"url", standing.membership->address},
            {"person", standing.membership->person},
            {"waiting", standing.waiting},
            {"kept", kept}};
}

QString describeKept(const TeamStanding &standing)
{
    QStringList lines;
    for (const auto &[id, why] : standing.kept.asKeyValueRange()) {
        lines << (why == Kept::DoesNotFit
                      ? Command::tr("%1 stays here: it may not fit its form. Refile it, or confirm "
                                    "the form with “earmark team share”.")
                      : Command::tr("%1 stays here: you have no grant to its tenant and class."))
                     .arg(id.toString(QUuid::WithoutBraces));
    }
    lines.sort();
    return lines.join(u'\n');
}

/// Prints `summary`, or as JSON the standing with `extra`'s keys.
Result<> printStanding(Invocation &call, Workspace &workspace, const QString &summary = {},
                       const QJsonObject &extra = {})
{
    return loadStanding(workspace).transform([&](const TeamStanding &standing) {
        QJsonObject json = standing.membership ? toJson(standing) : QJsonObject{{"url", {}}};
        for (const auto &[key, value] : extra.asKeyValueRange())
            json.insert(key.toString(), value);
        if (call.wantsJson()) {
            call.printJson(json);
        } else if (!standing.membership) {
            call.print(Command::tr("This workspace is in no team."));
        } else {
            const QString who = Command::tr("You are %1 at %2.")
                                    .arg(standing.membership->person, standing.membership->address);
            call.print((summary.isEmpty() ? who : summary) + u' '
                       + Command::tr("Waiting to be sent: %1.").arg(standing.waiting));
            if (!standing.kept.isEmpty())
                call.print(describeKept(standing));
        }
    });
}

Exit join(Invocation &call)
{
    const QString password = call.has("password-stdin") ? QTextStream(stdin).readLine() : QString();
    return call.inWorkspace([&](Workspace &workspace) {
        return joinTeam(workspace, call.arguments().first(), password)
            .and_then([&](const Membership &) {
                call.announceQueue();
                return printStanding(call, workspace);
            });
    });
}

Exit leave(Invocation &call)
{
    return call.inWorkspace([&](Workspace &workspace) {
        return leaveTeam(workspace).transform([&call] { call.announceQueue(); });
    });
}

Exit status(Invocation &call)
{
    return call.inWorkspace(
        [&call](Workspace &workspace) { return printStanding(call, workspace); });
}

Exit syncOnce(Invocation &call)
{
    return online(call, [&call](Session &session) {
        session.recordsChanged = [&call](const QList<RecordId> &ids) { call.announce(ids); };
        session.listsChanged = [&call] { call.announceQueue(); };
        return sync(session).and_then([&](bool) {
            if (session.grants.isEmpty()) {
                Invocation::note(Command::tr("%1 has no grants. Ask the team's owner for some.")
                                     .arg(session.membership.person));
            }
            const auto [sent, received] = session.report;
            return printStanding(call, session.workspace,
                                 Command::tr("Sent: %1. Received: %2.").arg(sent).arg(received),
                                 {{"sent", sent}, {"received", received}});
        });
    });
}

Result<Grant> readGrant(const Invocation &call)
{
    const QString dataClass = call.arguments().value(1, Every);
    Grant grant{.person = call.arguments().first(), .dataClass = fromName<DataClass>(dataClass)};
    if (!grant.dataClass && dataClass != Every)
        return fail(ErrorKind::Input,
                    Command::tr("CLASS is finance, hiring, catalog, general or all."));
    if (call.has("tenant"))
        grant.tenant = call.value("tenant").trimmed();
    return grant;
}

Exit grantOne(Invocation &call)
{
    Result<Grant> given = readGrant(call);
    const std::optional<Duty> duty = fromName<Duty>(call.value("as"));
    if (!given)
        return call.misuse(given.error().message);
    if (!duty)
        return call.misuse(Command::tr("--as takes reviewer, lead or worker."));
    if (call.has("tenant") && call.has("all-tenants"))
        return call.misuse(Command::tr("Give either --tenant or --all-tenants."));
    given->duty = *duty;
    if (!call.has("all-tenants"))
        given->tenant = given->tenant.value_or(DefaultTenant);
    return online(call, [&given](Session &session) { return grant(session, *given); });
}

Exit revokeSome(Invocation &call)
{
    const Result<Grant> given = readGrant(call);
    if (!given)
        return call.misuse(given.error().message);
    return online(call, [&given](Session &session) { return revoke(session, *given); });
}

Exit listGrants(Invocation &call)
{
    const auto cellsOf = [](const Grant &one) {
        return QJsonArray{one.person, one.tenant.value_or("*"),
                          one.dataClass.transform(nameOf<DataClass>).value_or("*"),
                          nameOf(one.duty)};
    };
    return online(call, [&](Session &session) {
        return loadRoster(session).transform([&](const Roster &roster) {
            call.printTable({"person", "tenant", "class", "duty"}, roster.grants, cellsOf);
        });
    });
}

Exit listDesks(Invocation &call)
{
    const auto cellsOf = [](const TeamDesk &desk) {
        return QJsonArray{desk.id.toString(QUuid::WithoutBraces), desk.person, desk.machine};
    };
    return online(call, [&](Session &session) {
        return loadRoster(session).transform([&](const Roster &roster) {
            call.printTable({"id", "person", "machine"}, roster.desks, cellsOf);
        });
    });
}

Exit dismiss(Invocation &call)
{
    const QUuid desk(call.arguments().first());
    if (desk.isNull())
        return call.misuse(Command::tr("DESK is a whole id, as an erasure's receipt gives it."));
    return online(call, [desk](Session &session) { return dismissDesk(session, desk); });
}

Exit requireSecondApprover(Invocation &call)
{
    const QString given = call.arguments().first();
    const std::optional<Decimal> amount = Decimal::fromString(given);
    if (!amount && given != "off")
        return call.misuse(Command::tr("AMOUNT is a number such as 5000.00, or “off”."));
    return online(call, [&](Session &session) {
        return setApprovalLimit(session, call.value("tenant").trimmed(), amount);
    });
}

Exit share(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return resolveRecordId(workspace, call.arguments().first()).and_then([&](RecordId id) {
            return confirmForm(workspace, id).transform([&] { call.announce({id}); });
        });
    });
}

Exit handOver(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return handToWorkers(workspace).and_then([&](const QList<RecordId> &ids) {
            call.announce(ids);
            return printRecords(call, workspace, ids, Detail::Line);
        });
    });
}

} // namespace

QList<Command> teamCommands()
{
    const QString oneTenant = Command::tr("The tenant.");
    return {
        {"team join",
         "URL",
         Command::tr("Join the team in a PostgreSQL database, or create it there."),
         {{"password-stdin", Command::tr("Read the password from standard input.")}},
         join},
        {"sync", {}, Command::tr("Exchange changes with the team now."), {}, syncOnce},
        {"team status", {}, Command::tr("Show what has yet to be sent to the team."), {}, status},
        {"team grant",
         "PERSON CLASS",
         Command::tr("Let a role work on finance, hiring, catalog, general or all."),
         {{"tenant", oneTenant, "name", DefaultTenant},
          {"all-tenants", Command::tr("Every tenant, now and later.")},
          {"as", Command::tr("reviewer; lead, to read scorecards; or worker."), "duty",
           "reviewer"}},
         grantOne},
        {"team revoke",
         "PERSON [CLASS]",
         Command::tr("Take back a role's grants, or some of them."),
         {{"tenant", oneTenant, "name"}},
         revokeSome},
        {"team grants", {}, Command::tr("List who may work on what."), {}, listGrants},
        {"team approval",
         "AMOUNT",
         Command::tr("Require a second approver above an amount, or “off”."),
         {{"tenant", oneTenant, "name", DefaultTenant}},
         requireSecondApprover},
        {"team share",
         "ID",
         Command::tr("Confirm a record's form, so that it is sent."),
         {},
         share},
        {"team hand-over",
         {},
         Command::tr("Give the workers what waits to be heard."),
         {},
         handOver},
        {"team desks",
         {},
         Command::tr("List the desks that an erasure must reach."),
         {},
         listDesks},
        {"team dismiss", "DESK", Command::tr("Stop waiting for a desk that is gone."), {}, dismiss},
        {"team leave", {}, Command::tr("Stop syncing, and keep what is here."), {}, leave},
    };
}

} // namespace earmark
