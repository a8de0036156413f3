#pragma once

#include "core/model/lane.h"
#include "core/model/settings.h"

/// Every way that a provider's lane can change, as pure functions.
namespace earmark {

/// A job succeeded, or handed its work to the provider.
Lane afterAnswer(Lane lane, int capacity, Millis took);
/// It is no news from a call that was already in flight when the lane was last held.
Lane afterHold(Lane lane, const Hold &hold, bool isNews);
int mostAtOnce(const Lane &lane);
/// The least time between two starts. A lane that has met a rate limit does not fill all at once.
Millis spacing(const Lane &lane);
/// Stops or restarts the lane's clock.
Lane withStall(Lane lane, bool isStalled, Instant now);

/// A new or changed provider is on trial until it has had enough successes.
bool isOnTrial(const Lane &lane, const Settings &settings);
Lane onTrialAgain(const Lane &lane);
Lane afterFinish(Lane lane, const Job &job, const Settings &settings);
/// A job's first attempt came after this long in a queue that was free to move.
Lane afterWait(Lane lane, const Job &job, Millis wait, const Settings &settings);

} // namespace earmark
