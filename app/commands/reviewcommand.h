#pragma once

#include "app/commands/command.h"
#include "core/review/reviewer.h"

namespace earmark {

using ReviewAction = std::function<Result<Revision>(const Invocation &, Workspace &, RecordId)>;

/// Acts on the record that the first argument names, announces that, and prints the record.
Exit review(const ReviewAction &act, Invocation &call);

} // namespace earmark
