#include "app/commands/invocation.h"
#include "app/commands/namedoptions.h"
#include "app/commands/statusformats.h"
#include "core/model/isotime.h"
#include "core/model/jsonarray.h"
#include "core/pipeline/providercheck.h"
#include "core/pipeline/providersetup.h"
#include "core/providers/catalogue.h"

namespace earmark {
namespace {

QJsonObject toJson(const ProviderOverview &overview)
{
    QJsonArray approvals;
    for (const Approval &approval : overview.approvals) {
        approvals.append(QJsonObject{{"data_class", nameOf(approval.dataClass)},
                                     {"region", approval.region},
                                     {"retention", approval.terms.retention},
                                     {"deletion", approval.terms.deletion},
                                     {"training", approval.terms.training},
                                     {"approved_at", isoTime(approval.approved)}});
    }
    const Provider &provider = overview.provider;
    return {{"name", provider.name},
            {"kind", nameOf(provider.kind)},
            {"url", provider.url.toString()},
            {"model", provider.model},
            {"region", provider.region},
            {"storage", provider.storage},
            {"key_env", provider.keyVariable},
            {"key_in_keyring", provider.keyInKeyring},
            {"tenant", provider.tenant},
            {"concurrency", provider.concurrency},
            {"condition", overview.condition()},
            {"hold", holdJson(overview.hold)},
            {"on_trial", overview.isOnTrial},
            {"rolled_back", !overview.lane.rollback.isEmpty()},
            {"approvals", approvals}};
}

void print(Invocation &call, const ProviderOverview &overview)
{
    const Provider &provider = overview.provider;
    call.print(
        QStringList{provider.name, nameOf(provider.kind), provider.url.toString(), provider.model}
            .join("  ")
            .trimmed());
    call.print("  " + overview.condition());
    for (const Approval &approval : overview.approvals) {
        call.print("  "
                   + Command::tr("Approved for %1. %2")
                         .arg(nameOf(approval.dataClass), describe(approval.terms)));
    }
}

Exit list(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return listProviders(workspace).transform(
            [&call](const QList<ProviderOverview> &overviews) {
                if (call.wantsJson())
                    call.printJson(arrayOf(overviews, toJson));
                else
                    std::ranges::for_each(overviews, std::bind_front(print, std::ref(call)));
            });
    });
}

/// Acts on the provider that the first argument names, and then shows it.
Exit change(Invocation &call, const std::function<Result<>(Workspace &, const QString &name)> &act)
{
    const QString name = call.arguments().first();
    const auto show = [&](const QList<ProviderOverview> &overviews) {
        call.announceQueue();
        const auto found = std::ranges::find(
            overviews, name, [](const auto &overview) { return overview.provider.name; });
        if (call.wantsJson())
            call.printJson(found == overviews.end() ? QJsonObject() : toJson(*found));
        else if (found != overviews.end())
            print(call, *found);
    };
    return call.inWorkspace([&](Workspace &workspace) {
        return act(workspace, name)
            .and_then([&] { return listProviders(workspace); })
            .transform(show);
    });
}

Result<Provider> readProvider(const Invocation &call)
{
    if (!call.has("kind"))
        return fail(ErrorKind::Input, Command::tr("--kind is missing."));
    if (call.has("key-env") && call.has("key-stdin"))
        return fail(ErrorKind::Input, Command::tr("Give either --key-env or --key-stdin."));
    // An empty one, as from an unset variable, must not mean the vendor's own address.
    if (call.has("url") && call.value("url").trimmed().isEmpty())
        return fail(ErrorKind::Input, Command::tr("The URL is empty."));
    if (call.has("tenant") && call.value("tenant").trimmed().isEmpty())
        return fail(ErrorKind::Input, Command::tr("A tenant needs a name."));
    const Result<std::optional<Decimal>> price = readPrice(call.value("price"));
    if (!price)
        return std::unexpected(price.error());

    return oneOf<ProviderKind>(call.value("kind")).and_then([&](ProviderKind kind) {
        return completed({.name = call.arguments().first(),
                          .kind = kind,
                          .url = QUrl(call.value("url").trimmed()),
                          .model = call.value("model"),
                          .region = call.value("region"),
                          .storage = call.value("storage"),
                          .keyVariable = call.value("key-env"),
                          .keyInKeyring = call.has("key-stdin"),
                          .allowsPlainHttp = call.has("allow-plain-http"),
                          .concurrency = call.value("concurrency").toInt(),
                          .timeout = std::chrono::seconds(call.value("timeout").toInt()),
                          .dollarsPerHour = *price,
                          .tenant = call.value("tenant").trimmed()});
    });
}

