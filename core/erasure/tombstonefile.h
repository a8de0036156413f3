#pragma once

#include "core/model/erasure.h"
#include "core/model/result.h"

/// A list of tombstones, kept beside the database and in each backup. It is what stops a restore
/// from bringing records back when the database that knew of their erasure is damaged or lost.
namespace earmark {

/// A folder with no list has none.
Result<QList<Erasure>> readTombstones(const QString &folder);

/// Adds those that the folder's list lacks.
Result<> addTombstones(const QString &folder, const QList<Erasure> &erasures);

} // namespace earmark
