#include "app/commands/reviewcommand.h"

#include "app/commands/invocation.h"
#include "app/commands/recordprinting.h"
#include "core/review/records.h"

namespace earmark {

Exit review(const ReviewAction &act, Invocation &call)
{
    return call.inWorkspace([&](Workspace &workspace) {
        return resolveRecordId(workspace, call.arguments().first())
            .and_then([&](RecordId id) { return act(call, workspace, id); })
            .transform([&call](const Revision &revision) {
                call.announce({revision.record.recording.id});
                printRecord(call, revision.record);
            });
    });
}

} // namespace earmark
