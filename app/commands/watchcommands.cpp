#include "app/commands/intakeoptions.h"
#include "app/commands/invocation.h"
#include "core/watch/watchedfolders.h"

namespace earmark {
namespace {

/// The options of `add` that a folder does not keep.
QStringList optionsOfOneAddition()
{
    return {"recorded", "description", "bulk", "team"};
}

Result<> printFolders(Invocation &call, Workspace &workspace)
{
    return loadWatchedFolders(workspace).transform([&call](const QList<WatchedFolder> &folders) {
        call.printTable({"folder", "form", "tenant", "engine", "extractor", "locale", "trouble"},
                        folders, [](const WatchedFolder &folder) {
                            return QJsonArray{
                                folder.path,
                                folder.formId,
                                folder.tenant,
                                folder.engine,
                                folder.extractor,
                                folder.locale ? folder.locale->name(QLocale::TagSeparator::Dash)
                                              : QJsonValue(),
                                folder.trouble.isEmpty() ? QJsonValue() : folder.trouble};
                        });
    });
}

Exit list(Invocation &call)
{
    return call.inWorkspace(std::bind_front(printFolders, std::ref(call)));
}

Exit add(Invocation &call)
{
    const Result<IntakeOptions> options = readIntakeOptions(call);
    if (!options)
        return call.misuse(options.error().message);
    for (const QString &option : optionsOfOneAddition()) {
        if (call.has(option))
            return call.misuse(Command::tr("--%1 does not go with a watched folder.").arg(option));
    }
    return call.inWorkspace([&](Workspace &workspace) {
        return watchFolder(workspace, call.arguments().first(), *options)
            .and_then([&](const QStringList &notices) {
                call.announceQueue();
                std::ranges::for_each(notices, Invocation::note);
                Invocation::note(
                    Command::tr("Its files are added while the window or “earmark work” runs."));
                return printFolders(call, workspace);
            });
    });
}

Exit remove(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return unwatchFolder(workspace, call.arguments().first()).and_then([&] {
            call.announceQueue();
            return printFolders(call, workspace);
        });
    });
}

} // namespace

QList<Command> watchCommands()
{
    QList<QCommandLineOption> options = intakeOptions();
    for (QCommandLineOption &option : options) {
        if (optionsOfOneAddition().contains(option.names().first()))
            option.setFlags(QCommandLineOption::HiddenFromHelp);
    }
    return {
        {"watch", {}, Command::tr("List the watched folders."), {}, list},
        {"watch add", "FOLDER", Command::tr("Add a folder's files as they arrive."), options, add},
        {"watch remove", "FOLDER", Command::tr("Stop watching a folder."), {}, remove},
    };
}

} // namespace earmark
