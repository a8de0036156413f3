#include "app/commands/invocation.h"
#include "app/commands/statusformats.h"
#include "core/deliver/calltables.h"
#include "core/queue/report.h"
#include "core/review/records.h"
#include "core/store/callledger.h"
#include "core/store/settingsstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

void printTable(Invocation &call, const Listing &table)
{
    if (call.has("csv"))
        call.out().write(table.toCsv());
    else
        call.printTable(table.columns, table.rows);
}

Exit status(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return loadQueueStatus(workspace).transform([&call](const QueueStatus &status) {
            if (call.wantsJson())
                call.printJson(statusJson(status));
            else
                call.print(call.has("prometheus") ? statusMetrics(status) : statusText(status));
        });
    });
}

Result<CallFilter> readFilter(const Invocation &call)
{
    CallFilter filter{call.value("tenant")};
    if (!call.has("month"))
        return filter;
    const QDate first = QDate::fromString(call.value("month"), "yyyy-MM");
    if (!first.isValid())
        return fail(ErrorKind::Input,
                    Command::tr("“%1” is not a month such as 2026-05.").arg(call.value("month")));
    filter.from = first.toStdSysDays();
    filter.until = first.addMonths(1).toStdSysDays();
    return filter;
}

Exit costs(Invocation &call)
{
    const Result<CallFilter> filter = readFilter(call);
    if (!filter)
        return call.misuse(filter.error().message);
    return call.inWorkspace([&](Workspace &workspace) {
        return workspace.database()
            .read([&] { return tableOf(workspace.ledger().costs(*filter)); })
            .transform(std::bind_front(printTable, std::ref(call)));
    });
}

Exit calls(Invocation &call)
{
    Result<CallFilter> filter = readFilter(call);
    if (!filter)
        return call.misuse(filter.error().message);
    return call.inWorkspace([&](Workspace &workspace) {
        const Result<RecordId> record = call.arguments().isEmpty()
                                            ? RecordId()
                                            : resolveRecordId(workspace, call.arguments().first());
        return record
            .and_then([&](RecordId id) {
                filter->record = id;
                return workspace.database().read(
                    [&] { return tableOf(workspace.ledger().calls(*filter)); });
            })
            .transform(std::bind_front(printTable, std::ref(call)));
    });
}

void printSettings(Invocation &call, const QList<SettingSpec> &specs, const Settings &values)
{
    QJsonObject json;
    for (const SettingSpec &spec : specs) {
        json[spec.name] = values.*spec.member;
        if (!call.wantsJson())
            call.print(QString("%1 %2  %3: %4")
                           .arg(spec.name, -20)
                           .arg(values.*spec.member, 6)
                           .arg(spec.title, spec.meaning));
    }
    if (call.wantsJson())
        call.printJson(json);
}

Exit settings(Invocation &call)
{
    const QStringList arguments = call.arguments();
    QList<SettingSpec> specs = SettingsStore::known();
    if (!arguments.isEmpty()) {
        const Result<SettingSpec> spec = SettingsStore::named(arguments.first());
        if (!spec)
            return call.misuse(spec.error().message);
        specs = {*spec};
    }
    return call.inWorkspace([&](Workspace &workspace) {
        const auto update = [&] {
            const Result<> set = arguments.size() == 2
                                     ? workspace.settings().set(specs.first(), arguments.last())
                                     : Result<>();
            return set.transform([&] { return workspace.settings().load(); });
        };
        return workspace.database()
            .write(update, Durability::Synced)
            .transform([&](const Settings &values) {
                call.announceQueue();
                printSettings(call, specs, values);
            });
    });
}

} // namespace

QList<Command> operationCommands()
{
    const QList<QCommandLineOption> ledgerOptions{
        {"tenant", Command::tr("Only this tenant's."), "name"},
        {"month", Command::tr("Only this month's, in UTC, such as 2026-05."), "month"},
        {"csv", Command::tr("Print CSV.")}};
    return {
        {"status",
         {},
         Command::tr("Show how the queue is doing."),
         {{"prometheus", Command::tr("Print Prometheus's text format.")}},
         status},
        {"costs", {}, Command::tr("Sum the calls to providers by tenant."), ledgerOptions, costs},
        {"calls", "[ID]", Command::tr("List the calls to providers, or one record's."),
         ledgerOptions, calls},
        {"settings",
         "[NAME] [VALUE]",
         Command::tr("Show the settings, or change one."),
         {},
         settings},
    };
}

} // namespace earmark
