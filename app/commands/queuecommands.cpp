#include "app/commands/intakeoptions.h"
#include "app/commands/invocation.h"
#include "app/commands/queuerun.h"
#include "app/commands/recordprinting.h"
#include "core/model/lane.h"
#include "core/pipeline/requests.h"
#include "core/pipeline/split.h"
#include "core/queue/log.h"
#include "core/review/records.h"
#include "core/store/teamstore.h"
#include "core/store/workspace.h"
#include "core/team/filesync.h"
#include "core/watch/sweeper.h"

namespace earmark {
namespace {

enum class Then { Return, Work };

IntakeProgress announcing(const Invocation &call)
{
    return [&call](const QList<RecordId> &batch, qsizetype) {
        call.announce(batch);
        return true;
    };
}

Exit addAnd(Then then, Invocation &call)
{
    const Result<IntakeOptions> options = readIntakeOptions(call);
    if (!options)
        return call.misuse(options.error().message);

    return call.inWorkspace([&](Workspace &workspace) {
        return addFiles(workspace, call.arguments(), *options, announcing(call))
            .and_then([&](const IntakeReport &report) {
                Exit status = Exit::Done;
                for (const Error &refusal : report.refusals)
                    status = Invocation::fail(refusal);
                std::ranges::for_each(report.notices, Invocation::note);
                if (report.alreadyThere > 0)
                    Invocation::note(
                        Command::tr("Already in the workspace: %1").arg(report.alreadyThere));
                if (then == Then::Work)
                    status = std::max(status, QueueRun(workspace).untilFinished(report.records));
                const Detail detail = then == Then::Work ? Detail::Whole : Detail::Line;
                return printRecords(call, workspace, report.records, detail).transform([status] {
                    return status;
                });
            });
    });
}

Exit takeWatchedFiles(Invocation &call, Workspace &workspace)
{
    const Result<Sweep> sweep = sweepOnce(workspace, announcing(call));
    if (!sweep)
        return Invocation::fail(sweep.error());
    const auto isTroubled = [](const WatchedFolder &folder) { return !folder.trouble.isEmpty(); };
    return std::ranges::any_of(sweep->folders, isTroubled) ? Exit::Failed : Exit::Done;
}

Exit work(Invocation &call)
{
    QLoggingCategory::setFilterRules(QString("%1.info=true").arg(queueLog().categoryName()));
    qSetMessagePattern("%{message}");
    const std::chrono::seconds term(call.value("lease").toInt());
    if (term.count() < 1)
        return call.misuse(Command::tr("--lease takes a whole number of seconds."));
    return call.inWorkspace([&](Workspace &workspace) {
        QueueRun run(workspace);
        if (call.has("team")) {
            const auto check = [&workspace] { return workspace.team().requireMembership(); };
            if (const Result<Membership> member = workspace.database().read(check); !member)
                return Invocation::fail(member.error());
            run.leaseFor(term);
        }
        if (!call.has("until-idle"))
            return run.untilInterrupted();
        const Exit swept = takeWatchedFiles(call, workspace);
        return std::max(swept, run.untilIdle());
    });
}

Exit request(const std::function<Result<>(Workspace &, RecordId)> &ask, Then then, Invocation &call)
{
    return call.inWorkspace([&](Workspace &workspace) {
        return resolveRecordId(workspace, call.arguments().first()).and_then([&](RecordId id) {
            // If it cannot be had, a job that needs it says so.
            std::ignore = ensureFile(workspace, id);
            return ask(workspace, id).and_then([&] {
                call.announce({id});
                const Exit status =
                    then == Then::Work ? QueueRun(workspace).untilFinished({id}) : Exit::Done;
                return loadRecord(workspace, id).transform([&](const Record &record) {
                    printRecord(call, record);
                    return status;
                });
            });
        });
    });
}

Exit retryOneOrAll(Invocation &call)
{
    if (call.has("all") == !call.arguments().isEmpty())
        return call.misuse(Command::tr("Give either an ID or --all."));
    if (call.has("all") && call.has("engine"))
        return call.misuse(Command::tr("--engine goes with an ID."));
    if (call.has("engine"))
        return request(std::bind_back(switchEngine, call.value("engine")), Then::Return, call);
    if (!call.has("all"))
        return request(retry, Then::Return, call);
    return call.inWorkspace([&call](Workspace &workspace) {
        return retryAll(workspace).and_then([&](const QList<RecordId> &ids) {
            call.announce(ids);
            return printRecords(call, workspace, ids, Detail::Line);
        });
    });
}

Exit rehearOne(Invocation &call)
{
    return request(std::bind_back(rehear, call.value("engine")), Then::Work, call);
}

Exit reextractOne(Invocation &call)
{
    if (call.has("extractor"))
        return request(std::bind_back(switchExtractor, call.value("extractor")), Then::Work, call);
    return request(reextract, Then::Work, call);
}

Exit splitOne(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return resolveRecordId(workspace, call.arguments().first()).and_then([&](RecordId whole) {
            const auto splitWhole = [&] { return split(workspace, whole); };
            return ensureFile(workspace, whole)
                .and_then(splitWhole)
                .and_then([&](const QList<RecordId> &parts) {
                    call.announce(QList{whole} + parts);
                    const Exit status = QueueRun(workspace).untilFinished(parts);
                    return printRecords(call, workspace, parts, Detail::Whole).transform([status] {
                        return status;
                    });
                });
        });
    });
}

} // namespace

QList<Command> queueCommands()
{
    return {
        {"add", "PATH...", Command::tr("Copy files or folders in, and queue them."),
         intakeOptions(), std::bind_front(addAnd, Then::Return)},
        {"work",
         {},
         Command::tr("Run the queue."),
         {{"until-idle", Command::tr("Stop when nothing more can be done.")},
          {"team", Command::tr("Also lease recordings from the team's database.")},
          {"lease", Command::tr("How long a silent worker keeps its leases."), "seconds", "60"}},
         work},
        {"extract", "PATH...", Command::tr("Add files, work on them, and print their records."),
         intakeOptions(), std::bind_front(addAnd, Then::Work)},
        {"retry",
         "[ID]",
         Command::tr("Queue a failed record again."),
         {{"all", Command::tr("Every failed job, but for bad files and cancelled ones.")},
          {"engine", Command::tr("Switch to local, or to this provider."), "name"}},
         retryOneOrAll},
        {"cancel",
         "ID",
         Command::tr("Stop a pending or running record."),
         {},
         std::bind_front(request, cancel, Then::Return)},
        {"reextract",
         "ID",
         Command::tr("Read a record's stored transcript again."),
         {{"extractor", Command::tr("Switch to local, or to this language model."), "name"}},
         reextractOne},
        {"rehear",
         "ID",
         Command::tr("Transcribe a record again, keeping its corrections."),
         {{"engine", Command::tr("whisper-small (the default), local, or a provider."), "name",
           CarefulEngine}},
         rehearOne},
        {"split", "ID", Command::tr("Make a record of each invoice in a recording."), {}, splitOne},
    };
}

} // namespace earmark
