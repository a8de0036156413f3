#include "core/pipeline/requests.h"
#include "core/pipeline/split.h"
#include "core/review/records.h"
#include "core/review/reviewlog.h"
#include "core/store/readingstore.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace earmark;
using namespace earmark::test;

namespace {

const char *const Invoice =
    "Invoice from Harbor Rope Works, invoice number 3318, dated June 2nd 2026. 2 coils at 30 "
    "dollars each, 60 dollars. 4 cleats at 10 dollars each, 40 dollars. Subtotal 100 dollars. Tax "
    "8 dollars. Total 108 dollars.";

QStringList amounts(const Record &record)
{
    QStringList texts;
    for (const Row &row : record.sheet.tables["lines"])
        texts.append(textOf(row.cells["amount"]));
    return texts;
}

/// As if a better extractor had found other values in the same transcript.
void readAgain(Desk &desk, RecordId id, const std::function<void(Sheet &)> &alter)
{
    must(desk.workspace().database().write([&] {
        ReadingStore readings = desk.workspace().readings();
        StoredExtraction stored = readings.extraction(readings.latestExtraction(id)).value();
        alter(stored.extraction.sheet);
        readings.addExtraction(id, stored.transcript, stored.formHash, stored.extraction);
    }));
}

} // namespace

class TestReviewer : public QObject
{
    Q_OBJECT

private slots:
    void aCorrectionOutranksALaterMachineValue()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        VERIFY_OK(desk.reviewer(id).type({"invoice_number"}, "hr 3318/b"));
        VERIFY_OK(reextract(desk.workspace(), id));
        desk.work(id);

