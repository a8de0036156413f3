#include "core/pipeline/remotetask.h"

#include "core/queue/log.h"
#include "core/store/callledger.h"
#include "core/store/jobstore.h"
#include "core/store/providerstore.h"
#include "core/store/workspace.h"

namespace earmark {

std::shared_ptr<ProviderLink> ProviderLinks::to(const Provider &provider, const Clock &clock)
{
    std::shared_ptr<ProviderLink> &link = m_links[provider.name];
    if (!link || link->provider != provider)
        link = std::make_shared<ProviderLink>(provider, clock);
    return link;
}

RemoteTask::RemoteTask(Workspace &workspace, const Job &job, ProviderLinks &links)
    : RecordingTask(workspace, job)
    , m_links(links)
{
}

void RemoteTask::run()
{
    const auto approvedProvider = [this]() -> Result<Provider> {
        const Result<Provider> provider = workspace().providers().find(job().lane);
        if (!provider)
            return fail(ErrorKind::Policy, provider.error().message);
        return checkApproval().transform([&] { return *provider; });
    };
    proceed(workspace().database().read(approvedProvider), [this](const Provider &provider) {
        CallWitness &witness = *this;
        m_conversation.emplace(m_links.to(provider, workspace().clock()), witness);
        m_driver.emplace(*m_conversation, [this](const RemoteJob &remote) { return save(remote); });
        connect(&*m_conversation, &Conversation::failed, this, [this](const Error &error) {
            if (m_givesWay)
                emit postponed(Postponement::GaveWay);
            else
                emit finished(std::unexpected(error));
        });
        begin();
    });
}

Result<> RemoteTask::checkApproval()
{
    return workspace()
        .forms()
        .newest(recording().formId)
        .and_then([this](const StoredForm &stored) -> Result<> {
            m_dataClass = stored.form->dataClass;
            if (workspace().providers().isApproved(job().lane, m_dataClass))
                return {};
            return fail(ErrorKind::Policy,
                        tr("%1 is not approved for %2 data. Approve it and retry, or "
                           "switch provider.")
                            .arg(job().lane, nameOf(m_dataClass)));
        });
}

Result<> RemoteTask::permit(CallPurpose purpose)
{
    m_purpose = purpose;
    return workspace().database().write([&] {
        return checkWanted().and_then([this] { return checkApproval(); }).transform([&] {
            m_call = workspace().ledger().open(job(), purpose, workspace().now());
        });
    });
}

void RemoteTask::record(const CallOutcome &outcome)
{
    logCall(job(), m_purpose, outcome, workspace().now());
    // If this fails, the row stays open: the ledger still says that the call was made.
    std::ignore =
        workspace().database().write([&] { workspace().ledger().close(m_call, outcome); });
}

Result<> RemoteTask::save(const RemoteJob &remote)
{
    return workspace().database().write(
        [&] {
            // What the provider already holds is recorded come what may.
            const Result<> wanted = remote.upload.isEmpty() ? checkWanted() : Result<>();
            return wanted.transform([&] { workspace().providers().saveRemoteJob(job(), remote); });
        },
        Durability::Synced);
}

Result<> RemoteTask::checkWanted()
{
    m_givesWay = !workspace().jobs().isCurrent(job())
                 || workspace().jobs().holdOn(job().lane, workspace().now())
                 || workspace().providers().find(job().lane) != conversation().provider();
    return m_givesWay ? fail(ErrorKind::Policy, {}) : Result<>();
}

} // namespace earmark
