#include "core/pipeline/requests.h"
#include "core/store/readingstore.h"
#include "tests/core/queue/bench.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

class TestScheduler : public QObject
{
    Q_OBJECT

private slots:
    void runsNoMoreThanALaneHolds()
    {
        Bench bench;
        const QList ids{bench.add("a"), bench.add("b"), bench.add("c")};
        bench.scheduler->turn();
        QCOMPARE(bench.stages.started.size(), 2);
        bench.finish(bench.stages.started.first());
        QVERIFY(std::ranges::is_permutation(bench.stages.started, ids));
    }

    void aResultAndItsStateCommitTogether()
    {
        Bench bench;
        const RecordId id = bench.add("a");
        bench.scheduler->turn();
        bench.finish(id, [&]() -> Result<> {
            bench.workspace().readings().addTranscript(id, {});
            return fail(ErrorKind::Input, "Half way");
        });
        QCOMPARE(bench.job(id).state, JobState::Failed);
        QVERIFY(!bench.record(id).transcript);
    }

    void aResultOutlastsAFullDisk()
    {
        Bench bench;
        const RecordId id = bench.add("a");
        bench.scheduler->turn();
        Database &database = bench.workspace().database();
        VERIFY_OK(database.configure("PRAGMA max_page_count = 1"));
        QString trouble;
        connect(bench.scheduler.get(), &Scheduler::troubled, this,
                [&trouble](const Error &error) { trouble = error.message; });

        bench.finish(id, [&] {
            bench.workspace().readings().addTranscript(id, {.model = QString(100'000, u'x')});
            return Result<>();
        });
        QVERIFY2(trouble.contains("full"), qPrintable(trouble));
        QCOMPARE(bench.job(id).state, JobState::Running);

        VERIFY_OK(database.configure("PRAGMA max_page_count = 100000"));
        bench.scheduler->turn();
        QCOMPARE(bench.job(id).state, JobState::Succeeded);
        QCOMPARE(bench.stages.started, QList{id});
    }

    void badInputIsNeverRetried()
    {
        Bench bench;
        const RecordId id = bench.add("a");
        bench.scheduler->turn();
        bench.finish(id, fail(ErrorKind::Input, "Not audio"));
        bench.now += 24h;
        bench.scheduler->turn();
        QCOMPARE(bench.job(id).state, JobState::Failed);
        QCOMPARE(bench.job(id).attempts, 1);
    }

    void fiveCrashesFailAJob()
    {
        Bench bench;
        const RecordId id = bench.add("a");
        bench.scheduler->turn();
        for (int crashes = 1; crashes < 5; ++crashes) {
            bench.crashAndRestart();
            QCOMPARE(bench.job(id).state, JobState::Running);
        }
        bench.crashAndRestart();
        QCOMPARE(bench.job(id).state, JobState::Failed);
        QCOMPARE(bench.job(id).attempts, 5);
        QCOMPARE(bench.job(id).failure->kind, ErrorKind::Engine);

        VERIFY_OK(retry(bench.workspace(), id));
        bench.scheduler->turn();
        bench.crashAndRestart();
        QCOMPARE(bench.job(id).state, JobState::Running);
    }

    void jobsCaughtInACrashRetryOneAtATime()
    {
        Bench bench;
        bench.add("a");
        bench.add("b");
        bench.scheduler->turn();
        bench.stages.started.clear();
        bench.crashAndRestart();
        QCOMPARE(bench.stages.started.size(), 1);
        bench.finish(bench.stages.started.first());
        QCOMPARE(bench.stages.started.size(), 2);
    }

    void closingCostsNoAttempt()
    {
        Bench bench;
        const RecordId id = bench.add("a");
        bench.scheduler->turn();
        bench.scheduler.reset();
        QCOMPARE(bench.job(id).state, JobState::Pending);
        QCOMPARE(bench.job(id).attempts, 0);
    }

    void offlineJobsWaitAndSayWhy()
    {
        Bench bench;
        bench.stages.slotCount = 1;
        bench.add("a");
        bench.add("b");
        bench.scheduler->turn();
        const RecordId first = bench.stages.started.first();
        for (int tries = 0; tries < 10; ++tries) {
            bench.finish(first, fail(ErrorKind::Offline, "No network"));
            QCOMPARE(bench.record(first).hold->cause.message, "No network");
            QCOMPARE(bench.job(first).attempts, 0);
            bench.now += 5min;
            bench.scheduler->turn();
        }
        QCOMPARE(bench.stages.started, QList<RecordId>(11, first));
    }

    void cancellingDropsTheTaskAndItsLateResult()
    {
        Bench bench;
        const RecordId id = bench.add("a");
        bench.scheduler->turn();
        VERIFY_OK(cancel(bench.workspace(), id));
        bench.finish(id, [&] {
            bench.workspace().readings().addTranscript(id, {});
            return Result<>();
        });
        QVERIFY(!bench.stages.tasks[id]);
        QCOMPARE(bench.job(id).failure->kind, ErrorKind::Policy);
        QVERIFY(!bench.record(id).transcript);
    }

    void tenantsTakeTurns()
    {
        Bench bench;
        bench.stages.slotCount = 1;
        for (const char *text : {"a", "b", "c"})
            bench.add(text, {.tenant = "large"});
        bench.add("d", {.tenant = "small"});

        bench.scheduler->turn();
        QStringList turns;
        for (int i = 0; i < 4; ++i) {
            turns.append(bench.job(bench.stages.started.last()).tenant);
            bench.finish(bench.stages.started.last());
        }
        QCOMPARE(turns, (QStringList{"large", "small", "large", "large"}));
    }
};

EARMARK_SUITE(TestScheduler)
#include "tst_scheduler.moc"
