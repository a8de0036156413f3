#pragma once

#include "core/interview/scoring.h"
#include "core/pipeline/recordingtask.h"

namespace earmark {

class Engine;
class ModelLibrary;
struct StoredTranscript;

/// An interview, and as many of its embeddings as the workspace has.
struct StoredInterview
{
    Interview interview;
    Embeddings embeddings;
    QStringList unembedded;

    /// Call it inside a transaction.
    static StoredInterview load(Workspace &workspace, RecordId record,
                                const StoredTranscript &heard, const Form &form);
};

/// Embeds what an interview's extraction lacks, and then queues that again.
class EmbedTask : public RecordingTask
{
public:
    EmbedTask(Workspace &workspace, const Job &job, Engine &engine, ModelLibrary &model);

private:
    void run() override;
    Result<QStringList> findUnembedded();
    Result<> store(const Embeddings &embeddings);

    Engine &m_engine;
    ModelLibrary &m_model;
    QUuid m_transcript;
};

} // namespace earmark
