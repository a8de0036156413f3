#include "core/pipeline/listentask.h"

#include "core/speech/engine.h"
#include "core/speech/modellibrary.h"
#include "core/store/readingstore.h"
#include "core/store/workspace.h"

namespace earmark {

ListenTask::ListenTask(Workspace &workspace, const Job &job, Engine &engine, ModelLibrary &models)
    : RecordingTask(workspace, job)
    , m_engine(engine)
    , m_models(models)
{
}

void ListenTask::run()
{
    proceed(m_models.require(), [this] {
        const auto latest = [this] {
            ReadingStore readings = workspace().readings();
            return readings.extraction(readings.latestExtraction(recording().id))
                .value_or(StoredExtraction());
        };
        proceed(workspace().database().read(latest),
                [this](const StoredExtraction &asker) { listen(asker); });
    });
}

void ListenTask::listen(const StoredExtraction &asker)
{
    proceed(m_engine.listen(path(), asker.extraction.questions),
            [this, transcript = asker.transcript](const QList<Answer> &answers) {
                emit finished([this, transcript, answers] {
                    workspace().readings().addAnswers(transcript, answers);
                    enqueue(Stage::Extract, TextLane);
                    return Result<>();
                });
            });
}

} // namespace earmark
