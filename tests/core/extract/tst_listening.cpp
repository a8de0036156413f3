#include "tests/core/extract/dictation.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

class TestListening : public QObject
{
    Q_OBJECT

    const Form m_form = builtInForm("invoice");

private slots:
    void weighsBothListens_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("fields");
        QTest::newRow("an unanswered question leaves doubt")
            << "Invoice number 4471, total 540 pounds." << ""
            << "invoice_number=4471?; total=540.00?";
        QTest::newRow("a sum needs no second listen")
            << "Invoice 4471, net 450 pounds, vat 90, total 540." << "" << "total=540.00";
        QTest::newRow("agreement, however it is written")
            << "Invoice number p, t, four, four, seven, one, total five hundred, and forty pounds."
            << "Invoice number PT4471. Total £540." << "invoice_number=PT4471; total=540.00";
        QTest::newRow("disagreement")
            << "Invoice number 4471, total 540 pounds." << "Invoice number 4471, total 514 pounds."
            << "invoice_number=4471; total=540.00?";
        QTest::newRow("a sum chooses between listens")
            << "Invoice 4471, net 450 pounds, vat 19, total 540."
            << "Invoice 4471, net £450, VAT £90, total £514." << "tax=90.00; total=540.00";
        QTest::newRow("a cue from one and a value from the other")
            << "Invoice 4471, total 9 pounds, purchase order wobble."
            << "Invoice 4471, total £9, perch a soldier 662." << "po_number=662?";
        QTest::newRow("a misheard cue")
            << "In verse number 4471, sub turtle 450 pounds, vat 90 pounds." << ""
            << "invoice_number=4471?; subtotal=450.00";
        QTest::newRow("a lost point")
            << "Invoice 4471, subtotal 680 pounds, tax 4760, total £727.60." << "" << "tax=47.60";
        QTest::newRow("a slip is mended, in the open")
            << "Invoice 4471, net 450 pounds, vat 90, total 514." << "" << "total=540.00?";
        QTest::newRow("what both listens heard is not mended")
            << "Invoice 4471, net 450 pounds, vat 90, total 514."
            << "Invoice 4471, net £450, VAT £90, total £514." << "total=514.00?";
        QTest::newRow("words outweigh digits")
            << "Invoice number 6627, total 540 pounds."
            << "Invoice number triple six two seven, total £540." << "invoice_number=66627?";
        QTest::newRow("a piece of the other's value is no agreement")
            << "Invoice number, uh, three five five, total 540 pounds."
            << "Invoice number nine three five five, total £540." << "invoice_number=9355?";
        QTest::newRow("a swallowed thousand")
            << "Invoice 4471, total seven din two hundred pounds." << "" << "total=7200.00?";
        QTest::newRow("a swallowed ending of the tens")
            << "Invoice 4471, total three hundred seven, four pounds." << "" << "total=374.00?";
        QTest::newRow("a number between the cue and the amount")
            << "Invoice 4471, the total is a five at its sixty pounds."
            << "Invoice 4471, the total is £60." << "total=60.00?";
        QTest::newRow("a number that only the second heard before the amount")
            << "Invoice 4471, the total is sixty pounds."
            << "Invoice 4471, the total is zero zero sixty pounds." << "total=60.00?";
        QTest::newRow("a date that the other listen has nothing against")
            << "Invoice 4471, dated the ninth of January, total 9 pounds."
            << "Invoice 4471, dated the knife of Jenny, total £9." << "date=2027-01-09";
        QTest::newRow("two dates")
            << "Invoice 4471, dated the ninth of January, total 9 pounds."
            << "Invoice 4471, dated the 5th of January, total £9." << "date=2027-01-09?";
        QTest::newRow("both hear another first word of a listed name")
            << "Invoice 4471 from Fennick Tinder, total 9 pounds."
            << "Invoice 4471 from Fennick Timber, total £9." << "supplier=Pennock Timber Ltd?";
        QTest::newRow("a listed name by its sound")
            << "Invoice 4471 from pen nock timber, total 9 pounds."
            << "Invoice 4471 from Pennuck Timber, total £9." << "supplier=Pennock Timber Ltd";
        QTest::newRow("two listed names that sound alike")
            << "Invoice 4471 from garity signs, total 9 pounds."
            << "Invoice 4471 from Garaty Signs, total £9." << "supplier=Garrity Signs?";
    }

    void weighsBothListens()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, fields);
        const Transcript transcript = heard(first);
        Setting setting = desk();
        const QList<Question> questions = extract(transcript, m_form, setting).questions;
        QCOMPARE(questions.size(), 1);
        if (!second.isEmpty())
            setting.answers += {questions[0], heard(second).words};
        const Sheet sheet = extract(transcript, m_form, setting).sheet;
        VERIFY_FIELDS(sheet, fields);
    }

    void aMendedValueOffersWhatWasHeard()
    {
        const Field total =
            extract(heard("Invoice 4471, net 450 pounds, vat 90, total 514."), m_form, desk())
                .sheet.fields["total"];
        QVERIFY(total.reasons.contains("Heard 514.00, but 450.00 + 90.00 = 540.00."));
        QCOMPARE(toText(total.alternatives.value(0)), "514.00");
    }

    void asksOnlyAboutPassagesWithValues()
    {
        const QString chat =
            QString("We had a lovely time by the sea and everybody got home safe. ").repeated(10);
        const Transcript transcript =
            heard(chat + "Invoice number 4471, total 540 pounds. " + chat);
        const Extraction extraction = extract(transcript, m_form, desk());
        const TimeSpan total = extraction.sheet.fields["total"].evidence.value(0).time;
        Millis asked{};
        for (const Question &question : extraction.questions)
            asked += question.time.length();
        QVERIFY(std::ranges::any_of(extraction.questions, [&](const Question &question) {
            return question.time.start < total.start && question.time.end > total.end;
        }));
        QCOMPARE_LT(asked, transcript.words.last().time.end / 4);
    }

    void promptsWithTheFormsOwnWords()
    {
        const QString prompt =
            extract(heard("Invoice number 4471, total 540 pounds."), m_form, desk())
                .questions.value(0)
                .prompt;
        QVERIFY2(prompt.startsWith("Invoice number") && prompt.contains(", total "),
                 qPrintable(prompt));
    }

    void aPartAsksOnlyAboutItsOwnWords()
    {
        Transcript part = heard("Pennuck Timber here. Invoice number 4471, total 540 pounds.");
        part.own = {3, 6};
        const QList<Question> questions = extract(part, m_form, desk()).questions;
        QCOMPARE(questions.size(), 1);
        QCOMPARE_GE(questions[0].time.start, part.words[2].time.end - Millis(50));
    }

    void asksNothingOfAReadyTranscript()
    {
        QCOMPARE(
            extract(written("Invoice number 4471, total 540 pounds."), m_form, desk()).questions,
            {});
    }
};

EARMARK_SUITE(TestListening)
#include "tst_listening.moc"
