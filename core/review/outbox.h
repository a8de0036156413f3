#pragma once

#include "core/model/record.h"

/// What webhooks are to be told. A post runs in the transaction that it tells of, so that neither
/// is ever stored without the other.
namespace earmark {

class Workspace;

/// The review entry that made the record's decision. It names an accepted revision on every desk.
std::optional<ReviewEntry> decidingEntry(const Record &record);

/// The webhooks that are approved for the record's class of data, and take its tenant's records.
QStringList webhooksFor(Workspace &workspace, const Record &record);

/// Queues an accepted record for the webhooks that were approved since, and gives its messages.
Result<QList<Delivery>> deliverRecord(Workspace &workspace, RecordId id);
/// Likewise for every accepted record, and gives all the messages that are owed.
Result<QList<Delivery>> deliverAccepted(Workspace &workspace);

/// After a decision changes: queues an acceptance or, where one may have arrived, its withdrawal.
void postDecision(Workspace &workspace, const Decision &before, const Record &record);

/// A sentence for each of the record's messages that has failed.
QStringList notesOnDelivery(const Record &record);

/// Tells each webhook that may have had the record.
void postErasure(Workspace &workspace, const Recording &recording, Instant erased);

} // namespace earmark
