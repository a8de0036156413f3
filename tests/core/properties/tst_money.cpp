#include "core/model/decimal.h"
#include "tests/core/properties/luck.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

class TestMoney : public QObject
{
    Q_OBJECT

    static constexpr int Cases = 3000;

    static Decimal any(Luck &luck, int digits, int places)
    {
        const qint64 units = luck.number(digits) * luck.among({1, -1});
        return Decimal(units, luck.bounded(places + 1));
    }

    /// A plainer arithmetic to compare with.
    static qint64 millionths(Decimal number)
    {
        return (QString::number(number.units()) + QString(6 - number.places(), u'0')).toLongLong();
    }

private slots:
    void readsBackWhatItWrites()
    {
        forSeeds(Cases, [](Luck &luck) {
            const Decimal number = any(luck, 15, Decimal::MaxPlaces);
            const std::optional<Decimal> read = Decimal::fromString(number.toString());
            QVERIFY2(read, qPrintable(number.toString()));
            QCOMPARE(read->units(), number.units());
            QCOMPARE(read->places(), number.places());
        });
    }

    void addsAndComparesAsIntegersDo()
    {
        forSeeds(Cases, [](Luck &luck) {
            const Decimal a = any(luck, 12, Decimal::MaxPlaces);
            const Decimal b = any(luck, 12, Decimal::MaxPlaces);
            QCOMPARE(millionths(a + b), millionths(a) + millionths(b));
            QCOMPARE(millionths(a - b), millionths(a) - millionths(b));
            QCOMPARE(a < b, millionths(a) < millionths(b));
            QCOMPARE(a == b, millionths(a) == millionths(b));
            QCOMPARE(millionths(a.trimmed(2)), millionths(a));
        });
    }

    void multipliesExactlyAndDividesBack()
    {
        forSeeds(Cases, [](Luck &luck) {
            const Decimal price = any(luck, 7, 3);
            const Decimal quantity = any(luck, 5, 3);
            const Decimal amount = price * quantity;
            QCOMPARE(amount.units(), price.units() * quantity.units());
            QCOMPARE(amount.places(), price.places() + quantity.places());
            QVERIFY(amount.dividedBy(quantity, 3)
                    == (quantity.units() == 0 ? std::nullopt : std::optional(price)));
        });
    }

    void roundsToTheNearestAndHalvesAwayFromZero()
    {
        forSeeds(Cases, [](Luck &luck) {
            const Decimal number = any(luck, 12, Decimal::MaxPlaces);
            const int places = luck.bounded(4);
            const qint64 unit = millionths(Decimal(1, places));
            const qint64 nearest = (std::abs(millionths(number)) + unit / 2) / unit * unit;
            QCOMPARE(millionths(number.rounded(places)), number.units() < 0 ? -nearest : nearest);
            QCOMPARE(number.rounded(places).places(), places);
        });
    }

    void aQuotientIsTheNearest()
    {
        forSeeds(Cases, [](Luck &luck) {
            const Decimal total = any(luck, 7, 2);
            const Decimal count = any(luck, 3, 2);
            if (const std::optional<Decimal> each = total.dividedBy(count, 2))
                QVERIFY((*each * count - total).abs() <= count.abs() * Decimal(5, 3));
        });
    }

    void neverWrapsRound()
    {
        forSeeds(Cases, [](Luck &luck) {
            const Decimal a = any(luck, 18, Decimal::MaxPlaces).abs() + Decimal(1);
            const Decimal b = any(luck, 18, Decimal::MaxPlaces).abs() + Decimal(1);
            QVERIFY(a + b > Decimal() && a * b > Decimal());
            QVERIFY(-a - b == -(a + b) && -a * b == -(a * b));
        });
    }
};

EARMARK_SUITE(TestMoney)
#include "tst_money.moc"
