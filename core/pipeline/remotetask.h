#pragma once

#include "core/pipeline/recordingtask.h"
#include "core/providers/speechdriver.h"

namespace earmark {

/// One link for each provider, renewed when its configuration changes.
class ProviderLinks
{
public:
    std::shared_ptr<ProviderLink> to(const Provider &provider, const Clock &clock);

private:
    QHash<QString, std::shared_ptr<ProviderLink>> m_links;
};

/// A task that calls the provider that its lane names. Before every call it makes sure that the
/// call is still wanted and allowed, and enters it in the ledger.
class RemoteTask : public RecordingTask, private CallWitness
{
public:
    RemoteTask(Workspace &workspace, const Job &job, ProviderLinks &links);

protected:
    /// Runs once the provider is known. Nobody has been called yet.
    virtual void begin() = 0;
    /// Whether the recording's content may go to this provider.
    virtual Result<> checkApproval();
    /// The form's, when the approval was last checked.
    DataClass dataClass() const { return m_dataClass; }

    Conversation &conversation() { return *m_conversation; }
    SpeechDriver &driver() { return *m_driver; }

private:
    void run() final;
    Result<> permit(CallPurpose purpose) final;
    void record(const CallOutcome &outcome) final;
    Result<> save(const RemoteJob &remote);
    Result<> checkWanted();

    ProviderLinks &m_links;
    std::optional<Conversation> m_conversation;
    std::optional<SpeechDriver> m_driver;
    DataClass m_dataClass = DataClass::General;
    qint64 m_call = 0;
    CallPurpose m_purpose = CallPurpose::Check;
    bool m_givesWay = false;
};

} // namespace earmark
