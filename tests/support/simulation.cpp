#include "tests/support/simulation.h"

#include "core/queue/scheduler.h"
#include "core/store/settingsstore.h"
#include "tests/support/desk.h"

#include <QPointer>

#include <cmath>

using namespace std::chrono_literals;

namespace earmark::test {
namespace {

constexpr int ClipsOfASmallTenant = 5;
constexpr QLatin1StringView LargeTenant("large");

class Simulation : public Stages
{
public:
    explicit Simulation(const Scenario &scenario);

    Findings run();

    int capacity(const QString &) override { return m_scenario.concurrency; }
    std::unique_ptr<Task> createTask(const Job &job) override;

private:
    struct Call : Task
    {
        void start() override {}
        QString tenant;
    };

    void plan();
    void restart(bool isCrash);
    void checkRules(const Job &job);
    bool takeToken();
    Result<Commit> outcomeFor(const Job &job);
    void deliver(Call &call, const Result<Commit> &outcome);
    void conclude();
    void expect(bool holds, const QString &rule);
    Millis upTo(Millis limit) { return Millis(m_random.bounded(qint64(limit.count()))); }
    double burst() const { return m_scenario.callsPerSecond * m_scenario.burstSeconds; }

    Scenario m_scenario;
    QRandomGenerator m_random;
    Desk m_desk;
    const Instant m_start = m_desk.now;
    std::multimap<Instant, std::function<void()>> m_events;
    Findings m_findings;

