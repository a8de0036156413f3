#include "core/queue/policy.h"
#include "tests/core/properties/luck.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

namespace {

using enum ErrorKind;

Circumstances anyCircumstances(Luck &luck)
{
    Circumstances at;
    at.settings.attempts = luck.bounded(1, 8);
    at.settings.rateLimits = luck.bounded(1, 80);
    at.settings.polls = luck.bounded(1, 80);
    return at;
}

Error withAnyWait(ErrorKind kind, Luck &luck)
{
    return {kind, "It went wrong.",
            luck.among<std::optional<Millis>>({{}, {}, 0ms, 1ms, 7s, 10min, 2h})};
}

/// Waits as the scheduler would, and starts the job.
Job attempt(const Job &job, Circumstances &at, Luck &luck)
{
    at.laneTime = at.now = std::max(at.now, job.nextAttemptAt.value_or(at.now)) + 1s;
    at.luck = luck.generateDouble();
    return started(job, at.laneTime);
}

void verifyRetry(const Verdict &verdict, const Error &error, const Circumstances &at)
{
    const Millis asked = error.retryAfter.value_or(0ms);
    if (asked > 0ms)
        QVERIFY(verdict.hold && verdict.hold->until == at.now + asked);
    if (verdict.job.state == JobState::Pending) {
        const Millis wait = verdict.job.nextAttemptAt.value() - at.now;
        QCOMPARE_GE(wait, asked);
        QCOMPARE_LE(wait, std::max(asked, Millis(at.settings.capMs)));
    }
}

} // namespace

/// The policy alone, through every kind of failure. The simulation covers the scheduler.
class TestJobs : public QObject
{
    Q_OBJECT

    static constexpr int Cases = 2000;

private slots:
    void everyRunOfBadLuckEndsWithinItsBudgets()
    {
        forSeeds(Cases, [](Luck &luck) {
            Circumstances at = anyCircumstances(luck);
            const Settings &budget = at.settings;
            const int faultsAreOneIn = luck.among({2, 10, 1000});
            Job job;
            for (int turns = 0; !job.isFinished(); ++turns) {
                QCOMPARE_LT(turns, budget.attempts + budget.rateLimits + budget.polls);
                QCOMPARE(job.attempts, job.faults + job.rateLimits);
                job = attempt(job, at, luck);
                const ErrorKind kind = luck.oneIn(faultsAreOneIn)
                                           ? luck.among({Transport, Server, Engine})
                                           : RateLimit;
                const Error error = withAnyWait(kind, luck);
                if (kind == RateLimit && luck.oneIn(2)) {
                    job = awaitingProvider(job, at);
                } else {
                    const Verdict verdict = afterFailure(job, error, at);
                    if (kind != Engine)
                        verifyRetry(verdict, error, at);
                    job = verdict.job;
                }
                QCOMPARE_NE(job.state, JobState::Running);
            }
            QVERIFY(job.state == JobState::Failed && job.failure && !job.nextAttemptAt);
            QVERIFY(job.faults <= budget.attempts && job.rateLimits <= budget.rateLimits);

            const Job again = retried(job);
            QVERIFY(again.state == JobState::Pending && !again.failure && !again.ageFrom);
            QCOMPARE(again.faults + again.rateLimits + again.polls, 0);
            QCOMPARE(again.attempts, job.attempts);
        });
    }

    void whatIsNotTheJobsFaultHoldsItsLaneAndCostsNothing()
    {
        forSeeds(Cases, [](Luck &luck) {
            Circumstances at = anyCircumstances(luck);
            const Job before{.attempts = luck.bounded(9), .faults = luck.bounded(9)};
            Job job = before;
            for (int turn = 0; turn < 20; ++turn) {
                Error error = withAnyWait(luck.among({Offline, Storage, Quota, Client}), luck);
                error.stopsLane = error.kind == Client;
                at.now += std::chrono::days(luck.bounded(30));
                job = attempt(job, at, luck);
                const Verdict verdict = afterFailure(job, error, at);
                QVERIFY(verdict.hold && isStalled(*verdict.hold));
                job = verdict.job;
                QCOMPARE(job.state, JobState::Pending);
            }
            QVERIFY(job.attempts == before.attempts && job.faults == before.faults);
        });
    }

    void aRefusalIsNeverTriedAgain()
    {
        forSeeds(Cases, [](Luck &luck) {
            Circumstances at = anyCircumstances(luck);
            const Error error = withAnyWait(luck.among({Client, Capability, Policy, Input}), luck);
            const Job running = attempt({}, at, luck);
            const Verdict verdict = afterFailure(running, error, at);
            QVERIFY(verdict.job.state == JobState::Failed && verdict.job.failure == error);
            QVERIFY(!verdict.hold && !verdict.job.nextAttemptAt);
        });
    }
};

EARMARK_SUITE(TestJobs)
#include "tst_jobs.moc"