Exit add(Invocation &call)
{
    const Result<Provider> provider = readProvider(call);
    if (!provider)
        return call.misuse(provider.error().message);
    const QString key =
        provider->keyInKeyring ? QTextStream(stdin).read(1 << 16).trimmed() : QString();
    if (provider->keyInKeyring && key.isEmpty())
        return call.misuse(Command::tr("There was no key on standard input."));
    return change(call, [&](Workspace &workspace, const QString &) {
        return saveProvider(workspace, *provider, key);
    });
}

Exit approve(Invocation &call)
{
    const Result<DataClass> dataClass = oneOf<DataClass>(call.arguments().last());
    if (!dataClass)
        return call.misuse(dataClass.error().message);
    const DataTerms terms{call.value("retention"), call.value("deletion"), call.value("training")};
    return change(call, std::bind_back(approveProvider, *dataClass, terms));
}

Exit revoke(Invocation &call)
{
    const Result<DataClass> dataClass = oneOf<DataClass>(call.arguments().last());
    return dataClass ? change(call, std::bind_back(revokeApproval, *dataClass))
                     : call.misuse(dataClass.error().message);
}

Exit test(Invocation &call)
{
    return change(call, [](Workspace &workspace, const QString &name) {
        return checkProvider(workspace, name).transform([] {
            Invocation::note(Command::tr("It answered, and took the key."));
        });
    });
}

QList<QCommandLineOption> addOptions()
{
    const Provider usual;
    return {
        {"kind", Command::tr("One of %1.").arg(namesOf<ProviderKind>()), "kind"},
        {"url", Command::tr("Its address, if not the vendor's own."), "url"},
        {"model", Command::tr("The model to ask for."), "model"},
        {"region", Command::tr("Where it processes data, such as eu."), "region"},
        {"storage", Command::tr("For job APIs: a bucket's name, or an Azure container's URL."),
         "place"},
        {"key-env", Command::tr("The environment variable that holds the key."), "variable"},
        {"key-stdin", Command::tr("Read the key from standard input into the system keyring.")},
        {"allow-plain-http", Command::tr("Allow plain HTTP beyond this machine.")},
        {"concurrency", Command::tr("The most calls at once (default: %1).").arg(usual.concurrency),
         "number", QString::number(usual.concurrency)},
        {"timeout", Command::tr("How long it may be silent, beyond the audio's length."), "seconds",
         QString::number(toSeconds(usual.timeout))},
        {"price", Command::tr("US dollars for an hour of audio, for estimates."), "dollars"},
        {"tenant", Command::tr("For a webhook: only this tenant's records."), "name"},
    };
}

} // namespace

QList<Command> providerCommands()
{
    return {
        {"providers add", "NAME", Command::tr("Add a provider, or change one."), addOptions(), add},
        {"providers list", {}, Command::tr("List the providers and their approvals."), {}, list},
        {"providers test", "NAME", Command::tr("Check a provider's address and key."), {}, test},
        {"providers approve",
         "NAME DATA_CLASS",
         Command::tr("Let data go to a provider: %1.").arg(namesOf<DataClass>()),
         {{"retention", Command::tr("How long it keeps data, by your contract."), "terms"},
          {"deletion", Command::tr("How data is deleted."), "terms"},
          {"training", Command::tr("Whether it trains on data."), "terms"}},
         approve},
        {"providers revoke", "NAME DATA_CLASS", Command::tr("Withdraw an approval."), {}, revoke},
        {"providers resume",
         "NAME",
         Command::tr("Lift a provider's pause or rollback."),
         {},
         std::bind_back(change, resumeProvider)},
        {"providers rollback",
         "NAME",
         Command::tr("Send new recordings to the previous provider."),
         {},
         std::bind_back(change,
                        std::bind_back(rollBackProvider, Command::tr("A person asked for it.")))},
        {"providers remove",
         "NAME",
         Command::tr("Remove a provider."),
         {{"force", Command::tr("Even if it still holds uploads or jobs, which then stay there.")}},
         [](Invocation &call) {
             return change(call, std::bind_back(removeProvider, call.has("force")));
         }},
    };
}

} // namespace earmark
