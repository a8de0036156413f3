#include "tests/support/program.h"
#include "tests/ui/bench.h"

using namespace earmark;
using namespace earmark::test;
using namespace Qt::StringLiterals;

class TestReviewing : public QObject
{
    Q_OBJECT

    static Seed withWrongTotal()
    {
        return Seed::invoice("Alder", "A-1")
            .doubting("total", Decimal(21000, 2), {Decimal(12000, 2)});
    }

    static QStringList descriptions(const Record &record)
    {
        QStringList texts;
        for (const Row &row : record.sheet.tables.value("lines"))
            texts << row.cells.value("description").as<QString>().value_or(QString());
        return texts;
    }

private slots:
    void acceptsACleanInvoiceWithOneKeyAndOpensTheNext()
    {
        Bench bench;
        const RecordId first = bench.add(Seed::invoice("Alder", "A-1"));
        bench.add(Seed::invoice("Birch", "B-2").doubting("tax", Decimal(2000, 2)));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "acceptButton");
        Bench::press("Return");
        EVENTUALLY_EQUAL(bench.openName(), "Birch.txt");
        QCOMPARE(Bench::focusName(), "tax");
        QCOMPARE(bench.record(first).decision.state, ReviewState::Accepted);
    }

    void enterConfirmsAndVisitsOnlyWhatNeedsAPerson()
    {
        Bench bench;
        const RecordId id = bench.add(Seed::invoice("Alder", "A-1")
                                          .doubting("invoice_number", u"A-1"_s)
                                          .doubting("tax", Decimal(2000, 2)));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "invoice_number");
        Bench::press("Return");
        QCOMPARE(Bench::focusName(), "tax");
        Bench::press("Return");
        QCOMPARE(Bench::focusName(), "acceptButton");
        EVENTUALLY_EQUAL(bench.record(id).sheet.fields["tax"].status, FieldStatus::Confirmed);
        QCOMPARE(bench.record(id).sheet.fields["invoice_number"].status, FieldStatus::Confirmed);
        QCOMPARE(bench.record(id).sheet.fields["total"].status, FieldStatus::Checked);
    }

    void undoGoesBackToTheFieldThatItChanged()
    {
        Bench bench;
        bench.add(Seed::invoice("Alder", "A-1")
                      .doubting("invoice_number", u"A-1"_s)
                      .doubting("tax", Decimal(2000, 2)));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "invoice_number");
        Bench::press("Return");
        EVENTUALLY(bench.find<QAction>("undo")->isEnabled());
        Bench::press("Ctrl+Z");
        EVENTUALLY_EQUAL(Bench::focusName(), "invoice_number");
        QCOMPARE(bench.find("toast")->accessibleName(), "Undone: Confirm Number");
    }

    void aKeyForAnAlternativeThatIsNotThereTypesNothing()
    {
        Bench bench;
        bench.add(Seed::invoice("Alder", "A-1").doubting("invoice_number", u"A-7"_s));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "invoice_number");
        QTest::keyClick(QApplication::focusWidget(), '1', Qt::AltModifier);
        QCOMPARE(bench.text("invoice_number"), "A-7");
    }

    void anEnterTooManyDoesNothing()
    {
        Bench bench;
        bench.add(Seed::invoice("Alder", "A-1"));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "acceptButton");
        Bench::press("Return");
        EVENTUALLY_EQUAL(bench.openName(), QString());
        Bench::press("Return");
        QVERIFY(!QApplication::activeModalWidget());
    }

    void oneKeyPicksAnAlternative()
    {
        Bench bench;
        const RecordId id = bench.add(withWrongTotal());
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        Bench::press("Alt+1");
        QCOMPARE(Bench::focusName(), "acceptButton");
        EVENTUALLY_EQUAL(bench.value(id, "total"), "120.00");
    }

    void sumsFollowTheTyping()
    {
        Bench bench;
        const RecordId id = bench.add(withWrongTotal());
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        QVERIFY(bench.text("problems").contains("210"));
        Bench::type("12");
        QVERIFY(!bench.text("problems").isEmpty() && !bench.text("problems").contains("210"));
        Bench::type("0");
        QCOMPARE(bench.text("problems"), QString());
        QCOMPARE(bench.value(id, "total"), "210.00");
    }

    void aBlockingProblemNeedsAReason()
    {
        Bench bench;
        Seed seed = Seed::invoice("Alder", "A-1");
        seed.sheet.fields.remove("total");
        const RecordId id = bench.add(seed);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        Bench::press("Ctrl+Return");
        QCOMPARE(Bench::focusName(), "reason");
        QVERIFY(bench.text("problems").contains("Total"));
        Bench::press("Ctrl+Return");
        Bench::press("Escape");
        QCOMPARE(Bench::focusName(), "total");
        QCOMPARE(bench.record(id).decision.state, ReviewState::Open);

        Bench::press("Ctrl+Return");
        Bench::type("It follows by post\r");
        EVENTUALLY_EQUAL(bench.record(id).decision.state, ReviewState::Accepted);
        QCOMPARE(bench.record(id).decision.note, "It follows by post");
    }

    void whatCannotBeReadStaysOnScreenAndStopsAcceptance()
    {
        Bench bench;
        const RecordId id =
            bench.add(Seed::invoice("Alder", "A-1").doubting("total", Decimal(12000, 2)));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        Bench::type("lots\r");
        Bench::press("Ctrl+Return");
        QCOMPARE(Bench::focusName(), "total");
        QCOMPARE(bench.text("total"), "lots");
        Bench::press("Escape");
        QCOMPARE(bench.text("total"), "120.00");
        bench.close();
        QVERIFY(bench.record(id).history.isEmpty());
    }

    void readsAndWritesInTheUsersLocale()
    {
        Bench bench;
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        const RecordId id = bench.add(withWrongTotal());
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.text("total"), "210,00");
        Bench::type("1.027,80\r");
        EVENTUALLY_EQUAL(bench.value(id, "total"), "1027.80");
    }

    void savesTypingWhenItIsLeft_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("for another field") << "Tab"_ba;
        QTest::newRow("for another record") << "Alt+Down"_ba;
        QTest::newRow("for another page") << "Ctrl+4"_ba;
        QTest::newRow("by quitting") << "Ctrl+Q"_ba;
    }
    void savesTypingWhenItIsLeft()
    {
        QFETCH(QByteArray, keys);
        Bench bench;
        const RecordId id = bench.add(withWrongTotal());
        const RecordId other = bench.add(Seed::invoice("Birch", "B-2"));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        Bench::type("125");
        Bench::press(keys);
        EVENTUALLY_EQUAL(bench.value(id, "total"), "125.00");
        bench.close();
        QVERIFY(bench.record(other).history.isEmpty());
    }

    void aCommandsChangeShowsUpAndLeavesTypingAlone()
    {
        Bench bench;
        const RecordId id = bench.add(withWrongTotal());
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        Bench::type("12");
        const QStringList set{"set", "--workspace", bench.path("workspace"),
                              id.toString(QUuid::WithoutBraces)};
        QCOMPARE(Program().run(set + QStringList{"total", "999"}).status, 0);
        QCOMPARE(Program().run(set + QStringList{"po_number", "PO-7"}).status, 0);
        EVENTUALLY_EQUAL(bench.text("po_number"), "PO-7");
        Bench::type("0\r");
        EVENTUALLY_EQUAL(bench.value(id, "total"), "120.00");
    }

    void undoGoesBackThroughAcceptanceAndEdits()
    {
        Bench bench;
        const RecordId id = bench.add(withWrongTotal());
        bench.add(Seed::invoice("Birch", "B-2").doubting("tax", Decimal(2000, 2)));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        Bench::type("120");
        Bench::press("Ctrl+Return");
        EVENTUALLY_EQUAL(bench.openName(), "Birch.txt");

        Bench::press("Ctrl+Z");
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        QCOMPARE(bench.record(id).decision.state, ReviewState::Open);
        Bench::press("Ctrl+Z");
        EVENTUALLY_EQUAL(bench.text("total"), "210.00");
        QCOMPARE(bench.record(id).sheet.fields["total"].status, FieldStatus::Doubtful);

        Bench::press("Ctrl+Shift+Z");
        Bench::press("Ctrl+Shift+Z");
        EVENTUALLY_EQUAL(bench.record(id).decision.state, ReviewState::Accepted);
        QCOMPARE(bench.value(id, "total"), "120.00");
    }

    void decidesWithANote_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<ReviewState>("state");
        QTest::newRow("reject") << "Ctrl+R"_ba << ReviewState::Rejected;
        QTest::newRow("hold") << "Ctrl+H"_ba << ReviewState::Open;
    }
    void decidesWithANote()
    {
        QFETCH(QByteArray, keys);
        QFETCH(ReviewState, state);
        Bench bench;
        const RecordId id = bench.add(withWrongTotal());
        bench.add(Seed::invoice("Birch", "B-2"));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        Bench::press(keys);
        Bench::type("Ask the yard\r");
        EVENTUALLY_EQUAL(bench.openName(), "Birch.txt");
        QCOMPARE(bench.record(id).decision, (Decision{state, "Ask the yard"}));
    }

    void addsMovesAndRemovesRows()
    {
        Bench bench;
        Seed seed = Seed::invoice("Alder", "A-1");
        seed.sheet.tables["lines"] = {
            {"1", {{"description", {u"nails"_s, FieldStatus::Doubtful}}}}};
        const RecordId id = bench.add(seed);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "lines.1.description");
        Bench::press("Ctrl+N");
        EVENTUALLY(Bench::focusName() != "lines.1.description");
        Bench::type("glue\t");
        Bench::press("Ctrl+Shift+Up");
        EVENTUALLY_EQUAL(descriptions(bench.record(id)), (QStringList{"glue", "nails"}));
        Bench::press("Ctrl+Shift+Del");
        EVENTUALLY_EQUAL(Bench::focusName(), "lines.1.description");
        QCOMPARE(descriptions(bench.record(id)), QStringList{"nails"});
    }

    void aColumnWidensAsItIsTypedInAndTheHistoryNamesTheRow()
    {
        Bench bench;
        Seed seed = Seed::invoice("Alder", "A-1");
        seed.sheet.tables["lines"] = {
            {"1", {{"amount", {Decimal(100, 0), FieldStatus::Doubtful}}}}};
        bench.add(seed);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "lines.1.amount");
        const QWidget *cell = QApplication::focusWidget();
        Bench::type("1,234,567.89");
        QCOMPARE_GT(cell->width(), cell->fontMetrics().horizontalAdvance("1,234,567.89"));
        Bench::press("Return");
        Bench::press("Ctrl+I");
        EVENTUALLY(Bench::labelsIn(bench.find("history")).startsWith("Amount in row 1 set to"));
    }

    void typingIsNeitherCheckedNorNothingToCheck()
    {
        Bench bench;
        bench.add(Seed::invoice("Alder", "A-1"));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "acceptButton");
        bench.find("date")->setFocus(Qt::TabFocusReason);
        Bench::type("soon");
        QCOMPARE(bench.find("date")->accessibleDescription(), "Editing");
        Bench::press("Return");
        QVERIFY(!Bench::labelsIn(bench.find("recordSplit")).contains("Nothing to check"));
    }

    void showsADuplicateBesideItsTwin()
    {
        Bench bench;
        Seed again = Seed::invoice("Alder", "A-1");
        bench.add(again);
        again.name = "again.txt";
        bench.add(again);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.text("twin"), "Seems to duplicate again.txt");
        Bench::press("Ctrl+Shift+D");
        EVENTUALLY_EQUAL(bench.text("twin"), "Seems to duplicate Alder.txt");
        QCOMPARE(bench.openName(), "again.txt");
    }

    void correctsTheTenantAndTheDate()
    {
        Bench bench;
        const RecordId id = bench.add(Seed::invoice("Alder", "A-1"));
        QVERIFY(bench.open());
        EVENTUALLY(bench.find<QAction>("refile")->isEnabled());
        const Filing before = Filing::of(bench.record(id).recording);
        Bench::press("F2");
        QVERIFY(Bench::waitForDialog());
        Bench::type("\tMill\t\t1 April 2026\r");
        EVENTUALLY_EQUAL(bench.record(id).recording.tenant, "Mill");
        QCOMPARE(Filing::of(bench.record(id).recording),
                 (Filing{before.formId, "Mill", before.locale, QDate(2026, 4, 1)}));
    }

    void listsWhatWasChanged()
    {
        Bench bench;
        bench.add(withWrongTotal());
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        Bench::press("Ctrl+I");
        Bench::press("Alt+1");
        EVENTUALLY(Bench::labelsIn(bench.find("history")).startsWith("Total set to 120.00\n"));
    }
};

EARMARK_SUITE(TestReviewing)
#include "tst_reviewing.moc"
