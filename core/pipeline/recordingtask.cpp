#include "core/pipeline/recordingtask.h"

#include "core/erasure/erase.h"
#include "core/store/jobstore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"

namespace earmark {

RecordingTask::RecordingTask(Workspace &workspace, const Job &job)
    : m_workspace(workspace)
    , m_job(job)
{
}

void RecordingTask::start()
{
    if (isErrand(m_job.stage))
        return run();
    const auto find = [this] {
        return m_workspace.recordings().find(m_job.record).and_then([this](const Recording &found) {
            return checkKeeps(found, m_job.stage).transform([&found] { return found; });
        });
    };
    proceed(m_workspace.database().read(find), [this](const Recording &found) {
        m_recording = found;
        run();
    });
}

QString RecordingTask::path() const
{
    return m_workspace.copyPath(m_job.record);
}

void RecordingTask::enqueue(Stage stage, const QString &lane)
{
    m_workspace.jobs().enqueue(m_recording, stage, lane, m_job.priority);
}

Result<> RecordingTask::storeTranscript(Transcript transcript)
{
    if (const std::optional<TimeSpan> excerpt = m_workspace.recordings().excerpt(m_job.record))
        transcript.words.removeIf([&](const Word &word) { return !word.time.overlaps(*excerpt); });
    m_workspace.readings().addTranscript(m_job.record, transcript);
    m_workspace.readings().dropPieces(m_job.id);
    enqueue(Stage::Extract, TextLane);
    return {};
}

} // namespace earmark
