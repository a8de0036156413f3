#include "app/commands/invocation.h"
#include "core/deliver/recordjson.h"
#include "core/erasure/erase.h"
#include "core/erasure/plan.h"
#include "core/erasure/receipt.h"
#include "core/erasure/scrub.h"
#include "core/model/isotime.h"
#include "core/review/records.h"

namespace earmark {
namespace {

using Receipts = QList<ErasureReceipt>;

void printBriefly(Invocation &call, const Receipts &receipts)
{
    if (call.wantsJson()) {
        JsonArrayWriter array(call.out());
        for (const ErasureReceipt &receipt : receipts)
            array.append(toJson(receipt));
        return;
    }
    call.printTable(
        {"id", "erased_at", "cause", "state"}, receipts, [](const ErasureReceipt &receipt) {
            const Erasure &erasure = receipt.erasure;
            return QJsonArray{erasure.record.toString(QUuid::WithoutBraces), isoTime(erasure.at),
                              nameOf(erasure.cause), nameOf(receipt.state())};
        });
}

void printWhole(Invocation &call, const ErasureReceipt &receipt)
{
    if (call.wantsJson())
        call.printJson(toJson(receipt));
    else
        call.print(toText(receipt));
}

void printPlan(Invocation &call, const ErasurePlan &plan)
{
    QList<QJsonArray> rows;
    const auto add = [&rows](const QList<Recording> &recordings, const QString &loses) {
        for (const Recording &recording : recordings) {
            rows.append({recording.id.toString(QUuid::WithoutBraces), recording.name,
                         recording.tenant, recording.formId, loses});
        }
    };
    add(plan.records, "everything");
    add(plan.silenced, "audio");
    call.printTable({"id", "name", "tenant", "form", "loses"}, rows);
}

Result<Exit> carryOut(Invocation &call, Workspace &workspace, const ErasurePlan &plan)
{
    const Result<QList<RecordId>> changed = eraseRecords(workspace, plan.ids());
    call.announce(changed.value_or(plan.ids()));
    if (!changed)
        return std::unexpected(changed.error());
    const Result<> scrubbed = scrub(workspace);
    call.announce({});

    return loadReceipts(workspace, plan.ids()).transform([&](const Receipts &receipts) {
        if (call.arguments().isEmpty())
            printBriefly(call, receipts);
        else
            printWhole(call, receipts.first());
        if (!call.arguments().isEmpty() && receipts.size() > 1) {
            Invocation::note(Command::tr("Also erased, as a split gave them the same words: %1")
                                 .arg(receipts.size() - 1));
        }
        if (!plan.silenced.isEmpty()) {
            Invocation::note(Command::tr("Other parts of the recording, now without audio: %1")
                                 .arg(plan.silenced.size()));
        }
        if (!scrubbed)
            return Invocation::fail(scrubbed.error());
        if (std::ranges::contains(receipts, BoundaryState::Pending, &ErasureReceipt::state))
            Invocation::note(Command::tr("The window, or “earmark work”, does what is pending."));
        return Exit::Done;
    });
}

Result<ErasurePlan> planOf(const Invocation &call, Workspace &workspace)
{
    if (call.arguments().isEmpty()) {
        const auto given = [&call](const QString &option) {
            return call.has(option) ? std::optional(call.value(option)) : std::nullopt;
        };
        return planErasure(workspace,
                           ErasureFilter{given("tenant"), given("form"), given("candidate")});
    }
    const QString id = call.arguments().first();
    return resolveRecordId(workspace, id)
        .and_then([&](RecordId found) { return planErasure(workspace, QList{found}); })
        .or_else([&](const Error &error) -> Result<ErasurePlan> {
            // Erasing it again takes up whatever failed.
            if (const std::optional<RecordId> erased = resolveErased(workspace, id))
                return ErasurePlan{{{.id = *erased}}};
            return std::unexpected(error);
        });
}

Exit erase(Invocation &call)
{
    const bool choosesMany = call.has("tenant") || call.has("candidate");
    if (choosesMany == !call.arguments().isEmpty() || (call.has("form") && !choosesMany))
        return call.misuse(Command::tr("Give either an ID, or --tenant or --candidate."));
    return call.inWorkspace([&call](Workspace &workspace) {
        return planOf(call, workspace).and_then([&](const ErasurePlan &plan) -> Result<Exit> {
            if (!call.has("preview"))
                return carryOut(call, workspace, plan);
            printPlan(call, plan);
            return Exit::Done;
        });
    });
}

Exit receipts(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) -> Result<> {
        if (call.arguments().isEmpty())
            return loadReceipts(workspace).transform(std::bind_front(printBriefly, std::ref(call)));
        const QString id = call.arguments().first();
        const std::optional<RecordId> erased = resolveErased(workspace, id);
        if (!erased)
            return fail(ErrorKind::Input, Command::tr("No record “%1” was erased here.").arg(id));
        return loadReceipts(workspace, {*erased}).transform([&call](const Receipts &found) {
            printWhole(call, found.first());
        });
    });
}

} // namespace

QList<Command> erasureCommands()
{
    return {
        {"erase",
         "[ID]",
         Command::tr("Erase a record for good, or all of a tenant's or a candidate's."),
         {{"tenant", Command::tr("This tenant's records."), "name"},
          {"candidate", Command::tr("The records whose headline field is this name."), "name"},
          {"form", Command::tr("Of those, only this form's."), "id"},
          {"preview", Command::tr("List what would go, and erase nothing.")}},
         erase},
        {"receipts",
         "[ID]",
         Command::tr("List the erasures, or show one's receipt."),
         {},
         receipts},
    };
}

} // namespace earmark
