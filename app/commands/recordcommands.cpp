#include "app/commands/intakeoptions.h"
#include "app/commands/invocation.h"
#include "app/commands/recordprinting.h"
#include "app/commands/reviewcommand.h"
#include "core/review/acceptclean.h"
#include "core/review/records.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

/// Those that --tenant and --form leave, and that pass the test.
QList<RecordId> chosen(const Invocation &call, Workspace &workspace,
                       const std::function<bool(const RecordSummary &)> &test)
{
    const QString tenant = call.value("tenant");
    const QString form = call.value("form");
    QList<RecordId> ids;
    for (const RecordSummary &summary : workspace.recordings().summaries()) {
        if ((tenant.isEmpty() || summary.recording.tenant == tenant)
            && (form.isEmpty() || summary.recording.formId == form) && test(summary))
            ids.append(summary.recording.id);
    }
    return ids;
}

Exit list(Invocation &call)
{
    const QString state = call.value("state");
    const std::optional<JobState> job = fromName<JobState>(state);
    const std::optional<ReviewState> review = fromName<ReviewState>(state);
    if (call.has("state") && !job && !review)
        return call.misuse(Command::tr("“%1” is not a state.").arg(state));

    const auto isWanted = [&](const RecordSummary &summary) {
        return (!job || summary.job.state == job) && (!review || summary.digest.review == review);
    };
    return call.inWorkspace([&](Workspace &workspace) {
        // One snapshot, so that a record is printed in the state that it was chosen for.
        return workspace.database().read([&] {
            return printRecords(call, workspace, chosen(call, workspace, isWanted), Detail::Line);
        });
    });
}

Exit show(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return resolveRecordId(workspace, call.arguments().first())
            .and_then([&](RecordId id) { return loadRecord(workspace, id); })
            .transform(std::bind_front(printRecord, std::ref(call)));
    });
}

/// A cell is TABLE.NUMBER.COLUMN. The number after the last row's adds a row.
Result<Revision> setCell(Workspace &workspace, RecordId id, const QStringList &cell,
                         const QString &text)
{
    const QString &table = cell[0];
    const qsizetype index = cell[1].toInt() - 1;
    Reviewer reviewer(workspace, id);
    const auto withRow = [&](const Record &record) -> Result<Record> {
        if (index != record.sheet.tables.value(table).size())
            return record;
        return reviewer.insertRow(table, index).transform([](const Revision &r) {
            return r.record;
        });
    };
    return workspace.database().write(
        [&] {
            return loadRecord(workspace, id).and_then(withRow).and_then([&](const Record &record) {
                const QString row = record.sheet.tables.value(table).value(index).id;
                return reviewer.type({table, row, cell[2]}, text);
            });
        },
        Durability::Synced);
}

Result<Revision> set(const Invocation &call, Workspace &workspace, RecordId id)
{
    const QStringList arguments = call.arguments();
    if (const QStringList cell = arguments[1].split(u'.'); cell.size() == 3)
        return setCell(workspace, id, cell, arguments[2]);
    return Reviewer(workspace, id).type({arguments[1]}, arguments[2]);
}

Result<Revision> accept(const Invocation &call, Workspace &workspace, RecordId id)
{
    return Reviewer(workspace, id).accept(call.value("override")).transform_error([](Error error) {
        if (error.kind == ErrorKind::Policy)
            error.message += u'\n' + Command::tr("Correct the record, or give --override REASON.");
        return error;
    });
}

Exit acceptAllClean(Invocation &call)
{
    const auto isOpen = [](const RecordSummary &summary) {
        return summary.digest.review == ReviewState::Open;
    };
    return call.inWorkspace([&](Workspace &workspace) {
        return workspace.database()
            .read([&] { return chosen(call, workspace, isOpen); })
            .and_then([&](const QList<RecordId> &open) {
                const BulkAcceptance done = acceptClean(workspace, open);
                call.announce(done.undo.keys());
                Invocation::note(Command::tr("Records accepted: %1. Left open: %2.")
                                     .arg(done.undo.size())
                                     .arg(open.size() - done.undo.size()));
                return printRecords(call, workspace, done.undo.keys(), Detail::Line)
                    .and_then([&done] { return done.ending; });
            });
    });
}

Result<Revision> reject(const Invocation &call, Workspace &workspace, RecordId id)
{
    return Reviewer(workspace, id).reject(call.value("reason"));
}

Result<Revision> reopen(const Invocation &call, Workspace &workspace, RecordId id)
{
    return Reviewer(workspace, id).reopen(call.value("note"));
}

Result<Revision> refileAs(const IntakeOptions &given, const Invocation &call, Workspace &workspace,
                          RecordId id)
{
    return loadRecord(workspace, id).and_then([&](const Record &record) {
        const Filing was = Filing::of(record.recording);
        const Filing filing{
            call.has("form") ? given.formId : was.formId,
            call.has("tenant") ? given.tenant : was.tenant,
            given.locale.value_or(was.locale),
            given.recorded.value_or(was.recorded),
            given.recorded ? DateSource::Person : was.recordedSource,
        };
        return Reviewer(workspace, id).refile(filing);
    });
}

Exit refile(Invocation &call)
{
    const Result<IntakeOptions> given = readFilingOptions(call);
    return given ? review(std::bind_front(refileAs, *given), call)
                 : call.misuse(given.error().message);
}

} // namespace

QList<Command> recordCommands()
{
    const QCommandLineOption state(
        "state",
        Command::tr("Only pending, running, succeeded, failed, open, accepted or rejected."),
        "state");
    const QCommandLineOption tenant("tenant", Command::tr("Only this tenant's."), "name");
    const QCommandLineOption form("form", Command::tr("Only this form's."), "id");
    const QCommandLineOption override("override", Command::tr("Accept despite a failing check."),
                                      "reason");
    const QCommandLineOption reason("reason", Command::tr("Why it is rejected."), "text");
    const QCommandLineOption note("note", Command::tr("Put it on hold with this note."), "text");
    return {
        {"list", {}, Command::tr("List the records."), {state, tenant, form}, list},
        {"show", "ID", Command::tr("Print one record."), {}, show},
        {"set",
         "ID FIELD VALUE",
         Command::tr("Correct a field, or a cell such as lines.1.amount."),
         {},
         std::bind_front(review, set)},
        {"refile", "ID", Command::tr("Correct a record's form, tenant, locale or date."),
         filingOptions(), refile},
        {"accept",
         "ID",
         Command::tr("Accept a record, confirming its doubtful values."),
         {override},
         std::bind_front(review, accept)},
        {"accept-clean",
         {},
         Command::tr("Accept every record that has nothing to check."),
         {tenant, form},
         acceptAllClean},
        {"reject",
         "ID",
         Command::tr("Reject a record."),
         {reason},
         std::bind_front(review, reject)},
        {"reopen",
         "ID",
         Command::tr("Take back an acceptance or a rejection."),
         {note},
         std::bind_front(review, reopen)},
    };
}

} // namespace earmark
