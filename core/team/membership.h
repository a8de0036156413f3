#pragma once

#include "core/model/result.h"
#include "core/model/team.h"

namespace earmark {

class Workspace;

/// Makes the workspace a desk of the team at this URL, creating the team if it is the first. A
/// password, given here or in the URL, goes to the keyring. Joining again changes the address.
Result<Membership> joinTeam(Workspace &workspace, const QString &url, const QString &password = {});

/// Stops syncing, and keeps what the workspace holds. It works offline too.
Result<> leaveTeam(Workspace &workspace);

} // namespace earmark
