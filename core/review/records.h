#pragma once

#include "core/extract/extractor.h"
#include "core/model/record.h"
#include "core/model/settings.h"

namespace earmark {

class Workspace;

enum class Depth {
    Whole,
    Values, ///< Without the transcript, problems and deliveries, which take most of the time.
};

Result<Record> loadRecord(Workspace &workspace, RecordId id, Depth depth = Depth::Whole);

/// Loads one at a time, all from one snapshot, so that memory does not grow with their number.
Result<> forEachRecord(Workspace &workspace, const QList<RecordId> &ids,
                       const std::function<void(const Record &)> &visit,
                       Depth depth = Depth::Whole);

/// The record that a person means by a whole id, or by a start or an end that only one has.
Result<RecordId> resolveRecordId(Workspace &workspace, const QString &id);

/// Every record, oldest first.
Result<QList<RecordSummary>> loadSummaries(Workspace &workspace);
Result<QList<RecordSummary>> loadSummaries(Workspace &workspace, const QList<RecordId> &ids);

/// The records whose name, values or transcript hold words that begin with each of these.
Result<QList<RecordId>> searchRecords(Workspace &workspace, const QString &words);

/// What extraction and typed values need to know about a recording.
Setting settingOf(const Recording &recording);

/// The newest version of each form.
Result<QList<std::shared_ptr<const Form>>> loadForms(Workspace &workspace);

Result<Settings> loadSettings(Workspace &workspace);

/// Learns from a record whose decision this transaction has changed, and tells webhooks of it.
void followDecision(Workspace &workspace, const Decision &before, const Record &record);

/// Loads a record that this transaction has changed, and updates what lists and searches see of it.
Result<Record> refreshRecord(Workspace &workspace, RecordId id);

} // namespace earmark
