#pragma once

#include "core/model/job.h"

/// What a person can ask of a record's jobs. Tell the queue afterwards that the record changed.
namespace earmark {

class Workspace;

/// Queues a failed job again with fresh budgets, or lets a waiting one go now.
Result<> retry(Workspace &workspace, RecordId id);

/// Queues every failed job again, but for those that were cancelled or whose file is bad.
Result<QList<RecordId>> retryAll(Workspace &workspace);

/// Likewise, for messages to webhooks alone.
Result<> retryDeliveries(Workspace &workspace);

/// Has another engine transcribe a recording whose transcription is pending or has failed. If it
/// waits for a language model instead, this is switchExtractor().
Result<> switchEngine(Workspace &workspace, RecordId id, const QString &engine);

/// Stops a pending or running job. It counts as failed, so that it can be retried.
Result<> cancel(Workspace &workspace, RecordId id);

/// Has an engine transcribe it anew. The earlier transcript and a person's corrections stay.
Result<> rehear(Workspace &workspace, RecordId id, const QString &engine);

/// Reads the stored transcript again, under the form's newest version.
Result<> reextract(Workspace &workspace, RecordId id);

/// Has the device, or a language model, read the stored transcript: in place of a model that is
/// awaited or has failed, or else anew.
Result<> switchExtractor(Workspace &workspace, RecordId id, const QString &extractor);

} // namespace earmark
