#include "app/commands/downloadnotes.h"
#include "app/commands/interrupts.h"
#include "core/speech/modellibrary.h"

namespace earmark {
namespace {

void printModels(Invocation &call, const QList<Model> &models)
{
    call.printTable({"name", "state", "bytes", "repository"}, models, [](const Model &model) {
        const ModelLibrary library(ModelLibrary::defaultFolder(), model.files);
        return QJsonArray{model.name, nameOf(library.state()), model.bytes(), model.repository};
    });
}

Exit list(Invocation &call)
{
    printModels(call, modelCatalogue());
    return Exit::Done;
}

Exit fetch(Invocation &call)
{
    QList<Model> models = modelCatalogue();
    const QStringList names = call.arguments();
    for (const QString &name : names) {
        if (!std::ranges::contains(models, name, &Model::name))
            return call.misuse(Command::tr("There is no model named “%1”.").arg(name));
    }
    models.removeIf([&](const Model &model) {
        return !call.has("all")
               && (names.isEmpty() ? model.isOptional : !names.contains(model.name));
    });

    ModelLibrary library(ModelLibrary::defaultFolder(), filesOf(models));
    QObject::connect(&library, &ModelLibrary::downloadProgress, &library, DownloadNotes());
    Result<> outcome =
        fail(ErrorKind::Policy, Command::tr("The download was stopped. It can be resumed."));
    library.require().then(&library, [&outcome](const Result<> &result) {
        outcome = result;
        QMetaObject::invokeMethod(qApp, &QCoreApplication::quit, Qt::QueuedConnection);
    });
    quitOnInterrupt();
    QCoreApplication::exec();
    printModels(call, models);
    return outcome ? Exit::Done : Invocation::fail(outcome.error());
}

Exit verify(Invocation &call)
{
    const Result<> outcome =
        ModelLibrary(ModelLibrary::defaultFolder(), filesOf(modelCatalogue())).verify();
    list(call);
    return outcome ? Exit::Done : Invocation::fail(outcome.error());
}

Exit import(Invocation &call)
{
    const Result<qsizetype> copied =
        ModelLibrary(ModelLibrary::defaultFolder(), filesOf(modelCatalogue()))
            .importFrom(call.arguments().first());
    if (!copied)
        return Invocation::fail(copied.error());
    Invocation::note(Command::tr("Files copied: %1").arg(*copied));
    return list(call);
}

} // namespace

QList<Command> modelCommands()
{
    return {
        {"models", {}, Command::tr("List the models, and which are on this device."), {}, list},
        {"models list", {}, Command::tr("The same."), {}, list},
        {"models fetch",
         "[NAME...]",
         Command::tr("Download models now. With no name, those for everyday work."),
         {{"all", Command::tr("Every model, Whisper small too.")}},
         fetch},
        {"models verify", {}, Command::tr("Check every model's files by their hash."), {}, verify},
        {"models import",
         "FOLDER",
         Command::tr("Copy models in from a folder, for a desk that is never online."),
         {},
         import},
    };
}

} // namespace earmark