    double m_tokens = burst();
    Instant m_refilled = m_start;
    Instant m_notBefore;
    bool m_awaitsProbe = false;
    QPointer<Call> m_probe;
    QList<QPointer<Call>> m_inFlight;
    QSet<qint64> m_called;
    QSet<qint64> m_committed;
    std::unique_ptr<Scheduler> m_scheduler;
};

Simulation::Simulation(const Scenario &scenario)
    : m_scenario(scenario)
    , m_random(scenario.seed)
{
    Workspace &workspace = m_desk.workspace();
    must(workspace.database().write([&] {
        return workspace.settings().set(must(SettingsStore::named("concurrency.tenant")),
                                        QString::number(scenario.tenantConcurrency));
    }));
    m_desk.enqueue("cloud", LargeTenant, Priority::Bulk,
                   scenario.clips - (scenario.tenants - 1) * ClipsOfASmallTenant);
    m_scheduler = std::make_unique<Scheduler>(workspace, *this, m_random.generate());
    plan();
}

void Simulation::plan()
{
    const Millis span = fromSeconds(0.8 * m_scenario.clips / m_scenario.callsPerSecond);
    for (int i = 1; i < m_scenario.tenants; ++i) {
        m_events.emplace(m_start + upTo(span), [this, i] {
            m_desk.enqueue("cloud", QString("tenant %1").arg(i),
                           i % 2 ? Priority::Prompt : Priority::Bulk, ClipsOfASmallTenant);
        });
    }
    for (int i = 0; i < m_scenario.restarts; ++i)
        m_events.emplace(m_start + upTo(span), [this, i] { restart(i % 2 == 0); });
}

Findings Simulation::run()
{
    for (;;) {
        m_scheduler->turn();
        const std::optional<Instant> deadline = m_scheduler->nextTurn();
        if (!deadline && m_events.empty())
            break;
        if (deadline && (m_events.empty() || *deadline < m_events.begin()->first)) {
            m_desk.now = *deadline;
        } else {
            const auto event = m_events.extract(m_events.begin());
            m_desk.now = event.key();
            event.mapped()();
        }
    }
    conclude();
    return m_findings;
}

void Simulation::restart(bool isCrash)
{
    // A crash is a shutdown of which nothing reaches the disk.
    std::ignore = m_desk.workspace().database().write([&] {
        m_scheduler.reset();
        return isCrash ? fail(ErrorKind::Engine, {}) : Result<>();
    });
    m_scheduler = std::make_unique<Scheduler>(m_desk.workspace(), *this, m_random.generate());
}

std::unique_ptr<Task> Simulation::createTask(const Job &job)
{
    auto call = std::make_unique<Call>();
    call->tenant = job.tenant;
    m_inFlight.removeAll(nullptr);
    m_inFlight.append(call.get());
    checkRules(job);
    if (m_awaitsProbe)
        m_probe = call.get();

    if (!m_called.contains(job.id) && job.tenant != LargeTenant)
        (job.priority == Priority::Prompt ? m_findings.promptWaits : m_findings.importWaits)
            .append(m_desk.now - job.queued);
    m_called.insert(job.id);

    const Result<Commit> outcome = outcomeFor(job);
    const bool isTurnedAway = !outcome && outcome.error().kind == ErrorKind::RateLimit;
    m_events.emplace(m_desk.now + (isTurnedAway ? 50ms : 1s + upTo(2s)),
                     [this, outcome, pending = QPointer(call.get())] {
                         if (pending)
                             deliver(*pending, outcome);
                     });
    return call;
}

void Simulation::checkRules(const Job &job)
{
    const auto isTenants = [&job](const QPointer<Call> &call) {
        return call->tenant == job.tenant;
    };
    expect(m_desk.now >= m_notBefore, "no call before its Retry-After");
    expect(!m_awaitsProbe || !m_probe, "the first call after a Retry-After goes alone");
    expect(m_inFlight.size() <= m_scenario.concurrency, "the provider's concurrency");
    expect(std::ranges::count_if(m_inFlight, isTenants) <= m_scenario.tenantConcurrency,
           "a tenant's concurrency");
    expect(!m_committed.contains(job.id), "no call for a finished job");
}

bool Simulation::takeToken()
{
    const double earned =
        toSeconds(m_desk.now - std::exchange(m_refilled, m_desk.now)) * m_scenario.callsPerSecond;
    m_tokens = std::min(m_tokens + earned, burst());
    if (m_tokens < 1)
        return false;
    --m_tokens;
    return true;
}

Result<Commit> Simulation::outcomeFor(const Job &job)
{
    if (!takeToken()) {
        ++m_findings.rateLimits;
        return std::unexpected(Error{ErrorKind::RateLimit, {}, 1s});
    }
    const double roll = m_random.generateDouble();
    if (roll < m_scenario.faultShare)
        return fail(roll < m_scenario.faultShare / 2 ? ErrorKind::Server : ErrorKind::Transport,
                    {});
    if (roll > 1 - m_scenario.refusalShare)
        return fail(ErrorKind::Client, {});
    return [this, id = job.id] {
        expect(!m_committed.contains(id), "no job finishes twice");
        m_committed.insert(id);
        return Result<>();
    };
}

void Simulation::deliver(Call &call, const Result<Commit> &outcome)
{
    const Error error = outcome.error_or(Error());
    m_findings.refused += error.kind == ErrorKind::Client;
    if (error.retryAfter) {
        m_notBefore = std::max(m_notBefore, m_desk.now + *error.retryAfter);
        m_awaitsProbe = true;
        m_probe.clear();
    } else if (outcome && m_probe == &call) {
        m_awaitsProbe = false;
    }
    emit call.finished(outcome);
}

void Simulation::conclude()
{
    Database &database = m_desk.workspace().database();
    const auto count = [&](JobState state) {
        return must(database.read([&] {
            return database.value<int>("SELECT count(*) FROM jobs WHERE state = ?", state);
        }));
    };
    m_findings.succeeded = count(JobState::Succeeded);
    m_findings.failed = count(JobState::Failed);
    expect(m_findings.succeeded + m_findings.failed == m_scenario.clips, "no job is lost");
    expect(m_findings.succeeded == m_committed.size(), "every success has its result");

    m_findings.duration = m_desk.now - m_start;
    m_findings.throughput =
        m_findings.succeeded
        / (burst() + m_scenario.callsPerSecond * toSeconds(m_findings.duration));
    std::ranges::sort(m_findings.promptWaits);
    std::ranges::sort(m_findings.importWaits);
}

void Simulation::expect(bool holds, const QString &rule)
{
    if (!holds && !m_findings.violations.contains(rule))
        m_findings.violations.append(rule);
}

} // namespace

Findings simulate(const Scenario &scenario)
{
    return Simulation(scenario).run();
}

} // namespace earmark::test
