#include "app/commands/invocation.h"
#include "core/deliver/recordjson.h"
#include "core/review/outbox.h"
#include "core/review/records.h"
#include "core/store/deliverystore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

void print(Invocation &call, const QList<Delivery> &deliveries)
{
    if (call.wantsJson()) {
        JsonArrayWriter array(call.out());
        for (const Delivery &delivery : deliveries)
            array.append(deliveryJson(delivery));
        return;
    }
    call.printTable({"record", "webhook", "event", "state", "attempts", "failure"}, deliveries,
                    [](const Delivery &delivery) {
                        const Job &job = delivery.job;
                        return QJsonArray{job.record.toString(QUuid::WithoutBraces),
                                          job.lane,
                                          nameOf(delivery.event),
                                          nameOf(job.state),
                                          job.attempts,
                                          job.failure.value_or(Error()).message};
                    });
}

Exit list(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return workspace.database()
            .read([&] {
                return call.has("all") ? workspace.deliveries().all()
                                       : workspace.deliveries().undeliveredSince({});
            })
            .transform(std::bind_front(print, std::ref(call)));
    });
}

Exit deliver(Invocation &call)
{
    if (call.has("all") == !call.arguments().isEmpty())
        return call.misuse(Command::tr("Give either an ID or --all."));
    return call.inWorkspace([&call](Workspace &workspace) {
        const auto postOne = std::bind_front(deliverRecord, std::ref(workspace));
        const Result<QList<Delivery>> queued =
            call.has("all")
                ? deliverAccepted(workspace)
                : resolveRecordId(workspace, call.arguments().first()).and_then(postOne);
        call.announceQueue();
        return queued.transform(std::bind_front(print, std::ref(call)));
    });
}

} // namespace

QList<Command> deliveryCommands()
{
    return {
        {"deliver",
         "[ID]",
         Command::tr("Queue an accepted record for the webhooks that have not had it."),
         {{"all", Command::tr("Every accepted record.")}},
         deliver},
        {"deliveries",
         {},
         Command::tr("List the messages that webhooks are still owed."),
         {{"all", Command::tr("Those that were delivered too.")}},
         list},
    };
}

} // namespace earmark
