#include "core/pipeline/embedtask.h"

#include "core/review/speakers.h"
#include "core/speech/engine.h"
#include "core/speech/modellibrary.h"
#include "core/store/embeddingstore.h"
#include "core/store/readingstore.h"
#include "core/store/reviewstore.h"
#include "core/store/workspace.h"

namespace earmark {

StoredInterview StoredInterview::load(Workspace &workspace, RecordId record,
                                      const StoredTranscript &heard, const Form &form)
{
    const Interview interview(heard.transcript,
                              assignedTurns(workspace.reviews().entries(record), heard.transcript),
                              form);
    QStringList texts = interview.texts();
    const Embeddings embeddings = EmbeddingStore(workspace.database()).find(heard.id, texts);
    texts.removeIf([&embeddings](const QString &text) { return embeddings.contains(text); });
    return {interview, embeddings, texts};
}

EmbedTask::EmbedTask(Workspace &workspace, const Job &job, Engine &engine, ModelLibrary &model)
    : RecordingTask(workspace, job)
    , m_engine(engine)
    , m_model(model)
{
}

void EmbedTask::run()
{
    proceed(m_model.require(), [this] {
        const auto find = [this] { return findUnembedded(); };
        proceed(workspace().database().read(find), [this](const QStringList &texts) {
            proceed(m_engine.embed(texts), [this](const Embeddings &embeddings) {
                emit finished([this, embeddings] { return store(embeddings); });
            });
        });
    });
}

Result<QStringList> EmbedTask::findUnembedded()
{
    const StoredTranscript heard =
        workspace().readings().latestTranscript(recording().id).value_or(StoredTranscript());
    m_transcript = heard.id;
    return workspace().forms().newest(recording().formId).transform([&](const StoredForm &stored) {
        return StoredInterview::load(workspace(), recording().id, heard, *stored.form).unembedded;
    });
}

Result<> EmbedTask::store(const Embeddings &embeddings)
{
    EmbeddingStore(workspace().database()).add(m_transcript, embeddings);
    enqueue(Stage::Extract, TextLane);
    return {};
}

} // namespace earmark
