#include "core/pipeline/remotedeletetask.h"

#include "core/store/providerstore.h"
#include "core/store/workspace.h"

namespace earmark {

void RemoteDeleteTask::begin()
{
    const auto remaining = [this] { return workspace().providers().remoteJobs(job()); };
    proceed(workspace().database().read(remaining), [this](const QList<RemoteJob> &remotes) {
        if (remotes.isEmpty())
            emit finished([] { return Result<>(); });
        else
            conversation().open([this, remote = remotes.first()] { erase(remote); });
    });
}

void RemoteDeleteTask::erase(const RemoteJob &remote)
{
    driver().erase(remote, [this, key = remote.key](bool isGone) {
        if (!isGone) {
            emit postponed(Postponement::ProviderIsWorking);
            return;
        }
        const auto forget = [&] { workspace().providers().forgetRemoteJob(key); };
        proceed(workspace().database().write(forget), [this] { begin(); });
    });
}

} // namespace earmark
