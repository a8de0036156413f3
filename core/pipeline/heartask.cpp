#include "core/pipeline/heartask.h"

#include "core/extract/formfile.h"
#include "core/model/lane.h"
#include "core/speech/engine.h"
#include "core/speech/modellibrary.h"
#include "core/store/jobstore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"

namespace earmark {

HearTask::HearTask(Workspace &workspace, const Job &job, Engine &engine, ModelLibrary &models)
    : RecordingTask(workspace, job)
    , m_engine(engine)
    , m_models(models)
{
}

void HearTask::run()
{
    // A bad file is refused first, so that it never waits for a download.
    proceed(m_engine.probe(path()), [this](const MediaInfo &media) {
        m_media = media;
        proceed(m_models.require(), [this] {
            const auto resumeAt = [this] {
                prepareSecondListen();
                return workspace().readings().heardSoFar(job().id).until;
            };
            proceed(workspace().database().read(resumeAt), [this](Millis from) { hear(from); });
        });
    });
}

/// Most dictations need one, and its model can load while the first is still under way.
void HearTask::prepareSecondListen()
{
    const Result<StoredForm> stored = workspace().forms().newest(recording().formId);
    if (stored && !stored->form->hasScores() && !spokenFields(*stored->form).isEmpty())
        m_engine.listen(path(), {});
}

void HearTask::hear(Millis from)
{
    const Ear ear = job().lane == CarefulEngine ? Ear::Careful : Ear::Quick;
    proceed(m_engine.transcribe(
                path(), from, [this](const Piece &piece) { keep(piece); }, ear),
            [this](const Hearing &hearing) {
                emit finished([this, hearing] { return store(hearing); });
            });
}

void HearTask::keep(const Piece &piece)
{
    // A later piece must not be stored after one that was lost, or the gap would never be heard.
    if (m_lostPiece)
        return;
    const Result<> kept = workspace().database().write([&] {
        if (!workspace().jobs().isCurrent(job()))
            return;
        workspace().readings().addPiece(job().id, piece.time.end,
                                        {.words = piece.words, .unheard = piece.unheard});
    });
    m_lostPiece = !kept;
    proceed(kept, [&] {
        if (m_media.duration > Millis())
            emit progressed(
                std::min(1.0, toSeconds(piece.time.end) / toSeconds(*m_media.duration)));
    });
}

Result<> HearTask::store(const Hearing &hearing)
{
    Transcript transcript = workspace().readings().heardSoFar(job().id).transcript;
    transcript.engine = job().lane;
    transcript.model = hearing.model;
    transcript.language = hearing.language;
    hearing.nameSpeakers(transcript.words);
    workspace().recordings().setDuration(recording().id, hearing.duration);
    if (m_media.recorded.isValid())
        workspace().recordings().setTaggedDate(recording().id, m_media.recorded);
    return storeTranscript(transcript);
}

} // namespace earmark
