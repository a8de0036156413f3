#include "core/queue/routing.h"

#include "core/store/lanestore.h"
#include "core/store/providerstore.h"
#include "core/store/recordingstore.h"
#include "core/store/settingsstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

struct Routing
{
    Q_DECLARE_TR_FUNCTIONS(Routing)
};

bool canStandIn(Workspace &workspace, const Provider &provider, Stage stage, DataClass dataClass)
{
    return workspace.providers().namesFor(stage).contains(provider.name)
           && workspace.providers().isApproved(provider.name, dataClass)
           && workspace.lanes().find(provider.name).rollback.isEmpty();
}

QString predecessor(Workspace &workspace, const QString &engine, Stage stage, DataClass dataClass)
{
    QString found = OnDevice;
    for (const Provider &provider : workspace.providers().all()) {
        if (provider.name == engine)
            break;
        if (canStandIn(workspace, provider, stage, dataClass))
            found = provider.name;
    }
    return found;
}

Route pastRollback(Workspace &workspace, const QString &engine, Stage stage, DataClass dataClass)
{
    const QString rollback = workspace.lanes().find(engine).rollback;
    if (rollback.isEmpty())
        return {engine};
    const QString instead = predecessor(workspace, engine, stage, dataClass);
    return {instead,
            Routing::tr("%1 was rolled back. %2 New recordings go to %3 until you resume it.")
                .arg(engine, rollback, instead)};
}

} // namespace

Result<> checkEngine(Workspace &workspace, const QString &engine)
{
    if (isOnDevice(engine))
        return {};
    return workspace.providers().find(engine).and_then([&](const Provider &provider) -> Result<> {
        if (provider.hearsSpeech())
            return {};
        return fail(
            ErrorKind::Input,
            Routing::tr("%1 is not a speech provider, so it cannot transcribe.").arg(engine));
    });
}

Result<> checkExtractor(Workspace &workspace, const QString &extractor)
{
    if (extractor == OnDevice)
        return {};
    return workspace.providers().find(extractor).and_then([&](const Provider &found) -> Result<> {
        if (found.isLanguageModel())
            return {};
        return fail(
            ErrorKind::Input,
            Routing::tr("%1 is not a language model, and cannot read the fields.").arg(extractor));
    });
}

Route routeFor(Workspace &workspace, const QString &engine, DataClass dataClass)
{
    if (engine == OnDevice && workspace.settings().load().hearsCarefully)
        return {CarefulEngine};
    return pastRollback(workspace, engine, Stage::Transcribe, dataClass);
}

Route routeForText(Workspace &workspace, const QString &extractor, DataClass dataClass)
{
    return pastRollback(workspace, extractor, Stage::Extract, dataClass);
}

std::optional<QString> nextProviderFor(Workspace &workspace, const Job &job)
{
    if (isErrand(job.stage) || !isProviderLane(job.lane))
        return std::nullopt;
    const Result<Recording> recording = workspace.recordings().find(job.record);
    const Result<StoredForm> form = recording.and_then(
        [&](const Recording &found) { return workspace.forms().newest(found.formId); });
    if (!form)
        return std::nullopt;

    // They stand in a ring that begins with the one that was asked for.
    QList<Provider> ring = workspace.providers().all();
    const QString &asked =
        job.stage == Stage::Transcribe ? recording->engine : recording->extractor;
    std::ranges::rotate(ring, std::ranges::find(ring, asked, &Provider::name));
    const auto current = std::ranges::find(ring, job.lane, &Provider::name);
    for (const Provider &provider :
         std::ranges::subrange(current, ring.end()) | std::views::drop(1)) {
        if (canStandIn(workspace, provider, job.stage, form->form->dataClass))
            return provider.name;
    }
    return std::nullopt;
}

} // namespace earmark
