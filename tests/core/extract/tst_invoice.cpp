#include "tests/core/extract/dictation.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

class TestInvoice : public QObject
{
    Q_OBJECT

    const Form m_form = builtInForm("invoice");

    Extraction read(const QString &text) const { return extract(written(text), m_form, desk()); }

private slots:
    void readsFields_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fields");
        const auto row = [](const char *name, const QString &text, const QString &fields) {
            QTest::newRow(name) << "Invoice from Pennock Timber. " + text << fields;
        };
        row("cues before values",
            "Invoice number P T dash four four seven one, dated the fifth of January, due the "
            "fourth of February. Our P O is nine nine two. Net four hundred and fifty pounds, V A "
            "T ninety, total five forty.",
            "supplier=Pennock Timber Ltd; invoice_number=PT-4471; date=2027-01-05; "
            "due_date=2027-02-04; po_number=992; currency=GBP; subtotal=450.00; tax=90.00; "
            "total=540.00");
        row("cues after values",
            "Sixty pounds net, twelve pounds V A T, seventy-two pounds altogether.",
            "subtotal=60.00; tax=12.00; total=72.00");
        row("bare answers", "Number? Six oh six one. Date? Yesterday. How much? Ninety pounds.",
            "invoice_number=6061; date=2027-01-12; total=90.00");
        row("a sum settles a pair",
            "Subtotal ten pounds, V A T two pounds fifty, total twelve fifty.", "total=12.50");
        row("the same pair in hundreds",
            "Subtotal a thousand pounds, V A T two fifty, total twelve fifty.",
            "tax=250.00; total=1250.00");
        row("an early correction",
            "Invoice number five five one, sorry, five five two. Total ten pounds.",
            "invoice_number=552");
        row("a late correction",
            "Total sixty pounds, dated the fourth of January. Oh wait, the total is actually "
            "sixty-six pounds.",
            "total=66.00; date=2027-01-04");
        row("a denied value", "The total is seventy pounds, not seventeen pounds.", "total=70.00");
        row("a read-back",
            "Invoice number eight one eight two. Eight one eight two. Total nine pounds.",
            "invoice_number=8182; po_number=");
        row("distractors",
            "Account number five one five one. The previous balance was ninety pounds. Invoice "
            "three three eight, total forty pounds. Ring me on oh two oh, seven nine four six.",
            "invoice_number=338; total=40.00; subtotal=; po_number=");
        row("a credit note",
            "It's a credit note, number C N nine one. Fifty pounds net, ten pounds V A T, sixty "
            "pounds total.",
            "subtotal=-50.00; tax=-10.00; total=-60.00");
        row("a credit on an invoice",
            "Panels, ninety pounds, less a credit of twenty pounds. Total seventy pounds.",
            "total=70.00");
        row("lines without a total",
            "Invoice number five one. Panels, ninety pounds. Posts, twenty pounds.",
            "total=110.00?");
        row("no tax", "Total eighty pounds, and there's no V A T.", "tax=0.00; subtotal=80.00");
        row("tax included", "It's a hundred and twenty pounds including twenty pounds V A T.",
            "total=120.00; tax=20.00; subtotal=100.00");
        row("tax as a rate", "Subtotal two grand, V A T at five per cent.",
            "tax=100.00; total=2100.00");
        row("two taxes",
            "Subtotal two hundred pounds, G S T ten, P S T fourteen, total two hundred and "
            "twenty-four.",
            "tax=24.00");
        row("two equal taxes",
            "Subtotal a thousand pounds, C G S T ninety, S G S T ninety, total eleven eighty.",
            "tax=180.00; total=1180.00");
        row("an old year that was said", "Dated June 23, 1999. Total ten pounds.",
            "date=1999-06-23");
        row("terms", "Dated the fourth of January, terms net thirty. Total ten pounds.",
            "due_date=2027-02-03");
        row("pounds of weight", "Ten pounds of nails at two euros a pound. Total twenty euros.",
            "currency=EUR");
        row("a currency without decimals", "Total nine thousand yen.", "currency=JPY; total=9000");
    }

    void readsFields()
    {
        QFETCH(QString, text);
        QFETCH(QString, fields);
        const Sheet sheet = read(text).sheet;
        VERIFY_FIELDS(sheet, fields);
    }

    void readsLines_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("rows");
        QTest::newRow("a price runs into its amount")
            << "Twenty lengths of oak at four pounds fifty ninety pounds."
            << QStringList{"oak||20|4.50|90.00"};
        QTest::newRow("the amount is worked out") << "Three gate posts at thirty pounds each."
                                                  << QStringList{"gate posts||3|30.00|90.00"};
        QTest::newRow("a code") << "Part number Q five, hinges, ten at nine pounds, ninety pounds."
                                << QStringList{"hinges|Q5|10|9.00|90.00"};
        QTest::newRow("a discount and shipping")
            << "Fence panels, ninety-five pounds. Less discount, fifteen pounds. Delivery, ten "
               "pounds."
            << QStringList{"fence panels||||95.00", "discount||||-15.00", "delivery||||10.00"};
        QTest::newRow("a line said twice stays")
            << "Sawing, forty-five pounds. Sawing, forty-five pounds."
            << QStringList{"sawing||||45.00", "sawing||||45.00"};
        QTest::newRow("a correction")
            << "Planing, nineteen pounds, sorry, ninety pounds." << QStringList{"planing||||90.00"};
    }

    void readsLines()
    {
        QFETCH(QString, text);
        const Sheet sheet =
            read("Invoice from Pennock Timber. " + text + " Total ninety pounds.").sheet;
        QTEST(rowsOf(sheet, m_form.tables[0]), "rows");
    }

    void evidencePointsAtTheWords()
    {
        const Transcript transcript =
            heard("Invoice 4471 from Pennock Timber, total five hundred and forty pounds, thanks.");
        const Evidence evidence =
            extract(transcript, m_form, desk()).sheet.fields["total"].evidence.value(0);
        QCOMPARE(evidence.quote, "five hundred and forty pounds,");
        QCOMPARE(evidence.time, TimeSpan(Millis(3000), Millis(5300)));
    }

    void aDerivedValueSaysSo()
    {
        const Field subtotal = read("Invoice 4471 from Pennock Timber. V A T is ten pounds and the "
                                    "total is sixty pounds.")
                                   .sheet.fields["subtotal"];
        QCOMPARE(subtotal.reasons, QStringList{"Not said, but worked out: 50.00 + 10.00 = 60.00."});
        QCOMPARE(subtotal.evidence.size(), 1);
        QCOMPARE(subtotal.evidence.first().quote, "ten pounds and the total is sixty pounds.");
    }

    void saysWhyThereAreNoFields_data()
    {
        QTest::addColumn<Transcript>("transcript");
        QTest::addColumn<QString>("note");
        Transcript german = written("Invoice number 12, total 40 euros.");
        german.language = "de";
        QTest::newRow("silence") << written("") << "No speech";
        QTest::newRow("only hesitation") << written("um ... uh") << "does not seem";
        QTest::newRow("another language") << german << "German";
        QTest::newRow("other business")
            << written("Lunch is on the ninth of March in room two hundred, for twelve people.")
            << "does not seem";
        QTest::newRow("a quote") << written(
            "This is only a quote, not an invoice: roughly nine hundred pounds.")
                                 << "does not seem";
    }

    void saysWhyThereAreNoFields()
    {
        QFETCH(Transcript, transcript);
        QFETCH(QString, note);
        const Extraction extraction = extract(transcript, m_form, desk());
        QCOMPARE(summary(extraction.sheet), QStringList());
        QVERIFY2(extraction.notes.value(0).contains(note), qPrintable(extraction.notes.join(' ')));
    }

    void partsSeveralInvoices()
    {
        const QStringList invoices{"First, Pennock Timber, invoice number one one two, dated the "
                                   "fourth of January, total forty pounds.",
                                   "Next is an invoice from Oxbow Freight, invoice number nine oh "
                                   "nine, total seventy dollars.",
                                   "And the last is from Garrity Signs, invoice six three six. The "
                                   "total is twelve pounds. That's all."};
        const Transcript transcript = written(invoices.join(' '));
        const Extraction extraction = extract(transcript, m_form, desk());
        QStringList parts;
        for (const WordRange part : extraction.parts)
            parts += transcript.text(part);
        QCOMPARE(parts, invoices);
        QVERIFY(extraction.notes.value(0).contains("3 records"));
        VERIFY_FIELDS(extraction.sheet, "invoice_number=112?; total=40.00?");
    }

    void anInvoiceReadTwiceIsOne()
    {
        const QString invoice =
            "Invoice from Pennock Timber, invoice number one one two, total forty pounds. ";
        const Extraction extraction = read(invoice + "Again. " + invoice);
        QCOMPARE(extraction.parts, {});
        VERIFY_FIELDS(extraction.sheet, "invoice_number=112; total=40.00");
    }

    void survivesEndlessNumbers()
    {
        const QString noise = "nine hundred ninety nine billion double oh 99999999999999 one two ";
        const Extraction extraction =
            read("Invoice 4471 from Pennock Timber, total " + noise.repeated(30));
        QCOMPARE(extraction.sheet.fields["total"].status, FieldStatus::Doubtful);
    }

    void saysWhenItStoppedReading()
    {
        const Extraction extraction = read("Invoice 4471 from Pennock Timber, total ten pounds. "
                                           + QString("Well. ").repeated(20'000));
        QVERIFY(extraction.notes.value(0).startsWith("Only the first"));
        VERIFY_FIELDS(extraction.sheet, "total=10.00?");
    }
};

EARMARK_SUITE(TestInvoice)
#include "tst_invoice.moc"
