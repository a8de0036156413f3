#include "core/extract/typedvalue.h"
#include "tests/support/suite.h"

using namespace earmark;

class TestTypedValue : public QObject
{
    Q_OBJECT

private slots:
    void readsInTheUsersLocale_data()
    {
        using enum FieldType;
        QTest::addColumn<FieldType>("type");
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("result");
        QTest::newRow("a whole amount") << Money << "en_GB" << " 540 " << "540.00";
        QTest::newRow("a symbol and groups") << Money << "en_US" << "$1,234.5" << "1234.50";
        QTest::newRow("a decimal comma anywhere") << Money << "en_GB" << "27,80" << "27.80";
        QTest::newRow("German groups") << Money << "de_DE" << "1.234,5 €" << "1234.50";
        QTest::newRow("French groups") << Money << "fr_FR" << "1\u202f234,56" << "1234.56";
        QTest::newRow("the record's spelling anywhere") << Money << "de_DE" << "540.00" << "540.00";
        QTest::newRow("brackets for a credit") << Money << "en_US" << "(45.10)" << "-45.10";
        QTest::newRow("a sign before the symbol") << Money << "en_GB" << "-£5" << "-5.00";
        QTest::newRow("words") << Money << "en_GB" << "two grand" << "2000.00";
        QTest::newRow("a group in an amount") << Money << "de_DE" << "1.234" << "1234.00";
        QTest::newRow("a point or a group in a quantity")
            << Number << "de_DE" << "1.234" << "“1.234” could be 1.234 or 1234.";
        QTest::newRow("a pair") << Money << "en_GB" << "twelve fifty" << "12.50";
        QTest::newRow("a pair that is as often hundreds")
            << Money << "en_GB" << "four fifty"
            << "“four fifty” could be 450.00 or 4.50.";
        QTest::newRow("a pair as a quantity") << Number << "en_GB" << "twelve fifty"
                                              << "“twelve fifty” could be 12.5 or 1250.";
        QTest::newRow("arithmetic") << Money << "en_GB" << "4+50" << "“4+50” is not a number.";
        QTest::newRow("a stray comma") << Money << "en_GB" << "1,5" << "“1,5” is not a number.";
        QTest::newRow("nothing") << Money << "en_GB" << "" << "“” is not a number.";
        QTest::newRow("a quantity") << Number << "de_DE" << "2,50" << "2.5";
        QTest::newRow("day first") << Date << "en_GB" << "4/7/2026" << "2026-07-04";
        QTest::newRow("month first") << Date << "en_US" << "4/7/2026" << "2026-04-07";
        QTest::newRow("ISO anywhere") << Date << "en_US" << "2026-07-04" << "2026-07-04";
        QTest::newRow("from the recording's day") << Date << "en_GB" << "yesterday" << "2027-01-12";
        QTest::newRow("no such day")
            << Date << "en_GB" << "31/2/2026" << "“31/2/2026” is not a date.";
        QTest::newRow("a currency's code") << Currency << "en_GB" << "czk" << "CZK";
        QTest::newRow("a currency's name") << Currency << "en_NZ" << "dollars" << "NZD";
        QTest::newRow("no such currency")
            << Currency << "en_GB" << "QQQ" << "“QQQ” is not a currency. Use a code such as EUR.";
        QTest::newRow("a measure") << Measure << "en_GB" << "2kg" << "2 kg";
        QTest::newRow("a named size") << Measure << "en_GB" << "large" << "large";
        QTest::newRow("a code is kept as it is") << Code << "en_GB" << "oh-007 b" << "oh-007 b";
    }

    void readsInTheUsersLocale()
    {
        QFETCH(FieldType, type);
        QFETCH(QString, locale);
        QFETCH(QString, text);
        const Result<Value> value =
            parseTypedValue(type, text, {QLocale(locale), QDate(2027, 1, 13)});
        QTEST(value ? toText(*value) : value.error().message, "result");
    }
};

EARMARK_SUITE(TestTypedValue)
#include "tst_typedvalue.moc"
