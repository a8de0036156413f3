#include "core/spoken/dates.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::spoken;

class TestDates : public QObject
{
    Q_OBJECT

    static inline const QDate Wednesday{2027, 1, 13};

    static Day read(const QString &text, const Calendar &calendar)
    {
        const Tokens tokens(text, Source::Recogniser);
        return wholeReading(readDate(tokens, tokens.skip(0, {"the"}), calendar), tokens)
            .value_or(Day());
    }

private slots:
    void readsDates_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("date");
        QTest::newRow("day first")
            << "the twenty-first of March twenty twenty-five" << "2025-03-21";
        QTest::newRow("month first") << "March the 2nd, 2026" << "2026-03-02";
        QTest::newRow("year first") << "2026-11-05" << "2026-11-05";
        QTest::newRow("two thousand and") << "ninth June two thousand and nine" << "2009-06-09";
        QTest::newRow("the latest that has passed") << "December thirtieth" << "2026-12-30";
        QTest::newRow("a few days ahead is this year") << "January fifteenth" << "2027-01-15";
        QTest::newRow("the month as a number") << "the 4th of the 9th 2026" << "2026-09-04";
        QTest::newRow("slashes") << "3/8/26" << "2026-08-03";
        QTest::newRow("dots") << "03.08.2026" << "2026-08-03";
        QTest::newRow("only one order fits") << "8/23/2026" << "2026-08-23";
        QTest::newRow("digits run together") << "1711-26" << "2026-11-17";
        QTest::newRow("a misheard month") << "Septemba 9th" << "2026-09-09";
        QTest::newRow("last month") << "the third of last month" << "2026-12-03";
        QTest::newRow("the end of a month") << "end of next month" << "2027-02-28";
        QTest::newRow("a day alone") << "the twentieth" << "2026-12-20";
        QTest::newRow("two days ago") << "the day before yesterday" << "2027-01-11";
        QTest::newRow("weeks ago") << "two weeks ago" << "2026-12-30";
        QTest::newRow("last weekday") << "last Wednesday" << "2027-01-06";
        QTest::newRow("a weekday of last week") << "Monday last week" << "2027-01-04";
        QTest::newRow("weeks from today") << "two weeks from today" << "2027-01-27";
        QTest::newRow("weeks after a date") << "two weeks after the 4th of January" << "2027-01-18";
        QTest::newRow("the day before a date") << "the day before March 1st 2026" << "2026-02-28";
        QTest::newRow("a weekday after a date") << "the Monday after 4 January" << "2027-01-11";
        QTest::newRow("a weekday before a date") << "the Friday before 4 January" << "2027-01-01";
        QTest::newRow("a month's first weekday") << "first Tuesday in December" << "2026-12-01";
        QTest::newRow("a month's last weekday") << "last Sunday of this month" << "2027-01-31";
        QTest::newRow("a named day") << "Christmas Eve" << "2026-12-24";
        QTest::newRow("no such day") << "thirtieth of February 2026" << "";
    }

    void readsDates()
    {
        QFETCH(QString, text);
        QTEST(read(text, {Wednesday}).date.toString(Qt::ISODate), "date");
    }

    void followsTheCalendar()
    {
        QCOMPARE(read("3/8/26", {Wednesday, writesDayFirst(QLocale("en_US"))}).date,
                 QDate(2026, 3, 8));
        QCOMPARE(read("3/8/26", {Wednesday, writesDayFirst(QLocale("en_AU"))}).date,
                 QDate(2026, 8, 3));
        QCOMPARE(read("June first", {Wednesday, true, Lean::Future}).date, QDate(2027, 6, 1));
        QCOMPARE(read("Friday", {Wednesday, true, Lean::Future}).date, QDate(2027, 1, 15));
    }

    void tellsWhenADateRestsOnToday()
    {
        QVERIFY(read("yesterday", {Wednesday}).restsOnToday);
        QVERIFY(read("May fifth", {Wednesday}).restsOnToday);
        QVERIFY(!read("May fifth 2026", {Wednesday}).restsOnToday);
    }
};

EARMARK_SUITE(TestDates)
#include "tst_dates.moc"
