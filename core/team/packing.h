#pragma once

#include "core/store/sharestore.h"
#include "core/team/session.h"
#include "core/team/wire.h"

/// Between a workspace's records and parcels. Use these inside a transaction.
namespace earmark {

/// The record is not ready to go, as while it is first being heard.
struct NotYet
{
};

using Packed = std::variant<NotYet, Kept, Parcel>;

/// `known` names the items that the team has.
Result<Packed> pack(Session &session, const Share &share, const QSet<QString> &known);

/// Merges a parcel from the team into the record, or adds the record. Doing so twice changes
/// nothing, and neither does a parcel for a record that was erased.
Result<> unpack(Session &session, const Parcel &parcel);

/// Removes a record that the team still has, without a tombstone.
void letGo(Workspace &workspace, RecordId id);

} // namespace earmark
