#include "core/spoken/measures.h"
#include "core/spoken/money.h"
#include "core/spoken/numbers.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::spoken;

class TestNumbers : public QObject
{
    Q_OBJECT

    /// Every amount that the whole text could be, likeliest first.
    static QStringList amounts(const QString &text, Source source)
    {
        const Tokens tokens(text, source);
        QStringList found;
        for (const auto &money : readMoney(tokens, 0)) {
            if (money.end == tokens.size())
                found += money.value.amount.trimmed(2).toString();
        }
        return found;
    }

private slots:
    void readsNumbers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("number");
        QTest::newRow("hyphenated") << "sixty-three" << "63";
        QTest::newRow("with and") << "four thousand and six" << "4006";
        QTest::newRow("without and") << "nine hundred two thousand eleven" << "902011";
        QTest::newRow("in hundreds") << "thirty-seven hundred fifty" << "3750";
        QTest::newRow("a for one") << "a hundred and one" << "101";
        QTest::newRow("no one at all") << "hundred and six" << "106";
        QTest::newRow("in pairs") << "three oh five" << "305";
        QTest::newRow("grand") << "eleven grand" << "11000";
        QTest::newRow("a half before the scale") << "two and a half million" << "2500000";
        QTest::newRow("a half after the scale") << "a thousand and a half" << "1500";
        QTest::newRow("half of a scale") << "half a million" << "500000";
        QTest::newRow("quarters") << "six and three quarters" << "6.75";
        QTest::newRow("lakh and crore") << "two crore five lakh ten thousand" << "20510000";
        QTest::newRow("a point before the scale") << "three point two five lakh" << "325000";
        QTest::newRow("a point and oh") << "minus nine point oh four" << "-9.04";
        QTest::newRow("dozens") << "three dozen" << "36";
        QTest::newRow("Indian groups") << "12,34,500" << "1234500";
        QTest::newRow("half written") << "700 and 16" << "716";
        QTest::newRow("groups parted by a space") << "45 000" << "45000";
        QTest::newRow("k") << "2.5k" << "2500";
        QTest::newRow("a hesitation inside") << "five hundred, um, and nine" << "509";
        QTest::newRow("two numbers are not one") << "seven eight" << "";
        QTest::newRow("a scale twice is not one") << "two hundred three hundred" << "";
        QTest::newRow("too many digits") << "12345678901234567890123" << "";
        QTest::newRow("no number") << "and a" << "";
    }

    void readsNumbers()
    {
        QFETCH(QString, text);
        const Tokens tokens(text);
        const auto number = wholeReading(readNumber(tokens, 0), tokens);
        QTEST(number ? number->trimmed().toString() : QString(), "number");
    }

    void readsMoney_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("amount");
        QTest::newRow("with cents") << "eight dollars and five cents" << "8.05";
        QTest::newRow("with unnamed pence") << "nineteen pounds ninety-five" << "19.95";
        QTest::newRow("only pence") << "sixty-five pence" << "0.65";
        QTest::newRow("no cents") << "ten dollars and no cents" << "10.00";
        QTest::newRow("three pairs") << "two forty-six eighteen" << "246.18";
        QTest::newRow("cents after hundreds") << "six hundred twelve forty" << "612.40";
        QTest::newRow("tens after hundreds are not cents") << "six hundred forty" << "640.00";
        QTest::newRow("digit by digit") << "six one nine" << "619.00";
        QTest::newRow("a symbol") << "£2,310.07" << "2310.07";
        QTest::newRow("a code") << "EUR 75" << "75.00";
        QTest::newRow("a decimal comma") << "27,80" << "27.80";
        QTest::newRow("dots for groups") << "1.204,50" << "1204.50";
        QTest::newRow("minus") << "minus nine euro" << "-9.00";
    }

    void readsMoney()
    {
        QFETCH(QString, text);
        QTEST(amounts(text, Source::Person).value(0), "amount");
    }

    void offersBothSensesOfAPair()
    {
        QCOMPARE(amounts("fourteen twenty", Source::Person), QStringList({"14.20", "1420.00"}));
        QCOMPARE(amounts("six twenty", Source::Person), QStringList({"620.00", "6.20"}));
    }

    void undoesOnlyARecognisersHabits_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("meant");
        QTest::newRow("a lost point") << "41250" << "412.50";
        QTest::newRow("an added point") << "$4.12" << "412.00";
        QTest::newRow("to for two") << "to hundred and nine" << "209.00";
        QTest::newRow("seven to for seventy") << "seven to three dollars" << "73.00";
    }

    void undoesOnlyARecognisersHabits()
    {
        QFETCH(QString, text);
        QFETCH(QString, meant);
        QVERIFY(amounts(text, Source::Recogniser).contains(meant));
        QVERIFY(!amounts(text, Source::Person).contains(meant));
    }

    void resolvesCurrencies()
    {
        const auto resolve = [](const QString &text, const QString &home) {
            const Tokens tokens(text);
            return resolveCurrency(
                wholeReading(readCurrency(tokens, 0), tokens).value_or(Currencies()), home);
        };
        QCOMPARE(resolve("bucks", "AUD"), "AUD");
        QCOMPARE(resolve("dollars", "GBP"), "USD");
        QCOMPARE(resolve("U.S. dollars", "CAD"), "USD");
        QCOMPARE(resolve("New Zealand dollars", "AUD"), "NZD");
        QCOMPARE(resolve("quid", "USD"), "GBP");
        QCOMPARE(resolve("apples", "USD"), "");
    }

    void readsMeasures()
    {
        const auto measure = [](const QString &text) {
            const Tokens tokens(text);
            return wholeReading(readMeasure(tokens, 0), tokens).value_or(QString());
        };
        QCOMPARE(measure("two and a half kilos"), "2.5 kg");
        QCOMPARE(measure("five by seven foot"), "5 x 7 ft");
        QCOMPARE(measure("750ml"), "750 ml");
        QCOMPARE(measure("one pound four ounces"), "20 oz");
        QCOMPARE(measure("one kilo and two hundred grams"), "1200 g");
        QCOMPARE(measure("5 ft 3 inches"), "63 in");
        QCOMPARE(measure("five by seven"), "");
    }
};

EARMARK_SUITE(TestNumbers)
#include "tst_numbers.moc"
