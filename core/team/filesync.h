#pragma once

#include "core/team/session.h"

#include <QDeadlineTimer>

/// A record's audio, or its text file, travels apart from it and in parts.
namespace earmark {

/// Sends the files that the team lacks, going on from the last part that it has. False if the time
/// ran out first.
Result<bool> pushFiles(Session &session, QDeadlineTimer deadline);

/// Fetches the audio of the next records to review, so that they can be heard offline.
Result<bool> fetchAhead(Session &session, QDeadlineTimer deadline);

/// Fails as ErrorKind::Input if the team lacks the file, or has one with another hash.
Result<> fetchFile(Session &session, RecordId id, const std::function<void()> &betweenParts = {});

/// Connects and fetches the file, if the record came from a team and its file has not yet.
Result<> ensureFile(Workspace &workspace, RecordId id);

} // namespace earmark
