#include "core/deliver/export.h"
#include "core/review/reviewer.h"
#include "core/suppliers/suppliers.h"
#include "tests/support/files.h"
#include "tests/ui/bench.h"
#include "ui/parts/texttable.h"

using namespace earmark;
using namespace earmark::test;

class TestLedger : public QObject
{
    Q_OBJECT

    static RecordId addExported(Bench &bench)
    {
        const RecordId id = bench.add(Seed::invoice("Alder", "A-1"));
        std::ignore = Reviewer(bench.workspace(), id, "clerk").accept();
        std::ignore = exportRecords(bench.workspace(), {ExportFormat::Xero}, bench.path("one.csv"));
        return id;
    }

private slots:
    void writesABatchAgain()
    {
        Bench bench;
        addExported(bench);
        QVERIFY(bench.open());
        Bench::press("Ctrl+Shift+B");
        QVERIFY(Bench::waitForDialog());
        EVENTUALLY(bench.find("writeAgain")->isEnabled());
        Bench::press("Return");
        QVERIFY(Bench::chooseFile(bench.path("again.csv")));
        EVENTUALLY(bench.text("batchOutcome").contains("again.csv: 1"));
        QVERIFY(readFile(bench.path("again.csv")).contains("Alder"));
        QCOMPARE(readFile(bench.path("again.csv")), readFile(bench.path("one.csv")));
    }

    void marksAChangedRecordAsCorrected_data()
    {
        QTest::addColumn<bool>("isFromList");
        QTest::newRow("from the record") << false;
        QTest::newRow("from the list of past exports") << true;
    }

    void marksAChangedRecordAsCorrected()
    {
        QFETCH(bool, isFromList);
        Bench bench;
        const RecordId id = addExported(bench);
        QVERIFY(bench.open());
        EVENTUALLY(bench.find<QAction>("export")->isEnabled());
        Bench::press("Ctrl+2");
        Bench::press("Alt+Down");
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        QVERIFY(!bench.find<QAction>("markCorrected")->isEnabled());
        bench.find("invoice_number")->setFocus();
        Bench::type("0\r");
        EVENTUALLY(bench.text("problems").contains("since it was exported"));

        if (isFromList) {
            Bench::press("Ctrl+Shift+B");
            QVERIFY(Bench::waitForDialog());
            EVENTUALLY(bench.find("markChosenCorrected")->isEnabled());
            bench.click("markChosenCorrected");
            EVENTUALLY_EQUAL(bench.find<TextTable>("changedRecords")->topLevelItemCount(), 0);
        } else {
            bench.trigger("markCorrected");
        }
        EVENTUALLY_EQUAL(bench.text("problems"), QString());
        QVERIFY(!bench.record(id).differsFromLedger);
    }

    void forgetsWhatWasLearned()
    {
        Bench bench;
        addExported(bench);
        QVERIFY(bench.open());
        bench.trigger("showLessons");
        EVENTUALLY_EQUAL(bench.find<TextTable>("lessons")->topLevelItemCount(), 2);
        QCOMPARE(bench.find<TextTable>("lessons")->topLevelItem(0)->text(2),
                 "Its numbers look like A-#");
        Bench::press("Down");
        Bench::press("Del");
        EVENTUALLY_EQUAL(bench.find<TextTable>("lessons")->topLevelItemCount(), 1);
        QCOMPARE(loadLessons(bench.workspace(), DefaultTenant)->size(), 1);

        Bench::press("Down");
        QVERIFY(bench.find<QAction>("forgetLesson")->isEnabled());
        Bench::press("Ctrl+0");
        QVERIFY(!bench.find<QAction>("forgetLesson")->isEnabled());
    }
};

EARMARK_SUITE(TestLedger)
#include "tst_ledger.moc"
