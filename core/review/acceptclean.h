#pragma once

#include "core/model/result.h"
#include "core/model/review.h"

namespace earmark {

class Workspace;

struct BulkAcceptance
{
    QMap<RecordId, QList<Edit>> undo; ///< For each record that was accepted.
    Result<> ending;                  ///< What stopped it early, if anything did.
};

/// Accepts those of the records that have been read, are not on hold, and have nothing to check.
BulkAcceptance acceptClean(Workspace &workspace, const QList<RecordId> &ids);

} // namespace earmark
