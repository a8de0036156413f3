#pragma once

#include "core/model/result.h"
#include "core/model/retention.h"

namespace earmark {

class Workspace;

Result<Retention> loadRetention(Workspace &workspace);

/// Replaces the clocks of each class that it names. Tell the queue afterwards that it changed.
Result<> saveRetention(Workspace &workspace, const Retention &retention);

/// What these clocks would have removed by then, soonest first. It changes nothing.
Result<QList<Expiry>> previewRetention(Workspace &workspace, const Retention &retention,
                                       Instant at);

/// Removes what is due now, and gives it. Its bytes go with the next scrub.
Result<QList<Expiry>> applyRetention(Workspace &workspace);

/// Such as "Audio files: 3. Whole records: 1." Empty for nothing.
QString summarize(const QList<Expiry> &expiries);

} // namespace earmark
