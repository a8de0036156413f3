#include "core/extract/checks.h"
#include "tests/core/extract/dictation.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

class TestQualifiers : public QObject
{
    Q_OBJECT

    const Form m_form = builtInForm("invoice");

private slots:
    void heedsTheWordsAroundAValue_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fields");
        QTest::newRow("tax still to add")
            << "The total is £650 plus VAT." << "subtotal=650.00?; total=";
        QTest::newRow("tax left out") << "Total £650 excluding VAT." << "subtotal=650.00; total=";
        QTest::newRow("tax left out, and its rate")
            << "Total £650 before VAT, VAT is 20 percent." << "subtotal=650.00; total=780.00";
        QTest::newRow("tax to add at a rate")
            << "Total £650 plus VAT at 20 percent." << "total=780.00?";
        QTest::newRow("tax as an afterthought")
            << "The total is £650. That's plus VAT." << "total=650.00?";
        QTest::newRow("the net after the total")
            << "Total £780. Before VAT it's £650." << "subtotal=650.00; total=780.00";
        QTest::newRow("a deposit is no tax") << "You paid a deposit of 100 pounds. The total was "
                                                "500 pounds so the balance due is 400 pounds."
                                             << "subtotal=400.00?; tax=100.00?";
        QTest::newRow("an addition is no correction")
            << "Total £95. Oh hang on, add six pounds for postage." << "total=101.00?";
        QTest::newRow("an addition after the total")
            << "Total £95. And add postage." << "total=95.00?";
        QTest::newRow("a total taken back")
            << "Total is £130, sorry no, that's last week's. This one is £275.80."
            << "total=130.00?";
        QTest::newRow("an earlier total") << "Last quarter's total was £88." << "total=88.00?";
        QTest::newRow("a discount still to take")
            << "Total is ninety pounds, less five percent discount." << "total=85.50?";
        QTest::newRow("an amount still to take")
            << "Total is ninety pounds, minus twelve pounds." << "total=78.00?";
        QTest::newRow("a deposit leaves the total as it is")
            << "Total is ninety pounds, less twelve pounds deposit." << "total=90.00?";
        QTest::newRow("a listed firm addressed")
            << "It goes to Pennock Timber from Quill Roofing. Total £95."
            << "supplier=Pennock Timber Ltd?";
        QTest::newRow("a listed firm written to")
            << "This one is to Pennock Timber. Total £95." << "supplier=Pennock Timber Ltd?";
        QTest::newRow("a listed firm to be paid")
            << "Total £95, payable to Pennock Timber." << "supplier=Pennock Timber Ltd";
        QTest::newRow("a percentage off") << "Total £95 with five percent off." << "total=95.00?";
        QTest::newRow("terms from a month's end")
            << "Total £95, dated today, payable within 60 days of month end."
            << "due_date=2027-04-01?";
        QTest::newRow("a listed firm greeted")
            << "Hello Pennock Timber, this is Quill Roofing. Total £95."
            << "supplier=Pennock Timber Ltd?";
        QTest::newRow("a listed firm billed")
            << "Charge it to Pennock Timber. The bill is from Quill Roofing. Total £95."
            << "supplier=Quill Roofing?";
        QTest::newRow("a listed firm greeting")
            << "Hello Quill Roofing, this is Pennock Timber. Total £95."
            << "supplier=Pennock Timber Ltd";
        QTest::newRow("a former supplier, and then the sender")
            << "We used to use Oxbow Freight, but this bill is from Pennock Timber. Total £95."
            << "supplier=Pennock Timber Ltd";
        QTest::newRow("a week on a weekday")
            << "Total £95, due a week on Monday." << "due_date=2027-01-25";
        QTest::newRow("weeks from a weekday")
            << "Total £95, due three weeks from Monday." << "due_date=2027-02-08";
        QTest::newRow("a numbered weekday")
            << "Total £95, due the second Tuesday in March." << "due_date=2027-03-09";
        QTest::newRow("a month's last weekday")
            << "Total £95, due on the last Monday of March." << "due_date=2027-03-29";
        QTest::newRow("days from a month's end")
            << "Total £95, due 60 days from end of month. Dated 4 January 2027."
            << "due_date=2027-04-01?";
        QTest::newRow("a weekday and a week")
            << "Total £95, due Monday week." << "due_date=2027-01-25";
        QTest::newRow("terms in weeks")
            << "Total £95, dated 4 January, payable within 2 weeks." << "due_date=2027-01-18";
        QTest::newRow("terms in months")
            << "Total £95, dated 4 January, due in 3 months." << "due_date=2027-04-04";
        QTest::newRow("terms in working days")
            << "Total £95, dated 4 January, payable within 10 working days."
            << "due_date=2027-01-18?";
        QTest::newRow("terms from another day")
            << "Total £95, dated 4 January, payable within 30 days of delivery."
            << "due_date=2027-02-03?";
        QTest::newRow("a date that is only partly understood")
            << "Total £95, due two months after the 4th of February." << "due_date=2027-02-04?";
        QTest::newRow("a weekday that fits its date")
            << "Total £95, due Friday the 5th of February." << "due_date=2027-02-05";
        QTest::newRow("a due date follows the date")
            << "Total £95. Due 9th February. Dated 28 December 2025." << "due_date=2026-02-09?";
        QTest::newRow("a due date before the date")
            << "Total £95. Dated 8 January 2027. Due 4 January 2027." << "due_date=2027-01-04?";
        QTest::newRow("an order number to come")
            << "Total £95. PO number to follow, ring 01632 960555." << "po_number=";
        QTest::newRow("a number past its cue's clause")
            << "Total £95. PO number awaited, try 960555." << "po_number=960555?";
    }

    void heedsTheWordsAroundAValue()
    {
        QFETCH(QString, text);
        QFETCH(QString, fields);
        const Sheet sheet = extract(written(text + " Invoice number 5820."), m_form, desk()).sheet;
        VERIFY_FIELDS(sheet, fields);
    }

    void checksOnlyWhatIsPlainlyStated_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("key");
        const auto row = [](const char *name, const char *text, const char *key) {
            QTest::newRow(name) << text << key;
        };
        row("another noun after the cue", "The total weight is 62.", "total");
        row("another noun after the value", "Total of 14 boxes.", "total");
        row("another noun before the cue", "Total £95. Withholding tax £4.", "tax");
        row("another field's cue", "The total on the purchase order was £95.", "total");
        row("a price for each", "The total is £95 each.", "total");
        row("a price for a period", "The total is £95 a month.", "total");
        row("a bound", "The total is at least £95.", "total");
        row("a difference", "The total is £95 more than before.", "total");
        row("a share", "Half of the total, £95, is wanted now.", "total");
        row("an unfinished amount", "Total four hundred and something pounds.", "total");
        row("a condition", "If you collect it the total is £95.", "total");
        row("a question", "Was the total £95? I can't find it.", "total");
        row("an amount taken back", "Total £95. That's wrong.", "total");
        row("a bare rate", "Total £480. VAT is 20.", "tax");
        row("no tax number", "Total £95. There's no VAT number.", "tax");
        row("another kind of date", "Total £95. The expiry date is 4 February.", "date");
        row("another paper's date", "Total £95. The order was dated 4 January.", "date");
        row("a period", "Total £95. It covers the 1st of December.", "date");
        row("something else that is due", "Total £95. A delivery is due on 4 February.",
            "due_date");
        row("part of a code", "Total £95. PO ending 7714.", "po_number");
        row("a longer name", "Total £95, from Pennock Timber Holdings.", "supplier");
        row("a name that is denied", "Total £95, not from Pennock Timber.", "supplier");
        row("a former supplier", "We used to use Pennock Timber. Total £95.", "supplier");
        row("a supplier that was left", "We switched from Pennock Timber. Total £95.", "supplier");
        row("the usual supplier", "Our usual supplier is Pennock Timber. Total £95.", "supplier");
        row("another paper's supplier", "Last time it was Pennock Timber. Total £95.", "supplier");
        row("a firm that advised", "Pennock Timber recommended them. Total £95.", "supplier");
        row("a firm that could not", "Pennock Timber didn't have any. Total £95.", "supplier");
        row("a firm that is compared", "Same as Pennock Timber. Total £95.", "supplier");
        row("a firm in an aside", "Pennock Timber, who we used, shut. Total £95.", "supplier");
    }

    void checksOnlyWhatIsPlainlyStated()
    {
        QFETCH(QString, text);
        QFETCH(QString, key);
        const Sheet sheet = extract(written("Invoice number 5820. " + text), m_form, desk()).sheet;
        QVERIFY(sheet.fields["invoice_number"].value);
        QVERIFY2(sheet.fields[key].status != FieldStatus::Checked,
                 qPrintable(summary(sheet).join("; ")));
    }

    void doubtsAnAmountThatMayLackItsScale_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("offered");
        const auto row = [](const char *name, const char *text, const char *fields,
                            const char *offered = "") {
            QTest::newRow(name) << text << fields << offered;
        };
        row("a fraction", "Total two and a half.", "total=2.50?", "2500.00");
        row("a quarter", "Total eleven and a quarter.", "total=11.25?", "11250.00");
        row("one decimal", "Total fourteen point two.", "total=14.20?", "14200.00");
        row("a single digit", "The total is three.", "total=3.00?", "3000.00");
        row("a sum of such", "Net five, VAT one, total six.", "tax=1.00?; total=6.00?", "6000.00");
        row("a scale said apart", "All in thousands. Total 25.", "total=25.00?", "25000.00");
        row("hundreds unsaid", "Total two thousand five.", "total=2005.00?", "2500.00");
        row("a fraction with its scale", "Total two and a half grand.", "total=2500.00");
        row("a digit with its currency", "Total three pounds.", "total=3.00");
        row("cents in digits", "Total 2.50.", "total=2.50");
        row("a digit that a sum bears out", "Net £40, VAT eight, total £48.",
            "tax=8.00; total=48.00");
    }

    void doubtsAnAmountThatMayLackItsScale()
    {
        QFETCH(QString, text);
        QFETCH(QString, fields);
        const Sheet sheet =
            extract(written("Invoice 5820 from Pennock Timber. " + text), m_form, desk()).sheet;
        VERIFY_FIELDS(sheet, fields);
        QTEST(toText(sheet.fields["total"].alternatives.value(0)), "offered");
    }

    void takesInRowsThatFollowTheSubtotal_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("amounts");
        QTest::newRow("shipping after rows")
            << "Boards £300, nails £100, subtotal £400, shipping £20, VAT £84, total £504."
            << "subtotal=420.00?; tax=84.00; total=504.00" << "300.00 100.00 20.00";
        QTest::newRow("a discount with no rows before")
            << "Subtotal £400, less a discount of £40, VAT £72, total £432."
            << "subtotal=360.00?; total=432.00" << "400.00 -40.00";
        QTest::newRow("carriage after the tax")
            << "Subtotal £400, VAT £80, plus £15 carriage, total £495."
            << "subtotal=415.00?; total=495.00" << "400.00 15.00";
        QTest::newRow("rows that make up the subtotal")
            << "Subtotal £400. Boards £380, shipping £20. VAT £80, total £480."
            << "subtotal=400.00; total=480.00" << "380.00 20.00";
    }

    void takesInRowsThatFollowTheSubtotal()
    {
        QFETCH(QString, text);
        QFETCH(QString, fields);
        const Sheet sheet =
            extract(written("Invoice 5820 from Pennock Timber. " + text), m_form, desk()).sheet;
        VERIFY_FIELDS(sheet, fields);
        QStringList amounts;
        for (const Row &row : sheet.tables["lines"])
            amounts += row.cells["amount"].value.transform(toText).value_or(QString());
        QTEST(amounts.join(' '), "amounts");
        QCOMPARE(findProblems(m_form, sheet), {});
    }

    void checksNothingAmongSeveralRecords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("each with its amount") << "Invoice 640 is 35 pounds and 712 is 80 pounds.";
        QTest::newRow("listed together")
            << "Invoices 811 and 812, for 35 pounds and 80 pounds, total 115 pounds.";
    }

    void checksNothingAmongSeveralRecords()
    {
        QFETCH(QString, text);
        const Extraction extraction =
            extract(written("Pennock Timber here. " + text), m_form, desk());
        QVERIFY(extraction.notes.join(' ').contains("more than one record"));
        for (const Field &field : extraction.sheet.fields)
            QVERIFY(field.status != FieldStatus::Checked);
    }

    void offersNoPiecesOfAPlainValue()
    {
        const Transcript transcript =
            heard("Invoice number 5820. The total is seven hundred and ninety three pounds.");
        Setting setting = desk();
        setting.answers += Answer{
            {transcript.time({0, transcript.words.size()})},
            heard(
                "Invoice number 5820. The total is seven hundred and ninety three pounds I think.")
                .words};
        const Sheet sheet = extract(transcript, m_form, setting).sheet;
        QCOMPARE(sheet.fields["total"].value.transform(toText), "793.00");
        QStringList offered;
        for (const Value &other : sheet.fields["total"].alternatives)
            offered += toText(other);
        QCOMPARE(offered.join(' '), "");
    }
};

EARMARK_SUITE(TestQualifiers)
#include "tst_qualifiers.moc"
