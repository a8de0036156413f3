#pragma once

#include <QRandomGenerator>
#include <QTest>

namespace earmark::test {

/// Seeded chance, for making up cases.
class Luck : public QRandomGenerator
{
public:
    using QRandomGenerator::QRandomGenerator;

    bool oneIn(int chances) { return bounded(chances) == 0; }

    /// As likely to have one digit as any other number of them, up to `digits`. Many are zeros.
    qint64 number(int digits)
    {
        qint64 number = 0;
        for (int left = bounded(1, digits + 1); left > 0; --left)
            number = number * 10 + (oneIn(4) ? 0 : bounded(10));
        return number;
    }

    template <class T>
    T among(std::initializer_list<T> choices)
    {
        return choices.begin()[bounded(int(choices.size()))];
    }
};

/// Checks a property once for each seed from 1, and names the first for which it fails.
/// EARMARK_SEEDS multiplies their number.
inline void forSeeds(int count, const std::function<void(Luck &)> &check)
{
    count *= std::max(1, qEnvironmentVariableIntValue("EARMARK_SEEDS"));
    for (int seed = 1; seed <= count; ++seed) {
        Luck luck(seed);
        check(luck);
        QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("With the seed %1").arg(seed)));
    }
}

} // namespace earmark::test
