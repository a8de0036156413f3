#pragma once

#include "core/model/delivery.h"
#include "core/pipeline/remotetask.h"

namespace earmark {

/// The deliver stage: sends one message of the outbox to its webhook.
class DeliverTask : public RemoteTask
{
    Q_DECLARE_TR_FUNCTIONS(DeliverTask)

public:
    using RemoteTask::RemoteTask;

private:
    void begin() override;
    Result<> checkApproval() override;
    /// Empty if the record has changed since, so that the message is no longer true.
    Result<std::optional<Message>> compose();
};

} // namespace earmark
