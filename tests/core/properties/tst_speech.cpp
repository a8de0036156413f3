#include "core/spoken/dates.h"
#include "core/spoken/money.h"
#include "core/spoken/numbers.h"
#include "tests/core/properties/luck.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::spoken;
using namespace earmark::test;

namespace {

/// Says values in one of the ways that people do. It shares no word list with the readers.
class Speaker
{
public:
    explicit Speaker(Luck &luck)
        : m_luck(luck)
        , m_saysAnd(luck.oneIn(2))
        , m_joint(luck.among({' ', '-'}))
    {
    }

    QString number(qint64 value) const
    {
        static const QStringList small =
            QString("zero one two three four five six seven eight nine ten eleven twelve thirteen "
                    "fourteen fifteen sixteen seventeen eighteen nineteen")
                .split(u' ');
        static const QStringList tens =
            QString("twenty thirty forty fifty sixty seventy eighty ninety").split(u' ');
        for (const auto &[scale, name] :
             {std::pair(1'000'000, " million"), std::pair(1000, " thousand"),
              std::pair(100, " hundred")}) {
            if (value < scale)
                continue;
            const qint64 rest = value % scale;
            const QString joint = m_saysAnd && rest < 100 ? " and " : " ";
            return number(value / scale) + name + (rest > 0 ? joint + number(rest) : "");
        }
        if (value < 20)
            return small[value];
        return tens[value / 10 - 2] + (value % 10 > 0 ? m_joint + small[value % 10] : "");
    }

    QString amount(qint64 whole, int cents)
    {
        const auto [unit, part, symbol] = m_luck.among({std::tuple(" dollars", " cents", "$"),
                                                        std::tuple(" pounds", " pence", "£"),
                                                        std::tuple(" euros", " cents", "€")});
        if (m_luck.oneIn(4))
            return symbol + m_english.toString(whole) + QString::asprintf(".%02d", cents);
        QString said = number(whole) + unit;
        if (cents == 0)
            return said;
        return m_luck.oneIn(2) ? said + " and " + number(cents) + part
                               : said + ' ' + twoDigits(cents);
    }

    QString dayAndMonth(QDate date)
    {
        const QString month = m_english.monthName(date.month());
        const QString day = ordinal(date.day());
        return m_luck.among<QString>({day + " of " + month, month + ' ' + day,
                                      month + " the " + day, m_english.toString(date, "d MMMM"),
                                      m_english.toString(date, "MMMM d")});
    }

    QString year(int value)
    {
        return m_luck.among<QString>(
            {QString::number(value), number(value), "twenty " + twoDigits(value % 100)});
    }

private:
    QString twoDigits(int value) const { return (value < 10 ? "oh " : "") + number(value); }

    QString ordinal(int value) const
    {
        QString said = number(value);
        for (const auto &[end, instead] :
             {std::pair("one", "first"), std::pair("two", "second"), std::pair("three", "third"),
              std::pair("ve", "fth"), std::pair("eight", "eighth"), std::pair("nine", "ninth"),
              std::pair("y", "ieth")}) {
            if (said.endsWith(end))
                return said.chopped(qstrlen(end)) + instead;
        }
        return said + "th";
    }

    Luck &m_luck;
    bool m_saysAnd;
    QChar m_joint;
    QLocale m_english{"en_US"};
};

Source anySource(Luck &luck)
{
    return luck.among({Source::Person, Source::Recogniser});
}

QDate anyDay(Luck &luck)
{
    return QDate(2020, 1, 1).addDays(luck.bounded(4000));
}

QDate dateIn(const QString &text, Source source, const Calendar &calendar)
{
    const Tokens tokens(text, source);
    return wholeReading(readDate(tokens, 0, calendar), tokens).value_or(Day()).date;
}

} // namespace

/// Whatever is said plainly has what was meant as its likeliest reading.
class TestSpeech : public QObject
{
    Q_OBJECT

    static constexpr int Cases = 2000;

private slots:
    void numbers()
    {
        forSeeds(Cases, [](Luck &luck) {
            const qint64 meant = luck.number(9);
            const QString said =
                luck.oneIn(5) ? QLocale("en_GB").toString(meant) : Speaker(luck).number(meant);
            const Tokens tokens(said, anySource(luck));
            QVERIFY2(wholeReading(readNumber(tokens, 0), tokens) == Decimal(meant),
                     qPrintable(said));
        });
    }

    void amounts()
    {
        forSeeds(Cases, [](Luck &luck) {
            const qint64 whole = 1 + luck.number(7);
            const int cents = int(luck.number(2));
            const QString said = Speaker(luck).amount(whole, cents);
            const Tokens tokens(said, anySource(luck));
            const Money money = wholeReading(readMoney(tokens, 0), tokens).value_or(Money());
            QVERIFY2(money.amount == Decimal(whole * 100 + cents, 2) && !money.currencies.isEmpty(),
                     qPrintable(said + " was read as " + money.amount.toString()));
        });
    }

    void wholeDates()
    {
        forSeeds(Cases, [](Luck &luck) {
            const Calendar calendar{anyDay(luck), luck.oneIn(2),
                                    luck.among({Lean::Past, Lean::Future})};
            const QDate meant = calendar.today.addDays(luck.bounded(-1500, 700));
            Speaker speaker(luck);
            QString said = speaker.dayAndMonth(meant);
            said += luck.among({" ", ", "});
            said += speaker.year(meant.year());
            if (luck.oneIn(4))
                said = meant.toString(
                    luck.among({"yyyy-MM-dd", calendar.dayFirst ? "d/M/yy" : "M/d/yy"}));
            QVERIFY2(dateIn(said, anySource(luck), calendar) == meant, qPrintable(said));
        });
    }

    void datesWithoutAYearLeanTheRightWay()
    {
        forSeeds(Cases, [](Luck &luck) {
            const Calendar calendar{anyDay(luck), true, luck.among({Lean::Past, Lean::Future})};
            const int days = luck.bounded(calendar.lean == Lean::Past ? 310 : 240);
            const QDate meant = calendar.today.addDays(calendar.lean == Lean::Past ? -days : days);
            const QString said = Speaker(luck).dayAndMonth(meant);
            QVERIFY2(dateIn(said, anySource(luck), calendar) == meant,
                     qPrintable(said + ", said on " + calendar.today.toString()));
        });
    }

    void datesCountedFromToday()
    {
        forSeeds(Cases, [](Luck &luck) {
            const QDate today = anyDay(luck);
            const int count = luck.bounded(2, 31);
            const auto [words, days] =
                luck.among({std::pair(" days ago", -1), std::pair(" weeks ago", -7),
                            std::pair(" days from today", 1), std::pair(" weeks from today", 7)});
            const QString said = Speaker(luck).number(count) + words;
            QVERIFY2(dateIn(said, anySource(luck), {today}) == today.addDays(count * days),
                     qPrintable(said));
        });
    }
};

EARMARK_SUITE(TestSpeech)
#include "tst_speech.moc"
