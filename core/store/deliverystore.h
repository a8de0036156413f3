#pragma once

#include "core/model/delivery.h"

namespace earmark {

class Database;

/// The outbox. It holds no content: a message is made from its record when it is sent.
class DeliveryStore
{
public:
    DeliveryStore(Database &database, Clock clock);

    /// Queues `message` in the lane and at the priority that its job names. It takes the place of
    /// any about the same record that is still on its way there.
    void enqueue(const Recording &recording, const Delivery &message);
    void dropUndelivered(RecordId record);
    void drop(const Job &job);

    std::optional<Delivery> of(const Job &job);
    /// Oldest first.
    QList<Delivery> of(RecordId record);
    QList<Delivery> all();
    /// Those that are still queued, or have failed since then.
    QList<Delivery> undeliveredSince(Instant since);
    /// The webhooks that a call about the record may have reached.
    QStringList receiversOf(RecordId record);

private:
    Database &m_database;
    Clock m_clock;
};

} // namespace earmark
