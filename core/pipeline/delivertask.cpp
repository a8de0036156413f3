#include "core/pipeline/delivertask.h"

#include "core/deliver/recordjson.h"
#include "core/review/outbox.h"
#include "core/review/records.h"
#include "core/store/deliverystore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

/// Only what an acceptance fixes, so that every attempt sends the same bytes.
QJsonObject acceptedJson(const Record &record, const ReviewEntry &acceptance)
{
    const QJsonObject whole = toJson(record);
    QJsonObject json{{"revision", acceptance.id.toString(QUuid::WithoutBraces)},
                     {"accepted_by", acceptance.author}};
    for (const QString key : {"id", "name", "tenant", "form", "form_version", "locale", "recorded",
                              "review", "review_note", "fields", "tables"})
        json[key] = whole[key];
    return json;
}

} // namespace

void DeliverTask::begin()
{
    const auto send = [this](const std::optional<Message> &message) {
        const auto *api = conversation().api<MessageApi>();
        if (!api)
            return conversation().end(
                {ErrorKind::Policy, tr("%1 is no longer a webhook.").arg(job().lane)});
        if (message)
            return conversation().follow<Done>(
                api->post(*message), [this](Done) { emit finished([] { return Result<>(); }); });
        emit finished([this] {
            workspace().deliveries().drop(job());
            return Result<>();
        });
    };
    conversation().assumeReady();
    conversation().open(
        [this, send] { proceed(workspace().database().read([this] { return compose(); }), send); });
}

Result<> DeliverTask::checkApproval()
{
    // The other events hold no content, and are owed to whoever had some.
    const std::optional<Delivery> delivery = workspace().deliveries().of(job());
    if (!delivery || delivery->event != DeliveryEvent::Accepted)
        return {};
    return loadRecord(workspace(), job().record).and_then([this](const Record &record) -> Result<> {
        if (webhooksFor(workspace(), record).contains(job().lane))
            return {};
        return fail(ErrorKind::Policy,
                    tr("%1 is not approved for this tenant's %2 data. Approve it and retry.")
                        .arg(job().lane, nameOf(record.form->dataClass)));
    });
}

Result<std::optional<Message>> DeliverTask::compose()
{
    const std::optional<Delivery> delivery = workspace().deliveries().of(job());
    if (!delivery)
        return std::nullopt;
    Message message{
        delivery->id,
        nameOf(delivery->event),
        delivery->at,
        {{"id", job().record.toString(QUuid::WithoutBraces)}, {"tenant", job().tenant}}};
    if (delivery->event != DeliveryEvent::Accepted)
        return message;

    return loadRecord(workspace(), job().record).transform([&](const Record &record) {
        const std::optional<ReviewEntry> entry = decidingEntry(record);
        if (record.decision.state != ReviewState::Accepted || entry->id != delivery->id)
            return std::optional<Message>();
        message.data = acceptedJson(record, *entry);
        return std::optional(message);
    });
}

} // namespace earmark