        const Field number = desk.record(id).sheet.fields["invoice_number"];
        QCOMPARE(textOf(number), "hr 3318/b");
        QCOMPARE(number.status, FieldStatus::Confirmed);
        QCOMPARE(number.alternatives.first(), Value("3318"));
        QVERIFY(number.evidence.first().quote.contains("3318"));
    }

    void aValueThatDoesNotFitChangesNothing()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        QVERIFY(!desk.reviewer(id).type({"total"}, "plenty"));
        QVERIFY(!desk.reviewer(id).type({"colour"}, "red"));
        QVERIFY(!desk.reviewer(id).type({"lines", "9", "amount"}, "1"));
        QVERIFY(desk.record(id).history.isEmpty());
    }

    void acceptingConfirmsWhatWasDoubtful()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        QCOMPARE(desk.record(id).sheet.fields["supplier"].status, FieldStatus::Doubtful);
        const Record record = must(desk.reviewer(id).accept()).record;
        QCOMPARE(record.decision.state, ReviewState::Accepted);
        QCOMPARE(record.sheet.fields["supplier"].status, FieldStatus::Confirmed);
        QCOMPARE(record.sheet.fields["po_number"].status, FieldStatus::Missing);
    }

    void anAcceptedRecordIgnoresLaterReadings()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        const Sheet accepted = must(desk.reviewer(id).accept()).record.sheet;
        readAgain(desk, id, [](Sheet &sheet) { sheet.fields["total"].value = Decimal(1); });
        QCOMPARE(desk.record(id).sheet, accepted);
    }

    void valuesThatWereNeverSeenCannotBeAccepted()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        const QUuid seen = desk.record(id).extraction;
        readAgain(desk, id, [](Sheet &sheet) { sheet.fields["invoice_number"].value = "9"; });
        QVERIFY(!desk.reviewer(id).seeing(seen).accept());
        QVERIFY(!desk.reviewer(id).seeing(seen).type({"lines", "1", "code"}, "C1"));
    }

    void anEditEndsAnAcceptance()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        VERIFY_OK(desk.reviewer(id).accept());
        QCOMPARE(must(desk.reviewer(id).type({"po_number"}, "7")).record.decision.state,
                 ReviewState::Open);
    }

    void aFailingCheckBlocksUntilOverridden_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::newRow("a sum fails") << "total" << "180";
        QTest::newRow("no total") << "total" << "";
        QTest::newRow("no supplier") << "supplier" << " ";
    }

    void aFailingCheckBlocksUntilOverridden()
    {
        QFETCH(QString, field);
        QFETCH(QString, text);
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        VERIFY_OK(desk.reviewer(id).type({field}, text));
        QCOMPARE(desk.reviewer(id).accept().error().kind, ErrorKind::Policy);
        QCOMPARE(must(desk.reviewer(id).accept("As printed")).record.decision.note, "As printed");
    }

    void aPendingRecordCanBeFilledInByHand()
    {
        Desk desk;
        const RecordId id = desk.add(Invoice);
        QVERIFY(!desk.reviewer(id).accept());
        VERIFY_OK(desk.reviewer(id).type({"supplier"}, "Harbor"));
        VERIFY_OK(desk.reviewer(id).type({"total"}, "108"));
        const Sheet accepted = must(desk.reviewer(id).accept()).record.sheet;
        desk.work(id);
        QCOMPARE(desk.record(id).sheet.fields["invoice_number"], accepted.fields["invoice_number"]);
    }

    void rowsAreAddedMovedAndRemoved()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        Reviewer reviewer = desk.reviewer(id);
        const QString added =
            must(reviewer.insertRow("lines", 1)).record.sheet.tables["lines"][1].id;
        QCOMPARE(amounts(must(reviewer.type({"lines", added, "amount"}, "5")).record),
                 (QStringList{"60.00", "5.00", "40.00"}));
        QCOMPARE(amounts(must(reviewer.moveRow("lines", "2", 0)).record),
                 (QStringList{"40.00", "60.00", "5.00"}));
        QCOMPARE(amounts(must(reviewer.removeRow("lines", "1")).record),
                 (QStringList{"40.00", "5.00"}));
    }

    void aCorrectedCellStaysWithItsRow()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        VERIFY_OK(desk.reviewer(id).type({"lines", "2", "amount"}, "41"));
        readAgain(desk, id, [](Sheet &sheet) {
            QList<Row> &rows = sheet.tables["lines"];
            std::swap(rows[0].cells, rows[1].cells);
        });
        QCOMPARE(amounts(desk.record(id)), (QStringList{"60.00", "41.00"}));
    }

    void everyActionUndoesAndRedoes()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        Reviewer reviewer = desk.reviewer(id);
        const QList<std::function<Result<Revision>()>> actions{
            [&] { return reviewer.type({"po_number"}, "7"); },
            [&] { return reviewer.type({"po_number"}, "8"); },
            [&] { return reviewer.insertRow("lines", 0); },
            [&] { return reviewer.accept("Seen"); },
            [&] { return reviewer.removeRow("lines", "1"); },
            [&] { return reviewer.reject("Not ours"); },
        };
        const auto stateOf = [](const Record &r) { return std::pair(r.sheet, r.decision); };
        for (const auto &act : actions) {
            const Record before = desk.record(id);
            const Revision done = must(act());
            const Revision undone = must(reviewer.apply(done.undo));
            QVERIFY(stateOf(done.record) != stateOf(before));
            QVERIFY(stateOf(undone.record) == stateOf(before));
            QVERIFY(stateOf(must(reviewer.apply(undone.undo)).record) == stateOf(done.record));
        }
    }

    void theFoldIgnoresArrivalOrder()
    {
        Desk desk;
        const RecordId id = desk.add(Invoice);
        for (const char *text : {"1", "2", "3"}) {
            VERIFY_OK(desk.reviewer(id).type({"po_number"}, text));
            VERIFY_OK(desk.reviewer(id).insertRow("lines", 0));
        }
        Record record = desk.record(id);
        QRandomGenerator seeded(7);
        for (int i = 0; i < 20; ++i) {
            std::shuffle(record.history.begin(), record.history.end(), seeded);
            QCOMPARE(
                ReviewLog(record.history).fold(*record.form, {}, [](QUuid) { return Sheet(); }),
                record.sheet);
        }
    }

    void theLaterOfTwoDuplicatesIsBlocked()
    {
        Desk desk;
        const RecordId first = desk.extract(Invoice);
        const RecordId second = desk.extract(QString("Again. ") + Invoice);
        const RecordId elsewhere = desk.extract(Invoice, {.tenant = "other"});

        QCOMPARE(desk.record(second).twins, QList{first});
        QVERIFY(desk.reviewer(second).accept().error().message.contains("note-1.txt"));
        VERIFY_OK(desk.reviewer(elsewhere).accept());
        VERIFY_OK(desk.reviewer(first).accept());
        VERIFY_OK(desk.reviewer(first).reject());
        VERIFY_OK(desk.reviewer(second).accept());
        QVERIFY(!desk.reviewer(first).accept());
    }

    void theSameDateAndTotalOnlyWarn()
    {
        Desk desk;
        const RecordId first = desk.extract(Invoice);
        const RecordId second = desk.extract(QString(Invoice).replace("3318", "3319"));
        QCOMPARE(desk.record(second).twins, QList{first});
        VERIFY_OK(desk.reviewer(second).accept());
    }

    void refilingReadsTheTranscriptAgainAndUndoes()
    {
        Desk desk;
        const RecordId id =
            desk.extract("Invoice number 3318, dated yesterday. Total 108 dollars.");
        Filing filing = Filing::of(desk.record(id).recording);
        filing.recorded = QDate(2026, 3, 10);
        filing.locale = QLocale("en-AU");
        const Revision refiled = must(desk.reviewer(id).refile(filing));
        desk.work(id);
        QCOMPARE(textOf(desk.record(id).sheet.fields["date"]), "2026-03-09");
        QCOMPARE(textOf(desk.record(id).sheet.fields["currency"]), "AUD");

        VERIFY_OK(desk.reviewer(id).apply(refiled.undo));
        desk.work(id);
        QCOMPARE(textOf(desk.record(id).sheet.fields["date"]), "2026-06-14");

        filing.formId = "product";
        QCOMPARE(must(desk.reviewer(id).refile(filing)).record.form->id, "product");
        filing.formId = "recipe";
        QVERIFY(!desk.reviewer(id).refile(filing));
    }

    void severalInvoicesAreSplitAndNoneIsDropped()
    {
        Desk desk;
        const QString text = QString(Invoice)
                             + " Next invoice. Invoice from Quayside Cordage, invoice number 9071, "
                               "dated June 5th 2026. Total 75 dollars.";
        const RecordId id = desk.extract(text);
        QVERIFY(desk.reviewer(id).accept().error().message.contains("Split"));

        QStringList totals;
        QStringList words;
        for (const RecordId part : must(split(desk.workspace(), id))) {
            desk.work(part);
            totals.append(textOf(desk.record(part).sheet.fields["total"]));
            words.append(desk.record(part).transcript->text());
            VERIFY_OK(desk.reviewer(part).accept());
        }
        QCOMPARE(totals, (QStringList{"108.00", "75.00"}));
        QCOMPARE(words.join(u' '), text);
        QCOMPARE(desk.record(id).decision.state, ReviewState::Rejected);
        QVERIFY(!split(desk.workspace(), id));
    }

    void partsShareWhatWasSaidOnce()
    {
        Desk desk;
        const RecordId id = desk.extract(
            "This is Quayside Cordage Supplies, with two for you. Invoice number 9071, total 75 "
            "dollars. Invoice number 4410, total 20 dollars. Both are due on June 30th 2026, "
            "thanks.");
        QStringList read;
        for (const RecordId part : must(split(desk.workspace(), id))) {
            desk.work(part);
            const Sheet sheet = desk.record(part).sheet;
            for (const char *key : {"supplier", "total", "due_date"}) {
                const Field field = sheet.fields[key];
                read += textOf(field) + (field.reasons.join(u' ').contains("said once") ? "?" : "");
            }
        }
        QCOMPARE(read.join(u'|'), "Quayside Cordage Supplies|75.00|2026-06-30?|"
                                  "Quayside Cordage Supplies?|20.00|2026-06-30");
    }

    void listsFollowTheRecord()
    {
        Desk desk;
        const RecordId id = desk.extract(Invoice);
        VERIFY_OK(desk.reviewer(id).type({"supplier"}, "Quayside Cordage"));
        VERIFY_OK(desk.reviewer(id).accept());
        QCOMPARE(
            must(loadSummaries(desk.workspace())).first().digest,
            (Digest{ReviewState::Accepted, false, "Quayside Cordage", Decimal(108), "USD", 0}));
        QCOMPARE(must(searchRecords(desk.workspace(), "cordage")), QList{id});
    }
};

EARMARK_SUITE(TestReviewer)
#include "tst_reviewer.moc"
