#include "tests/support/simulation.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

class TestSimulation : public QObject
{
    Q_OBJECT

private slots:
    void keepsEveryRule_data()
    {
        QTest::addColumn<Scenario>("scenario");
        const Scenario small{.tenants = 30, .clips = 1500, .restarts = 6, .burstSeconds = 2};
        Scenario hostile = small;
        hostile.seed = 2;
        hostile.faultShare = 0.2;
        hostile.callsPerSecond = 2;
        hostile.tenantConcurrency = 5;
        QTest::newRow("a busy provider") << small;
        QTest::newRow("a slow and faulty one") << hostile;
    }

    void keepsEveryRule()
    {
        QFETCH(Scenario, scenario);
        const Findings findings = simulate(scenario);
        QCOMPARE(findings.violations, QStringList());
        QCOMPARE_GT(findings.rateLimits, 0);
        QCOMPARE_LT(findings.failed, scenario.clips / 100);
        QCOMPARE_LT(findings.promptWaits.last(), findings.duration / 5);
        QCOMPARE_LT(findings.importWaits.last(), findings.duration / 5);
    }

    void staysJustUnderATightLimit()
    {
        const Findings findings =
            simulate({.tenants = 2, .clips = 4000, .restarts = 2, .burstSeconds = 1});
        QCOMPARE(findings.violations, QStringList());
        QCOMPARE_GT(findings.throughput, 0.85);
        QCOMPARE_LT(findings.rateLimits, 40);
    }
};

EARMARK_SUITE(TestSimulation)
#include "tst_simulation.moc"
