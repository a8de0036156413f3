// How long an erasure takes in a full workspace. The argument is the number of records.

#include "core/erasure/erase.h"
#include "core/erasure/scrub.h"
#include "core/review/records.h"
#include "core/store/jobstore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"

#include <QElapsedTimer>

#include <ctime>
#include <print>

using namespace earmark;
using namespace earmark::test;

namespace {

const char *const Voicemail =
    "Hello, this is the accounts office at Harbor Rope Works, calling about invoice number 3318, "
    "dated June 2nd 2026 and due at the end of the month. It is for 2 coils of mooring line at 30 "
    "dollars each, 60 dollars, and 4 brass cleats at 10 dollars each, 40 dollars. Subtotal 100 "
    "dollars. Tax 8 dollars. Total 108 dollars. Please ring us back if anything in that looks "
    "wrong "
    "to you, and thank you again for the order.";

/// Each has some words of its own, as the search index would otherwise be tiny.
RecordId addCopy(Workspace &workspace, const Record &model, const StoredExtraction &read,
                 int number)
{
    Recording recording = model.recording;
    recording.id = QUuid::createUuidV7();
    recording.sha256 = recording.id.toRfc4122();
    recording.name = QString("voicemail-%1.m4a").arg(number);
    Transcript transcript = *model.transcript;
    for (int i = 0; Word &word : transcript.words) {
        word.time = {Millis(i * 412), Millis(i * 412 + 377)};
        word.confidence = 0.913;
        if (++i % 20 == 0)
            word.text += QString::number(number);
    }
    Extraction extraction = read.extraction;
    extraction.sheet.fields["invoice_number"].value = QString::number(number);

    writeFile(workspace.copyPath(recording.id), "Stands in for sound");
    workspace.recordings().insert(recording);
    workspace.jobs().enqueue(recording, Stage::Extract, TextLane, Priority::Bulk);
    ReadingStore readings = workspace.readings();
    readings.addTranscript(recording.id, transcript);
    readings.addExtraction(recording.id, readings.latestTranscript(recording.id)->id, read.formHash,
                           extraction);
    return must(refreshRecord(workspace, recording.id)).recording.id;
}

void time(const char *what, const std::function<void()> &work)
{
    QElapsedTimer wall;
    wall.start();
    const std::clock_t cpu = std::clock();
    work();
    std::println("{}: {} ms, of which {} ms on the CPU", what, wall.elapsed(),
                 (std::clock() - cpu) * 1000 / CLOCKS_PER_SEC);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const int records = QCoreApplication::arguments().value(1, "50000").toInt();
    Desk desk;
    Workspace &workspace = desk.workspace();
    const Record model = desk.record(desk.extract(Voicemail));
    QList<RecordId> ids;
    must(workspace.database().write([&] {
        const StoredExtraction read = *workspace.readings().extraction(model.extraction);
        for (int number = 0; number < records; ++number)
            ids << addCopy(workspace, model, read, number);
    }));
    must(workspace.database().configure("PRAGMA wal_checkpoint(TRUNCATE)"));
    std::println("{} records, in a database of {} MB", records,
                 QFileInfo(workspace.databasePath()).size() / 1'000'000);

    time("One hidden", [&] { must(eraseRecords(workspace, {ids.takeAt(records / 2)})); });
    time("Its bytes gone", [&] { must(scrub(workspace)); });
    time("A tenth hidden", [&] { must(eraseRecords(workspace, ids.first(records / 10))); });
}
