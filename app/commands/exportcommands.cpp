#include "app/commands/invocation.h"
#include "app/commands/namedoptions.h"
#include "core/deliver/export.h"
#include "core/model/isotime.h"
#include "core/review/records.h"
#include "core/store/batchstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

void tell(const ExportReport &report)
{
    for (const QString &note : report.notes)
        Invocation::note(note);
    Invocation::note(
        report.batch
            ? Command::tr("Records exported in batch %1: %2").arg(*report.batch).arg(report.records)
            : Command::tr("Records exported: %1").arg(report.records));
}

Exit exportAccepted(Invocation &call)
{
    const std::optional<ExportFormat> format = fromName<ExportFormat>(call.value("format"));
    if (!format)
        return call.misuse(
            Command::tr("--format must be one of: %1.").arg(namesOf<ExportFormat>()));

    ExportRequest request{*format, call.value("tenant"), call.value("form")};
    if (call.has("batch"))
        request.batch = call.value("batch").toLongLong();
    if (request.batch == 0)
        return call.misuse(Command::tr("--batch takes a number that “earmark batches” lists."));
    return call.inWorkspace([&](Workspace &workspace) {
        return (call.has("out") ? exportRecords(workspace, request, call.value("out"))
                                : exportRecords(workspace, request, call.out()))
            .transform(tell);
    });
}

bool mayWritePdf(const Invocation &call)
{
    return fromName<ExportFormat>(call.value("format")) == ExportFormat::Scorecard;
}

Exit listBatches(Invocation &call)
{
    const auto cellsOf = [](const Batch &batch) {
        return QJsonArray{batch.number, isoTime(batch.written), batch.format, batch.tenant,
                          batch.records};
    };
    return call.inWorkspace([&](Workspace &workspace) {
        return workspace.database().read([&] {
            call.printTable({"batch", "written_at", "format", "tenant", "records"},
                            workspace.batches().all(), cellsOf);
        });
    });
}

Exit corrected(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return resolveRecordId(workspace, call.arguments().first()).and_then([&](RecordId id) {
            return markCorrected(workspace, id).transform([&] { call.announce({id}); });
        });
    });
}

} // namespace

QList<Command> exportCommands()
{
    const QList<QCommandLineOption> options{
        {"format", Command::tr("One of: %1.").arg(namesOf<ExportFormat>()), "format"},
        {"out", Command::tr("Write this file, or for ubl and scorecard this folder."), "path"},
        {"tenant", Command::tr("Whose records, if several tenants have any."), "name"},
        {"form", Command::tr("Which form's records, if several have any."), "id"},
        {"batch", Command::tr("Write a past batch again."), "number"},
    };
    return {
        {"export",
         {},
         Command::tr("Export accepted records."),
         options,
         exportAccepted,
         mayWritePdf},
        {"batches", {}, Command::tr("List the exports that went to a ledger."), {}, listBatches},
        {"batches corrected",
         "ID",
         Command::tr("Say that the ledger now matches a changed record."),
         {},
         corrected},
    };
}

} // namespace earmark
