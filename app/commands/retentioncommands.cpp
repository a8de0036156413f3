#include "app/commands/invocation.h"
#include "app/commands/namedoptions.h"
#include "core/erasure/retention.h"
#include "core/erasure/scrub.h"
#include "core/model/isotime.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

std::optional<int> daysIn(const QString &text, int fewest)
{
    bool isNumber = false;
    const int days = text.toInt(&isNumber);
    return isNumber && days >= fewest && days <= LongestRetentionDays ? std::optional(days)
                                                                      : std::nullopt;
}

void printClocks(Invocation &call, const Retention &retention)
{
    QList<QJsonArray> rows;
    for (const DataClass dataClass : allOf<DataClass>()) {
        QJsonArray &row = rows.emplaceBack(QJsonArray{nameOf(dataClass)});
        for (const RetainedPart part : allOf<RetainedPart>()) {
            const int days = retention.value(dataClass).value(part);
            row.append(days > 0 ? QJsonValue(days) : call.wantsJson() ? QJsonValue() : "off");
        }
    }
    call.printTable({"data_class", "audio_days", "transcripts_days", "records_days"}, rows);
}

void printExpiries(Invocation &call, const QList<Expiry> &expiries)
{
    call.printTable({"id", "name", "data_class", "part", "due", "reviewed"}, expiries,
                    [](const Expiry &expiry) {
                        return QJsonArray{expiry.id.toString(QUuid::WithoutBraces),
                                          expiry.name,
                                          nameOf(expiry.dataClass),
                                          nameOf(expiry.part),
                                          isoTime(expiry.due),
                                          !expiry.isUnreviewed};
                    });
}

Exit show(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return loadRetention(workspace).transform(std::bind_front(printClocks, std::ref(call)));
    });
}

Result<QList<Expiry>> removeDue(const Invocation &call, Workspace &workspace)
{
    return applyRetention(workspace).and_then([&](const QList<Expiry> &removed) {
        call.announceQueue();
        return scrub(workspace).transform([&removed] { return removed; });
    });
}

/// A clock that is turned off has 0 days.
Result<> change(Invocation &call, Workspace &workspace, DataClass dataClass, const Clocks &changes)
{
    Result<Retention> retention = loadRetention(workspace);
    if (!retention)
        return std::unexpected(retention.error());
    Clocks &clocks = (*retention)[dataClass];
    clocks.insert(changes);
    clocks.removeIf([](Clocks::iterator clock) { return *clock == 0; });

    const Retention changed{{dataClass, clocks}};
    return previewRetention(workspace, changed, workspace.now())
        .and_then([&](const QList<Expiry> &due) -> Result<> {
            if (call.has("preview")) {
                printExpiries(call, due);
                return {};
            }
            if (!due.isEmpty() && !call.has("remove-now")) {
                return fail(ErrorKind::Policy,
                            Command::tr("Nothing was changed, as these would go at once. %1 See "
                                        "them with --preview, or give --remove-now.")
                                .arg(summarize(due)));
            }
            return saveRetention(workspace, changed)
                .and_then([&] { return removeDue(call, workspace); })
                .transform([&](const QList<Expiry> &) { printClocks(call, *retention); });
        });
}

Exit set(Invocation &call)
{
    const Result<DataClass> dataClass = oneOf<DataClass>(call.arguments().first());
    if (!dataClass)
        return call.misuse(dataClass.error().message);
    Clocks changes;
    for (const RetainedPart part : allOf<RetainedPart>()) {
        if (!call.has(nameOf(part)))
            continue;
        const QString text = call.value(nameOf(part));
        const std::optional<int> days = text == "off" ? 0 : daysIn(text, 1);
        if (!days) {
            return call.misuse(Command::tr("--%1 takes “off”, or days from 1 to %2.")
                                   .arg(nameOf(part))
                                   .arg(LongestRetentionDays));
        }
        changes[part] = *days;
    }
    if (changes.isEmpty())
        return call.misuse(Command::tr("Give --audio, --transcripts or --records."));
    return call.inWorkspace(
        [&](Workspace &workspace) { return change(call, workspace, *dataClass, changes); });
}

Exit preview(Invocation &call)
{
    const std::optional<int> days = daysIn(call.value("days"), 0);
    if (!days)
        return call.misuse(Command::tr("--days takes from 0 to %1.").arg(LongestRetentionDays));
    return call.inWorkspace([&](Workspace &workspace) {
        const Instant then = workspace.now() + std::chrono::days(*days);
        return loadRetention(workspace)
            .and_then([&](const Retention &all) { return previewRetention(workspace, all, then); })
            .transform(std::bind_front(printExpiries, std::ref(call)));
    });
}

Exit apply(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return removeDue(call, workspace).transform(std::bind_front(printExpiries, std::ref(call)));
    });
}

} // namespace

QList<Command> retentionCommands()
{
    return {
        {"retention", {}, Command::tr("Show the retention clocks."), {}, show},
        {"retention set",
         "DATA_CLASS",
         Command::tr("Set the clocks of a class: %1.").arg(namesOf<DataClass>()),
         {{"audio", Command::tr("Days to keep audio after it was added, or off."), "days"},
          {"transcripts", Command::tr("Likewise for transcripts and quotes."), "days"},
          {"records", Command::tr("Likewise for whole records."), "days"},
          {"preview", Command::tr("List what would go at once, and change nothing.")},
          {"remove-now", Command::tr("Go ahead even if something would go at once.")}},
         set},
        {"retention preview",
         {},
         Command::tr("List what the clocks will remove."),
         {{"days", Command::tr("Within this many days (default: 7)."), "number", "7"}},
         preview},
        {"retention apply", {}, Command::tr("Remove what is due now."), {}, apply},
    };
}

} // namespace earmark
