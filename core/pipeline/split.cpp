#include "core/pipeline/split.h"

#include "core/disk/writing.h"
#include "core/erasure/erase.h"
#include "core/review/records.h"
#include "core/review/reviewer.h"
#include "core/store/copyjournal.h"
#include "core/store/jobstore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"

#include <QFileInfo>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Split)
};

/// The parts, widened to meet, so that no word is in none of them.
QList<WordRange> covering(const QList<WordRange> &parts, qsizetype words)
{
    QList<WordRange> ranges;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const qsizetype first = i == 0 ? 0 : parts[i].first;
        ranges.append({first, parts.value(i + 1, {words}).first - first});
    }
    return ranges;
}

/// A part's own words, among the statements that it shares. Each of those is made a sentence.
Transcript transcriptOf(WordRange own, const QList<WordRange> &shared, const Transcript &whole)
{
    Transcript part = whole;
    part.words.clear();
    const auto append = [&](WordRange range) {
        if (!part.words.isEmpty()) {
            QString &last = part.words.last().text;
            if (last.endsWith(u','))
                last.chop(1);
            if (!last.endsWith(u'.') && !last.endsWith(u'?') && !last.endsWith(u'!'))
                last += u'.';
        }
        part.words += whole.words.mid(range.first, range.count);
    };
    for (const WordRange range : shared) {
        if (range.end() <= own.first)
            append(range);
    }
    part.own = {part.words.size(), own.count};
    append(own);
    for (const WordRange range : shared) {
        if (range.first >= own.end())
            append(range);
    }
    return part;
}

Result<> addPart(Workspace &workspace, const Record &whole, const Recording &part, WordRange words)
{
    const Result<> copied =
        copyFile(workspace.copyPath(whole.recording.id), workspace.copyPath(part.id))
            .and_then([&workspace] { return syncFolder(workspace.copiesFolder()); });
    if (!copied)
        return copied;
    workspace.recordings().insert(part);
    if (part.duration)
        workspace.recordings().setDuration(part.id, *part.duration);
    workspace.recordings().setExcerpt(part.id, whole.transcript->time(words));
    ReadingStore readings = workspace.readings();
    const StoredExtraction read = readings.extraction(readings.latestExtraction(whole.recording.id))
                                      .value_or(StoredExtraction());
    readings.addTranscript(part.id, transcriptOf(words, read.extraction.shared, *whole.transcript));
    workspace.jobs().enqueue(part, Stage::Extract, TextLane, Priority::Prompt);
    return {};
}

Result<> splitRecord(Workspace &workspace, const Record &whole, CopyJournal &journal,
                     QList<RecordId> &ids)
{
    if (whole.parts.size() < 2)
        return fail(ErrorKind::Input, Text::tr("It seems to hold only one record."));
    if (whole.decision.state != ReviewState::Open)
        return fail(ErrorKind::Input, Text::tr("Only an open record can be split."));
    if (const Result<> kept = checkKeeps(whole.recording, Stage::Transcribe); !kept)
        return kept;

    const QFileInfo name(whole.recording.name);
    for (const WordRange words : covering(whole.parts, whole.transcript->words.size())) {
        Recording part = whole.recording;
        part.id = ids.emplaceBack(QUuid::createUuidV7());
        journal.note(part.id);
        part.name = Text::tr("%1 (%2 of %3).%4")
                        .arg(name.completeBaseName(), QString::number(ids.size()),
                             QString::number(whole.parts.size()), name.suffix());
        if (const Result<> added = addPart(workspace, whole, part, words); !added)
            return added;
    }
    return Reviewer(workspace, whole.recording.id)
        .reject(Text::tr("Split into %1 records.").arg(ids.size()))
        .transform([](const Revision &) {});
}

} // namespace

Result<QList<RecordId>> split(Workspace &workspace, RecordId id)
{
    CopyJournal journal(workspace);
    QList<RecordId> ids;
    const Result<> done = workspace.database().write(
        [&] {
            return loadRecord(workspace, id).and_then([&](const Record &whole) {
                return splitRecord(workspace, whole, journal, ids);
            });
        },
        Durability::Synced);
    if (!done) {
        for (const RecordId part : std::as_const(ids))
            QFile::remove(workspace.copyPath(part));
    }
    return done.transform([&ids] { return ids; });
}

} // namespace earmark
