#include "core/queue/lanepolicy.h"

#include <QCoreApplication>

namespace earmark {
namespace {

// A rate limit stops the whole lane for a while, so it pays to stay just under it and to test it
// seldom. A lane that has met one steps back, returns quickly to a little below where it was,
// lingers there, and only then climbs, ever faster, in case the limit has been raised.
constexpr double ShareKeptWhenLimited = 0.95;
constexpr double ShareReturnedTo = 0.99;
constexpr double LeastGain = 0.0002;
// Once starts are evenly spaced, a few slow calls should not make the next one late.
constexpr double Headroom = 1.2;
constexpr Millis WidestSpacing{1000};
// The pace follows this average, so it must be steadier than the margin under the limit.
constexpr int MostAnswersAveraged = 2000;

double gainOf(const Lane &lane)
{
    if (lane.ceiling == 0)
        return 1;
    const double distance = lane.allowance / lane.ceiling - 1;
    return std::min(LeastGain + distance * distance, 1.0);
}

bool isProvidersFault(ErrorKind kind)
{
    using enum ErrorKind;
    return kind == RateLimit || kind == Client || kind == Transport || kind == Server
           || kind == Capability;
}

} // namespace

Lane afterAnswer(Lane lane, int capacity, Millis took)
{
    lane.answersAveraged = std::min(lane.answersAveraged + 1, MostAnswersAveraged);
    lane.usualSeconds += (toSeconds(took) - lane.usualSeconds) / lane.answersAveraged;
    lane.allowance = std::min(lane.allowance + gainOf(lane), double(capacity));
    if (lane.allowance >= capacity)
        lane.ceiling = 0;
    lane.needsProbe = false;
    lane.rateLimitsInARow = 0;
    return lane;
}

Lane afterHold(Lane lane, const Hold &hold, bool isNews)
{
    if (isNews && hold.cause.kind == ErrorKind::RateLimit && ++lane.rateLimitsInARow == 1) {
        lane.ceiling = lane.allowance * ShareReturnedTo;
        lane.allowance = std::max(1.0, lane.allowance * ShareKeptWhenLimited);
    }
    lane.needsProbe = true;
    return lane;
}

int mostAtOnce(const Lane &lane)
{
    return int(lane.ceiling == 0 ? lane.allowance : lane.allowance * Headroom);
}

Millis spacing(const Lane &lane)
{
    if (lane.ceiling == 0)
        return {};
    return std::min(fromSeconds(lane.usualSeconds / lane.allowance), WidestSpacing);
}

Lane withStall(Lane lane, bool isStalled, Instant now)
{
    if (isStalled && !lane.stalledSince)
        lane.stalledSince = now;
    else if (!isStalled && lane.stalledSince)
        lane.stalledFor += now - *std::exchange(lane.stalledSince, std::nullopt);
    return lane;
}

bool isOnTrial(const Lane &lane, const Settings &settings)
{
    return lane.rollback.isEmpty() && lane.successes < settings.canaryJobs;
}

Lane onTrialAgain(const Lane &lane)
{
    return {.name = lane.name, .stalledFor = lane.stalledFor, .stalledSince = lane.stalledSince};
}

Lane afterFinish(Lane lane, const Job &job, const Settings &settings)
{
    if (isErrand(job.stage) || !isOnTrial(lane, settings))
        return lane;
    if (job.state == JobState::Succeeded)
        ++lane.successes;
    else if (isProvidersFault(job.failure->kind) && ++lane.failures >= settings.rollbackFailures)
        lane.rollback = QCoreApplication::translate("Lane", "Too many of its first jobs failed.");
    return lane;
}

Lane afterWait(Lane lane, const Job &job, Millis wait, const Settings &settings)
{
    // An import is expected to wait.
    if (job.priority == Priority::Prompt && !isErrand(job.stage) && isOnTrial(lane, settings)
        && wait > std::chrono::seconds(settings.rollbackQueueSeconds))
        lane.rollback = QCoreApplication::translate("Lane", "Its first jobs waited too long.");
    return lane;
}

} // namespace earmark
