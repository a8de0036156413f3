#include "core/queue/scheduler.h"

#include "core/queue/lanepolicy.h"
#include "core/queue/log.h"
#include "core/queue/routing.h"
#include "core/store/jobstore.h"
#include "core/store/lanestore.h"
#include "core/store/settingsstore.h"
#include "core/store/workspace.h"

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr auto WaitAfterTrouble = 5s;

QStringList tenantsAtLimit(const QList<Job> &jobs, int limit)
{
    QStringList tenants;
    QHash<QString, int> counts;
    for (const Job &job : jobs) {
        if (++counts[job.tenant] == limit)
            tenants.append(job.tenant);
    }
    return tenants;
}

} // namespace

Scheduler::Scheduler(Workspace &workspace, Stages &stages, quint32 seed)
    : m_workspace(workspace)
    , m_stages(stages)
    , m_luck(seed)
    , m_started(workspace.now())
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QChronoTimer::timeout, this, &Scheduler::turn);
}

Scheduler::~Scheduler()
{
    if (m_attempts.empty())
        return;
    // If this cannot be stored, the next scheduler takes the jobs for interrupted, as they were.
    std::ignore = m_workspace.database().write([this] {
        Round round{m_workspace.now(), m_workspace.settings().load()};
        settleRunningJobs(round);
        for (const Job &job : std::as_const(round.inFlight))
            m_workspace.jobs().change(job, handedBack(job));
    });
}

void Scheduler::wake()
{
    m_timer.setInterval(0ms);
    m_timer.start();
}

void Scheduler::turn()
{
    const Result<Round> round = m_workspace.database().write([this] { return plan(); });
    if (round) {
        carryOut(*round);
    } else {
        // Finished attempts keep their outcomes, so a full disk loses no work.
        m_timer.setInterval(WaitAfterTrouble);
        m_timer.start();
        emit troubled(round.error());
    }
}

Scheduler::Round Scheduler::plan()
{
    Round round{m_workspace.now(), m_workspace.settings().load()};
    JobStore jobs = m_workspace.jobs();
    round.holdsChanged = jobs.release([&](const QString &, const Hold &hold) {
        return (hold.until && *hold.until <= round.now)
               || (m_isFirstTurn && waitsOnSurroundings(hold));
    });
    settleRunningJobs(round);
    jobs.endDelays(round.now);

    for (const QString &lane : jobs.lanesWithPendingJobs())
        tend(lane, round);
    if (const std::optional<Instant> deadline = jobs.nextDeadline())
        round.deadlines.append(*deadline);
    return round;
}

void Scheduler::settleRunningJobs(Round &round)
{
    for (const Job &job : m_workspace.jobs().running()) {
        const auto attempt = m_attempts.find(job.id);
        if (attempt == m_attempts.end()) {
            const Result<Commit> crash =
                fail(ErrorKind::Engine, tr("Earmark stopped while working on it."));
            settle(job, {.job = job, .outcome = crash}, round);
        } else if (attempt->second.outcome) {
            settle(job, attempt->second, round);
        } else {
            round.inFlight.append(job);
        }
    }
}

void Scheduler::settle(const Job &job, const Attempt &attempt, Round &round)
{
    const Lane lane = m_workspace.lanes().find(job.lane);
    const Circumstances at{round.settings, round.now, m_luck.generateDouble(), lane.time(round.now),
                           lane.rateLimitsInARow};
    // Otherwise a long recording's many calls would share the budgets that a short one's has alone.
    const bool earnsBudgets = attempt.hasProgressed && isProviderLane(job.lane);
    const Verdict verdict = judge(earnsBudgets ? forgiven(job) : job, *attempt.outcome, at);

    m_workspace.jobs().change(job, verdict.job);
    round.settled.append(verdict.job);
    if (isProviderLane(job.lane))
        learn(lane, attempt, verdict, round);
    if (verdict.hold) {
        m_workspace.jobs().hold(job.lane, *verdict.hold);
        ++m_lanes[job.lane].holds;
        round.holdsChanged = true;
    }
}

Verdict Scheduler::judge(const Job &job, const Outcome &outcome, const Circumstances &at)
{
    if (const auto *postponement = std::get_if<Postponement>(&outcome))
        return {*postponement == Postponement::GaveWay ? handedBack(job)
                                                       : awaitingProvider(job, at)};

    const Result<> stored = std::get<Result<Commit>>(outcome).and_then(
        [this](const Commit &commit) { return m_workspace.database().write(commit); });
    if (stored)
        return {succeeded(job)};
    if (stored.error().kind == ErrorKind::Capability) {
        if (const std::optional<QString> next = nextProviderFor(m_workspace, job))
            return {movedTo(job, *next)};
    }
    return afterFailure(job, stored.error(), at);
}

