#pragma once

#include "core/team/session.h"

namespace earmark {

/// Merges in the records that have changed since a snapshot. True if there were any.
Result<bool> pullRecords(Session &session, const QString &since);

/// Merges in these records. `also` runs in the transaction that stores each.
Result<> fetchRecords(Session &session, const QList<RecordId> &ids,
                      const std::function<void(RecordId id, bool isNew)> &also = {});

/// Sends what has changed here, first merging whatever the team turns out to have had meanwhile.
Result<> pushRecords(Session &session);

/// Removes the records that are now beyond the person's grants, but none with anything unsent.
/// Without a snapshot to go from, it asks about them all.
Result<> withdrawRecords(Session &session, const std::optional<QString> &since);

} // namespace earmark
