#pragma once

#include "core/model/transcript.h"
#include "core/queue/task.h"

namespace earmark {

class Workspace;

/// A task that begins by looking up its recording, unless it is an errand.
class RecordingTask : public Task
{
public:
    RecordingTask(Workspace &workspace, const Job &job);

    void start() final;

protected:
    virtual void run() = 0;

    Workspace &workspace() const { return m_workspace; }
    const Job &job() const { return m_job; }
    const Recording &recording() const { return m_recording; }
    QString path() const;

    /// For a Commit: queues the recording's next stage.
    void enqueue(Stage stage, const QString &lane);

    /// For a Commit: stores the transcript in place of the job's pieces, and queues its extraction.
    Result<> storeTranscript(Transcript transcript);

private:
    Workspace &m_workspace;
    Job m_job;
    Recording m_recording;
};

} // namespace earmark
