// Times claiming a job from a long queue, and runs the full simulation with any seed given.

#include "core/queue/policy.h"
#include "core/store/jobstore.h"
#include "tests/support/desk.h"
#include "tests/support/simulation.h"

#include <QElapsedTimer>

#include <print>

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

namespace {

constexpr int Pending = 50'000;
constexpr int Claims = 2000;

template <class T>
T percentile(const QList<T> &sorted, int percent)
{
    return sorted[(sorted.size() - 1) * percent / 100];
}

/// Each claim is a transaction of its own, commit included.
void timeClaims(const char *name, int tenants, int delayed)
{
    Desk desk;
    Database &database = desk.workspace().database();
    for (int i = 0; i < tenants; ++i)
        desk.enqueue("cloud", QString::number(i), Priority::Bulk, (Pending + Claims) / tenants + 1);
    must(database.write([&] {
        database.execute("UPDATE jobs SET next_attempt_at = ? WHERE job <= ?", desk.now + 1h,
                         delayed);
    }));

    QString lastTenant;
    QList<double> times;
    for (int i = 0; i < Claims; ++i) {
        QElapsedTimer timer;
        timer.start();
        must(database.write([&] {
            JobStore jobs = desk.workspace().jobs();
            jobs.endDelays(desk.now);
            const Job job = jobs.nextDue("cloud", lastTenant, {}).value();
            jobs.change(job, started(job, desk.now));
            lastTenant = job.tenant;
        }));
        times.append(timer.nsecsElapsed() / 1e6);
    }
    std::ranges::sort(times);
    std::println("Claim, {}: p50 {:.3f} ms, p95 {:.3f} ms", name, percentile(times, 50),
                 percentile(times, 95));
}

bool report(const char *name, const Scenario &scenario)
{
    const Findings findings = simulate(scenario);
    std::println(
        "{}: {} succeeded, {} failed ({} refused), {} rate limits, {:.0f} s, {:.1f}% of the limit",
        name, findings.succeeded, findings.failed, findings.refused, findings.rateLimits,
        toSeconds(findings.duration), findings.throughput * 100);
    const auto printWaits = [](const char *how, const QList<Millis> &waits) {
        std::println("  A small tenant's wait, {}: p50 {:.1f} s, p95 {:.1f} s, longest {:.1f} s",
                     how, toSeconds(percentile(waits, 50)), toSeconds(percentile(waits, 95)),
                     toSeconds(waits.last()));
    };
    printWaits("by hand", findings.promptWaits);
    printWaits("as an import", findings.importWaits);
    for (const QString &rule : findings.violations)
        std::println("  Broken: {}", rule.toStdString());
    return findings.violations.isEmpty();
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    timeClaims("one tenant", 1, 0);
    timeClaims("600 tenants", 600, 0);
    timeClaims("50,000 delayed", 1, Pending);

    const quint32 seed = QCoreApplication::arguments().value(1, "1").toUInt();
    const bool roomy = report("A minute's burst", {.seed = seed});
    const bool tight = report("A second's burst", {.seed = seed, .burstSeconds = 1});
    return roomy && tight ? 0 : 1;
}
