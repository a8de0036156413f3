#pragma once

#include "core/model/erasure.h"
#include "core/model/job.h"

/// Erasing hides a record at once, and for good. Afterwards tell the queue which records changed:
/// that aborts their calls, and has their bytes scrubbed out (see scrub.h).
namespace earmark {

class Workspace;

/// Erases one record here, and keeps its id from coming back, even if this workspace never had it.
/// Repeating it only retries what failed. It may run inside a transaction. Gives the records that
/// changed.
Result<QList<RecordId>> eraseRecord(Workspace &workspace, const Erasure &erasure);

/// Likewise for each, in one transaction.
Result<QList<RecordId>> eraseAll(Workspace &workspace, const QList<Erasure> &erasures);

/// Likewise for each, now, and in batches so that other writers get their turns.
Result<QList<RecordId>> eraseRecords(Workspace &workspace, const QList<RecordId> &ids,
                                     ErasureCause cause = ErasureCause::Request);

/// Removes the workspace's copy of a record's file, or its transcript, and leaves the record. Use
/// them inside a transaction.
void removeCopy(Workspace &workspace, RecordId id);
void removeTranscript(Workspace &workspace, RecordId id);

/// Refuses a stage that needs what has been removed, or would bring it back.
Result<> checkKeeps(const Recording &recording, Stage stage);

/// Whether a file with this hash was erased. A watched folder must not bring it back; a person may.
Result<bool> wasErased(Workspace &workspace, const QByteArray &sha256);

} // namespace earmark