void Scheduler::learn(Lane lane, const Attempt &attempt, const Verdict &verdict, Round &round)
{
    const Lane before = lane;
    const auto *postponement = std::get_if<Postponement>(&*attempt.outcome);
    const bool wasAnswered = verdict.job.state == JobState::Succeeded
                             || (postponement && *postponement == Postponement::ProviderIsWorking);
    if (wasAnswered && beganSinceHold(attempt)) {
        lane = afterAnswer(lane, m_stages.capacity(lane.name), round.now - attempt.began);
    } else if (verdict.hold) {
        lane = afterHold(lane, *verdict.hold, beganSinceHold(attempt));
    }
    if (verdict.job.isFinished())
        lane = afterFinish(lane, verdict.job, round.settings);
    save(before, lane, round);
}

void Scheduler::tend(const QString &name, Round &round)
{
    const std::optional<Hold> hold = m_workspace.jobs().holdOn(name, round.now);
    const Lane before = m_workspace.lanes().find(name);
    Lane lane = withStall(before, hold && isStalled(*hold), round.now);
    if (before.stalledSince)
        m_lanes[name].lastStalled = round.now;
    if (!hold)
        fill(lane, round);
    save(before, lane, round);
}

void Scheduler::fill(Lane &lane, Round &round)
{
    JobStore jobs = m_workspace.jobs();
    QList<Job> inLane = round.inFlight;
    inLane.removeIf([&lane](const Job &job) { return job.lane != lane.name; });

    for (int places = placesIn(lane, inLane);
         places > 0 && std::ranges::none_of(inLane, mustRunAlone); --places) {
        LaneMemory &memory = m_lanes[lane.name];
        if (const Instant earliest = std::min(memory.lastStart, round.now) + spacing(lane);
            earliest > round.now) {
            round.deadlines.append(earliest);
            break;
        }
        const std::optional<Job> next = jobs.nextDue(
            lane.name, memory.lastTenant, tenantsAtLimit(inLane, round.settings.tenantConcurrency));
        if (!next || (mustRunAlone(*next) && !inLane.isEmpty()))
            break;
        if (isProviderLane(lane.name) && !next->ageFrom) {
            const Millis wait = round.now - std::max({next->queued, m_started, memory.lastStalled});
            lane = afterWait(lane, *next, wait, round.settings);
        }
        const Job running = started(*next, lane.time(round.now));
        jobs.change(*next, running);
        memory.lastTenant = running.tenant;
        memory.lastStart = round.now;
        inLane.append(running);
        round.claimed.append(running);
    }
}

int Scheduler::placesIn(const Lane &lane, const QList<Job> &inLane)
{
    const int capacity = m_stages.capacity(lane.name);
    if (!isProviderLane(lane.name))
        return capacity - inLane.size();

    const int places = std::min(capacity, mostAtOnce(lane)) - inLane.size();
    if (!lane.needsProbe)
        return places;
    // The first job after a hold goes alone, until the provider has answered it.
    for (const Job &job : inLane) {
        if (const Attempt &attempt = m_attempts.at(job.id); beganSinceHold(attempt))
            return attempt.hasProgressed ? places : 0;
    }
    return std::min(places, 1);
}

bool Scheduler::beganSinceHold(const Attempt &attempt) const
{
    return attempt.holdsBefore == m_lanes.value(attempt.job.lane).holds;
}

void Scheduler::save(const Lane &before, const Lane &after, Round &round)
{
    if (after != before)
        m_workspace.lanes().save(after);
    round.holdsChanged |= after.rollback != before.rollback;
}

void Scheduler::carryOut(const Round &round)
{
    m_isFirstTurn = false;
    m_nextTurn.reset();
    if (!round.deadlines.isEmpty()) {
        m_nextTurn = std::ranges::min(round.deadlines);
        m_timer.setInterval(std::max(*m_nextTurn - round.now, 0ms));
        m_timer.start();
    }

    // What is no longer in flight has either been settled, or was cancelled by a person.
    std::erase_if(m_attempts, [&round](const auto &attempt) {
        return !std::ranges::contains(round.inFlight, attempt.first, &Job::id);
    });
    QList<RecordId> changed;
    for (const Job &job : round.settled) {
        if (isProviderLane(job.lane))
            logAttempt(job, round.now);
        changed.append(job.record);
    }
    for (const Job &job : round.claimed) {
        launch(job);
        changed.append(job.record);
    }

    if (!changed.isEmpty())
        emit recordsChanged(changed);
    if (round.holdsChanged)
        emit holdsChanged();
}

void Scheduler::launch(const Job &job)
{
    Attempt &attempt = m_attempts[job.id] = {job, m_stages.createTask(job), m_workspace.now(),
                                             m_lanes[job.lane].holds};
    const auto end = [this, &attempt](const auto &outcome) {
        if (!attempt.outcome)
            attempt.outcome = outcome;
        wake();
    };
    const Task *task = attempt.task.get();
    connect(task, &Task::finished, this, [end](const Result<Commit> &outcome) { end(outcome); });
    connect(task, &Task::postponed, this, [end](Postponement why) { end(why); });
    connect(task, &Task::progressed, this, [this, &attempt](double fraction) {
        if (!std::exchange(attempt.hasProgressed, true))
            wake();
        emit progressed(attempt.job.record, fraction);
    });
    attempt.task->start();
}

} // namespace earmark
