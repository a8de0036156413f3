#include "core/pipeline/providersetup.h"

#include "core/providers/catalogue.h"
#include "core/providers/keyring.h"
#include "core/queue/lanepolicy.h"
#include "core/queue/policy.h"
#include "core/queue/report.h"
#include "core/store/jobstore.h"
#include "core/store/lanestore.h"
#include "core/store/providerstore.h"
#include "core/store/settingsstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

struct Setup
{
    Q_DECLARE_TR_FUNCTIONS(Setup)
};

template <class Act>
auto withProvider(Workspace &workspace, const QString &name, Act act)
{
    return workspace.database().write(
        [&] { return workspace.providers().find(name).and_then(act); }, Durability::Synced);
}

auto destination(const Provider &provider)
{
    return std::tie(provider.kind, provider.url, provider.region, provider.storage);
}

Result<> checkHoldsNothing(Workspace &workspace, const QString &name)
{
    if (workspace.providers().countRemoteJobs(name) == 0)
        return {};
    return fail(ErrorKind::Policy,
                Setup::tr("%1 still holds uploads or jobs of ours. Let the queue "
                          "delete them first, or remove it by force.")
                    .arg(name));
}

void liftPause(Workspace &workspace, const QString &name)
{
    const auto isPause = [&name](const QString &lane, const Hold &hold) {
        return lane == name && isStalled(hold);
    };
    if (workspace.jobs().release(isPause))
        workspace.jobs().endDelays(name);
}

void liftHolds(Workspace &workspace, const QString &name)
{
    workspace.jobs().release([&name](const QString &lane, const Hold &) { return lane == name; });
}

void restartTrial(Workspace &workspace, const QString &name)
{
    workspace.lanes().save(onTrialAgain(workspace.lanes().find(name)));
}

Result<> store(Workspace &workspace, const Provider &provider)
{
    ProviderStore providers = workspace.providers();
    const Provider old = providers.find(provider.name).value_or(provider);
    if (destination(old) != destination(provider)) {
        if (Result<> isFree = checkHoldsNothing(workspace, provider.name); !isFree)
            return isFree;
        for (const Approval &approval : providers.approvals(provider.name))
            providers.revoke(provider.name, approval.dataClass);
        liftHolds(workspace, provider.name);
    }
    if (destination(old) != destination(provider) || old.model != provider.model)
        restartTrial(workspace, provider.name);
    liftPause(workspace, provider.name);
    providers.save(provider);
    return {};
}

} // namespace

QString ProviderOverview::condition() const
{
    if (const QStringList warnings = warningsOf({lane, hold}); !warnings.isEmpty())
        return warnings.join(' ');
    if (approvals.isEmpty())
        return Setup::tr("Not approved, so nothing is sent to it.");
    return isOnTrial ? Setup::tr("On trial.") : Setup::tr("In use.");
}

QString describe(const DataTerms &terms)
{
    return Setup::tr("Retention: %1. Deletion: %2. Training: %3.")
        .arg(terms.retention, terms.deletion, terms.training);
}

Result<QList<ProviderOverview>> listProviders(Workspace &workspace)
{
    return workspace.database().read([&] {
        const Settings settings = workspace.settings().load();
        QList<ProviderOverview> overviews;
        for (const Provider &provider : workspace.providers().all()) {
            const Lane lane = workspace.lanes().find(provider.name);
            overviews.append({provider, workspace.providers().approvals(provider.name), lane,
                              workspace.jobs().holdOn(provider.name, workspace.now()),
                              !provider.isWebhook() && isOnTrial(lane, settings)});
        }
        return overviews;
    });
}

Result<> saveProvider(Workspace &workspace, Provider provider, const QString &key)
{
    provider.keyInKeyring |= !key.isEmpty();
    return completed(provider).and_then([&](const Provider &whole) {
        const Result<> kept = key.isEmpty() ? Result<>() : keyring::write(whole, key);
        return kept.and_then([&] {
            return workspace.database().write([&] { return store(workspace, whole); },
                                              Durability::Synced);
        });
    });
}

Result<> removeProvider(Workspace &workspace, const QString &name, bool abandonsRemoteJobs)
{
    const auto remove = [&](const Provider &provider) {
        return (abandonsRemoteJobs ? Result<>() : checkHoldsNothing(workspace, name))
            .transform([&] {
                workspace.providers().remove(name);
                liftHolds(workspace, name);
                restartTrial(workspace, name);
                return provider;
            });
    };
    return withProvider(workspace, name, remove).and_then([](const Provider &provider) {
        return provider.keyInKeyring ? keyring::remove(provider) : Result<>();
    });
}

Result<> approveProvider(Workspace &workspace, const QString &name, DataClass dataClass,
                         DataTerms terms)
{
    return withProvider(workspace, name, [&](const Provider &provider) {
        const DataTerms published = publishedTerms(provider);
        for (const auto term :
             {&DataTerms::retention, &DataTerms::deletion, &DataTerms::training}) {
            if ((terms.*term).isEmpty())
                terms.*term = published.*term;
        }
        workspace.providers().approve({name, dataClass, provider.region, terms, workspace.now()});
        return Result<>();
    });
}

Result<> revokeApproval(Workspace &workspace, const QString &name, DataClass dataClass)
{
    return withProvider(workspace, name, [&](const Provider &) -> Result<> {
        if (workspace.providers().revoke(name, dataClass))
            return {};
        return fail(ErrorKind::Input,
                    Setup::tr("%1 is not approved for %2 data.").arg(name, nameOf(dataClass)));
    });
}

Result<> resumeProvider(Workspace &workspace, const QString &name)
{
    return withProvider(workspace, name, [&](const Provider &) {
        liftPause(workspace, name);
        if (!workspace.lanes().find(name).rollback.isEmpty())
            restartTrial(workspace, name);
        return Result<>();
    });
}

Result<> rollBackProvider(Workspace &workspace, const QString &name, const QString &reason)
{
    return withProvider(workspace, name, [&](const Provider &) {
        Lane lane = workspace.lanes().find(name);
        lane.rollback = reason;
        workspace.lanes().save(lane);
        return Result<>();
    });
}

} // namespace earmark
