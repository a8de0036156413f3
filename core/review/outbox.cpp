#include "core/review/outbox.h"

#include "core/review/records.h"
#include "core/review/reviewlog.h"
#include "core/store/deliverystore.h"
#include "core/store/providerstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Outbox)
};

void postToReceivers(Workspace &workspace, const Recording &recording, Delivery message)
{
    for (const QString &webhook : workspace.deliveries().receiversOf(recording.id)) {
        message.job.lane = webhook;
        if (workspace.providers().find(webhook))
            workspace.deliveries().enqueue(recording, message);
    }
}

void postAcceptance(Workspace &workspace, const Record &record, Priority priority)
{
    if (record.decision.state != ReviewState::Accepted)
        return;
    const ReviewEntry entry = *decidingEntry(record);
    QStringList webhooks = webhooksFor(workspace, record);
    for (const Delivery &delivery : record.deliveries) {
        if (delivery.id == entry.id)
            webhooks.removeOne(delivery.job.lane);
    }
    for (const QString &webhook : std::as_const(webhooks)) {
        workspace.deliveries().enqueue(
            record.recording,
            {DeliveryEvent::Accepted, entry.id, entry.at, {.lane = webhook, .priority = priority}});
    }
}

} // namespace

std::optional<ReviewEntry> decidingEntry(const Record &record)
{
    const QList<QUuid> heads = ReviewLog(record.history).heads({});
    if (heads.isEmpty())
        return std::nullopt;
    return *std::ranges::find(record.history, heads.last(), &ReviewEntry::id);
}

QStringList webhooksFor(Workspace &workspace, const Record &record)
{
    QStringList names;
    for (const Provider &provider : workspace.providers().all()) {
        if (provider.isWebhook()
            && (provider.tenant.isEmpty() || provider.tenant == record.recording.tenant)
            && workspace.providers().isApproved(provider.name, record.form->dataClass))
            names.append(provider.name);
    }
    return names;
}

Result<QList<Delivery>> deliverRecord(Workspace &workspace, RecordId id)
{
    const auto post = [&](const Record &record) -> Result<QList<Delivery>> {
        if (record.decision.state != ReviewState::Accepted)
            return fail(ErrorKind::Input, Text::tr("Only an accepted record is delivered."));
        if (webhooksFor(workspace, record).isEmpty()) {
            return fail(ErrorKind::Policy,
                        Text::tr("No webhook is approved for this tenant's %1 data.")
                            .arg(nameOf(record.form->dataClass)));
        }
        postAcceptance(workspace, record, Priority::Prompt);
        return workspace.deliveries().of(id);
    };
    return workspace.database().write([&] { return loadRecord(workspace, id).and_then(post); },
                                      Durability::Synced);
}

Result<QList<Delivery>> deliverAccepted(Workspace &workspace)
{
    const auto post = [&](const Record &record) {
        postAcceptance(workspace, record, Priority::Bulk);
    };
    // A transaction for each, so that nobody's review waits for them all.
    const auto postEach = [&](const QList<RecordSummary> &summaries) {
        Result<> outcome;
        for (const RecordSummary &summary : summaries) {
            if (outcome && summary.digest.review == ReviewState::Accepted) {
                outcome = workspace.database().write([&] {
                    std::ignore = loadRecord(workspace, summary.recording.id).transform(post);
                });
            }
        }
        return outcome;
    };
    return loadSummaries(workspace).and_then(postEach).and_then([&] {
        return workspace.database().read(
            [&] { return workspace.deliveries().undeliveredSince({}); });
    });
}

void postDecision(Workspace &workspace, const Decision &before, const Record &record)
{
    if (record.decision.state == ReviewState::Accepted) {
        postAcceptance(workspace, record, Priority::Prompt);
    } else if (before.state == ReviewState::Accepted) {
        const ReviewEntry entry = *decidingEntry(record);
        workspace.deliveries().dropUndelivered(record.recording.id);
        // When another desk's change has voided it, the entry is still the acceptance's own.
        const auto *said = std::get_if<Decision>(&entry.edit.change);
        const QUuid id = said && said->state == ReviewState::Accepted
                             ? QUuid::createUuidV5(entry.id, nameOf(DeliveryEvent::Withdrawn))
                             : entry.id;
        postToReceivers(workspace, record.recording, {DeliveryEvent::Withdrawn, id, entry.at});
    }
}

QStringList notesOnDelivery(const Record &record)
{
    QStringList notes;
    for (const Delivery &delivery : record.deliveries) {
        if (delivery.job.state == JobState::Failed) {
            notes << Text::tr("It was not delivered to %1. %2")
                         .arg(delivery.job.lane, delivery.job.failure->message);
        }
    }
    return notes;
}

void postErasure(Workspace &workspace, const Recording &recording, Instant erased)
{
    // Derived from the record's id, so that it is one message however many desks send it.
    const QUuid id = QUuid::createUuidV5(recording.id, nameOf(DeliveryEvent::Erased));
    postToReceivers(workspace, recording, {DeliveryEvent::Erased, id, erased});
}

} // namespace earmark
