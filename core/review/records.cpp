#include "core/review/records.h"

#include "core/extract/checks.h"
#include "core/review/duplicates.h"
#include "core/review/fingerprint.h"
#include "core/review/outbox.h"
#include "core/review/reviewlog.h"
#include "core/review/scores.h"
#include "core/review/sheetfields.h"
#include "core/review/speakers.h"
#include "core/review/teamwork.h"
#include "core/store/batchstore.h"
#include "core/store/deliverystore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "core/store/reviewstore.h"
#include "core/store/settingsstore.h"
#include "core/store/supplierstore.h"
#include "core/store/workspace.h"
#include "core/suppliers/lessons.h"

namespace earmark {
namespace {

/// A person's evidence may date from an earlier transcript. Its times find its words in this one.
void anchorEvidence(Sheet &sheet, const Transcript &transcript)
{
    const auto anchor = [&](Field &field) {
        for (Evidence &evidence : field.evidence)
            evidence.words = transcript.locate(evidence.words, evidence.time);
    };
    std::ranges::for_each(sheet.fields, anchor);
    for (QList<Row> &rows : sheet.tables) {
        for (Row &row : rows)
            std::ranges::for_each(row.cells, anchor);
    }
}

QStringList notesOnEnding(const Record &record)
{
    if (!record.transcript || record.transcript->unheard.isEmpty()
        || record.transcript->unheard.last().end != record.recording.duration)
        return {};
    return {QCoreApplication::translate(
                "Records", "Nothing could be made out after %1 s. The file may be cut off.")
                .arg(int(toSeconds(record.transcript->unheard.last().start)))};
}

QStringList notesOnRemoval(const Recording &recording)
{
    QStringList notes;
    if (recording.copyRemoved && recording.medium == Medium::Audio)
        notes << QCoreApplication::translate("Records", "Its audio was removed for good.");
    if (recording.transcriptRemoved)
        notes << QCoreApplication::translate("Records", "Its transcript was removed for good.");
    return notes;
}

/// The transcript that `machine` was read from, or else the latest.
void addWords(Record &record, ReadingStore readings, const std::optional<StoredExtraction> &machine)
{
    if (machine)
        record.transcript = readings.transcript(machine->transcript);
    else if (const auto latest = readings.latestTranscript(record.recording.id))
        record.transcript = latest->transcript;
    if (!record.transcript)
        return;
    record.transcript =
        record.transcript->withSpeakers((machine ? machine->extraction.turns : QList<Turn>())
                                        + assignedTurns(record.history, *record.transcript));
    record.notes += notesOnEnding(record);
    if (!record.history.isEmpty())
        anchorEvidence(record.sheet, *record.transcript);
}

/// What a person has to know before accepting it, and what has become of it since.
void addFindings(Record &record, Workspace &workspace)
{
    record.problems = findProblems(*record.form, record.sheet);
    if (record.parts.size() > 1 && record.decision.state == ReviewState::Open) {
        record.problems.prepend(
            {QCoreApplication::translate(
                 "Records", "It holds several records. Split it, or all but the first are lost."),
             {},
             true});
    }
    flagMisquotes(record);
    flagDuplicates(record, workspace.recordings());
    flagChangeAfterExport(record, workspace.batches());
    record.deliveries = workspace.deliveries().of(record.recording.id);
    record.notes += notesOnRemoval(record.recording) + notesOnDelivery(record);
}

/// With `overtaken`, which says why, the log's decision does not stand.
Result<Record> assemble(Workspace &workspace, const RecordSummary &summary, Depth depth,
                        const QString &overtaken = {})
{
    const RecordId id = summary.recording.id;
    ReadingStore readings = workspace.readings();
    Record record{.recording = summary.recording, .job = summary.job, .hold = summary.hold};
    record.history = workspace.reviews().entries(id);
    const QList<ReviewEntry> othersEntries = takeOthersScorecards(workspace, record);

    const ReviewLog log(record.history);
    record.decision = overtaken.isEmpty() ? log.decision() : Decision();
    record.extraction = record.decision.state == ReviewState::Accepted
                            ? record.decision.extraction
                            : readings.latestExtraction(id);

    std::optional<StoredExtraction> stored = readings.extraction(record.extraction);
    // What was read under another form says nothing of the one that it is now filed under.
    if (stored && workspace.forms().idOf(stored->formHash) != record.recording.formId) {
        stored.reset();
        record.extraction = {};
    }
    const Result<StoredForm> form = stored ? workspace.forms().version(stored->formHash)
                                           : workspace.forms().newest(record.recording.formId);
    if (!form)
        return std::unexpected(form.error());
    record.form = form->form;

    const Extraction machine = stored ? stored->extraction : Extraction();
    record.notes = machine.notes;
    record.sheet = log.fold(*record.form, machine.sheet, [&readings](QUuid extraction) {
        return readings.extraction(extraction).value_or(StoredExtraction()).extraction.sheet;
    });
    foldScores(*record.form, log, machine.sheet, record.sheet);
    if (!overtaken.isEmpty())
        record.notes.prepend(overtaken);
    else if (const QString why = whyOvertaken(record, log); !why.isEmpty())
        return assemble(workspace, summary, depth, why);
    record.otherScorecards = foldScorecards(*record.form, othersEntries);
    record.parts = machine.parts;
    record.reader = machine.reader;
    if (depth == Depth::Whole) {
        addWords(record, readings, stored);
        addFindings(record, workspace);
    }
    return record;
}

Digest digestOf(const Record &record)
{
    const Form &form = *record.form;
    const auto textOf = [&record](const QString &key) {
        return record.sheet.fields.value(key).value.transform(toText).value_or(QString());
    };
    const auto currency = std::ranges::find(form.fields, FieldType::Currency, &FieldSpec::type);
    return {
        .review = record.decision.state,
        .onHold = record.decision.state == ReviewState::Open && !record.decision.note.isEmpty(),
        .headline = textOf(form.headlineField),
        .figure = record.sheet.fields.value(form.figureField).as<Decimal>(),
        .currency = currency == form.fields.end() ? QString() : textOf(currency->key),
        .toCheck = countToCheck(record.sheet, record.problems),
    };
}

QString searchTextOf(const Record &record)
{
    QStringList texts{record.recording.name, record.decision.note};
    for (const auto &[path, field] : allFields(record.sheet)) {
        if (field.value)
            texts.append(toText(*field.value));
    }
    if (record.transcript)
        texts.append(record.transcript->text());
    return texts.join(u'\n');
}

/// Only a record that stands accepted teaches anything.
void learnFrom(const Record &record, Workspace &workspace)
{
    SupplierStore suppliers = workspace.suppliers(record.recording.tenant);
    QList<Lesson> lessons;
    if (record.decision.state == ReviewState::Accepted) {
        const auto machine = workspace.readings().extraction(record.extraction);
        lessons = lessonsOf(suppliers, *record.form, machine ? machine->extraction.sheet : Sheet(),
                            record.sheet);
    }
    suppliers.setLessons(record.recording.id, lessons);
}

} // namespace

Result<Record> loadRecord(Workspace &workspace, RecordId id, Depth depth)
{
    return workspace.database().read([&] {
        return workspace.recordings().summary(id).and_then(
            [&](const RecordSummary &summary) { return assemble(workspace, summary, depth); });
    });
}

Result<> forEachRecord(Workspace &workspace, const QList<RecordId> &ids,
                       const std::function<void(const Record &)> &visit, Depth depth)
{
    return workspace.database().read([&] {
        Result<> result;
        for (auto id = ids.begin(); result && id != ids.end(); ++id)
            result = loadRecord(workspace, *id, depth).transform(visit);
        return result;
    });
}

Result<RecordId> resolveRecordId(Workspace &workspace, const QString &id)
{
    return workspace.database().read([&] { return workspace.recordings().resolve(id); });
}

Result<QList<RecordSummary>> loadSummaries(Workspace &workspace)
{
    return workspace.database().read([&] { return workspace.recordings().summaries(); });
}

Result<QList<RecordSummary>> loadSummaries(Workspace &workspace, const QList<RecordId> &ids)
{
    return workspace.database().read([&] {
        QList<RecordSummary> summaries;
        for (const RecordId id : ids) {
            if (const auto summary = workspace.recordings().summary(id))
                summaries.append(*summary);
        }
        return summaries;
    });
}

Result<QList<RecordId>> searchRecords(Workspace &workspace, const QString &words)
{
    return workspace.database().read([&] { return workspace.recordings().search(words); });
}

Setting settingOf(const Recording &recording)
{
    return {recording.locale, recording.recorded,
            recording.recordedSource == DateSource::ModificationTime};
}

Result<QList<std::shared_ptr<const Form>>> loadForms(Workspace &workspace)
{
    using Forms = QList<std::shared_ptr<const Form>>;
    return workspace.database().read([&]() -> Result<Forms> {
        Forms forms;
        for (const QString &id : workspace.forms().ids()) {
            const Result<StoredForm> newest = workspace.forms().newest(id);
            if (!newest)
                return std::unexpected(newest.error());
            forms.append(newest->form);
        }
        return forms;
    });
}

Result<Settings> loadSettings(Workspace &workspace)
{
    return workspace.database().read([&] { return workspace.settings().load(); });
}

void followDecision(Workspace &workspace, const Decision &before, const Record &record)
{
    learnFrom(record, workspace);
    postDecision(workspace, before, record);
}

Result<Record> refreshRecord(Workspace &workspace, RecordId id)
{
    return loadRecord(workspace, id).transform([&](Record record) {
        workspace.recordings().setDigest(id, digestOf(record), searchTextOf(record));
        workspace.recordings().setDuplicateKeys(id, duplicateKeysOf(record));
        if (workspace.batches().contains(id))
            workspace.batches().compare(id, fingerprintOf(record));
        return record;
    });
}

} // namespace earmark
