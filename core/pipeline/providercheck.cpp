#include "core/pipeline/providercheck.h"

#include "core/providers/conversation.h"
#include "core/queue/policy.h"
#include "core/queue/report.h"
#include "core/store/callledger.h"
#include "core/store/jobstore.h"
#include "core/store/providerstore.h"
#include "core/store/workspace.h"

#include <QEventLoop>

namespace earmark {
namespace {

constexpr Millis Patience = std::chrono::seconds(15); ///< A person is waiting.

class Witness : public CallWitness
{
public:
    Witness(Workspace &workspace, const QString &provider)
        : m_workspace(workspace)
        , m_provider(provider)
    {
    }

    Result<> permit(CallPurpose purpose) override
    {
        return m_workspace.database().write([&]() -> Result<> {
            const std::optional<Hold> hold =
                m_workspace.jobs().holdOn(m_provider, m_workspace.now());
            if (hold && !isStalled(*hold))
                return fail(hold->cause.kind, describe(*hold));
            m_call = m_workspace.ledger().open({.lane = m_provider}, purpose, m_workspace.now());
            return {};
        });
    }

    void record(const CallOutcome &outcome) override
    {
        std::ignore =
            m_workspace.database().write([&] { m_workspace.ledger().close(m_call, outcome); });
    }

private:
    Workspace &m_workspace;
    QString m_provider;
    qint64 m_call = 0;
};

Result<> check(Workspace &workspace, Provider provider)
{
    provider.timeout = std::min(provider.timeout, Patience);
    QEventLoop loop;
    Result<> outcome;
    Witness witness(workspace, provider.name);
    Conversation conversation(std::make_shared<ProviderLink>(provider, workspace.clock()), witness);
    QObject::connect(&conversation, &Conversation::failed, &loop, [&](const Error &error) {
        outcome = std::unexpected(error);
        loop.quit();
    });
    QTimer::singleShot(0, &loop, [&] { conversation.open([&] { loop.quit(); }); });
    loop.exec();
    return outcome;
}

} // namespace

Result<> checkProvider(Workspace &workspace, const QString &name)
{
    return workspace.database()
        .read([&] { return workspace.providers().find(name); })
        .and_then(std::bind_front(check, std::ref(workspace)));
}

} // namespace earmark
