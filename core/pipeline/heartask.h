#pragma once

#include "core/model/media.h"
#include "core/pipeline/recordingtask.h"

namespace earmark {

class Engine;
class ModelLibrary;

/// The transcribe stage on the device. It stores each piece as it comes, and starts from the last.
class HearTask : public RecordingTask
{
public:
    HearTask(Workspace &workspace, const Job &job, Engine &engine, ModelLibrary &models);

private:
    void run() override;
    void prepareSecondListen();
    void hear(Millis from);
    void keep(const Piece &piece);
    Result<> store(const Hearing &hearing);

    Engine &m_engine;
    ModelLibrary &m_models;
    MediaInfo m_media;
    bool m_lostPiece = false;
};

} // namespace earmark
