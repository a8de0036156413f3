#include "core/pipeline/remoteheartask.h"

#include "core/providers/alignment.h"
#include "core/speech/engine.h"
#include "core/speech/modellibrary.h"
#include "core/store/jobstore.h"
#include "core/store/providerstore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"

namespace earmark {

RemoteHearTask::RemoteHearTask(Workspace &workspace, const Job &job, ProviderLinks &links,
                               Engine &engine, ModelLibrary &models)
    : RemoteTask(workspace, job, links)
    , m_engine(engine)
    , m_models(models)
{
}

void RemoteHearTask::begin()
{
    m_duration = recording().duration;
    proceed(workspace().database().read([this] { return loadProgress(); }), [this] {
        if (m_heardUntil > Millis() || m_remote)
            return goOn();
        // A bad file is refused before anybody is called.
        proceed(m_engine.probe(path()), [this](const MediaInfo &media) {
            const auto takeStock = [&] {
                if (media.recorded.isValid())
                    workspace().recordings().setTaggedDate(recording().id, media.recorded);
                return workspace().readings().transcriptsOfSameContent(recording());
            };
            proceed(workspace().database().write(takeStock),
                    [&](const QList<Transcript> &earlier) { reuseOrGoOn(earlier, media); });
        });
    });
}

void RemoteHearTask::reuseOrGoOn(const QList<Transcript> &earlier, const MediaInfo &media)
{
    const auto same = std::ranges::find_if(earlier, [this](const Transcript &transcript) {
        return transcript.engine == job().lane
               && transcript.model == conversation().provider().model;
    });
    if (same == earlier.end())
        return goOn();
    emit finished([this, transcript = *same, duration = media.duration] {
        if (duration)
            workspace().recordings().setDuration(recording().id, *duration);
        return storeTranscript(transcript);
    });
}

Result<> RemoteHearTask::loadProgress()
{
    m_heardUntil = workspace().readings().heardSoFar(job().id).until;
    for (const RemoteJob &remote : workspace().providers().remoteJobs(job())) {
        if (!remote.hasEnded && remote.time.start == m_heardUntil)
            m_remote = remote;
    }
    return {};
}

void RemoteHearTask::goOn()
{
    if (m_heardUntil > Millis() && m_duration && m_heardUntil >= *m_duration) {
        emit finished([this] { return store(); });
        return;
    }
    conversation().open([this] {
        if (m_remote && !m_remote->upload.isEmpty())
            return pursue(*m_remote, {m_remote->time});
        if (m_parts.isEmpty())
            return split();
        send(m_parts.takeFirst());
    });
}

void RemoteHearTask::split()
{
    QDir().mkpath(workspace().outgoingFolder());
    m_folder.emplace(workspace().outgoingFolder() + u'/'
                     + job().record.toString(QUuid::WithoutBraces) + "-XXXXXX");
    if (!m_folder->isValid()) {
        emit finished(fail(ErrorKind::Storage,
                           tr("Cannot prepare the audio: %1").arg(m_folder->errorString())));
        return;
    }
    proceed(m_engine.split(path(), m_folder->path(), driver().maxClipBytes(job().priority)),
            [this](const QList<AudioPart> &parts) {
                proceed(workspace().database().write([&] { return adoptParts(parts); }),
                        [this] { goOn(); });
            });
}

Result<> RemoteHearTask::adoptParts(const QList<AudioPart> &parts)
{
    if (parts.isEmpty() || parts.last().time.end <= Millis())
        return fail(ErrorKind::Input, tr("It holds no sound."));
    m_duration = parts.last().time.end;
    workspace().recordings().setDuration(recording().id, *m_duration);

    m_parts = parts;
    m_parts.removeIf([this](const AudioPart &part) { return part.time.end <= m_heardUntil; });
    if (!m_parts.isEmpty() && m_parts.first().time.start != m_heardUntil) {
        // The provider's limit has changed, and with it the cuts.
        workspace().readings().dropPieces(job().id);
        m_heardUntil = {};
        m_parts = parts;
    }
    return {};
}

void RemoteHearTask::send(const AudioPart &part)
{
    if (!driver().usesJobs(job().priority))
        return driver().transcribe(excerptOf(part),
                                   [=, this](const Speech &speech) { keep(part, speech); });
    if (!m_remote || m_remote->time != part.time)
        m_remote = {"earmark-" + QUuid::createUuid().toString(QUuid::Id128), part.time,
                    workspace().now()};
    pursue(*m_remote, part);
}

void RemoteHearTask::pursue(const RemoteJob &remote, const AudioPart &part)
{
    driver().advance(remote, excerptOf(part), [=, this](const JobStatus &status) {
        if (const auto *speech = std::get_if<Speech>(&status))
            return keep(part, *speech);
        if (const auto *error = std::get_if<Error>(&status)) {
            // Any further attempt then starts a new job.
            const auto end = [&] { workspace().providers().endRemoteJob(remote.key); };
            return proceed(workspace().database().write(end), [&] { conversation().end(*error); });
        }
        emit postponed(Postponement::ProviderIsWorking);
    });
}

void RemoteHearTask::keep(const AudioPart &part, const Speech &speech)
{
    proceed(storePiece(part, speech), [&] {
        m_heardUntil = part.time.end;
        m_remote.reset();
        emit progressed(toSeconds(m_heardUntil) / toSeconds(m_duration.value_or(m_heardUntil)));

        const bool isEnglish = speech.language.isEmpty() || speech.language == "en";
        const bool canBeTimed = isEnglish && !part.path.isEmpty() && m_models.isComplete();
        if (speech.isTimed)
            return findSpeakers(part, speech);
        if (speech.words.isEmpty() || !canBeTimed)
            return goOn();
        timeOnDevice(part, speech);
    });
}

// The piece is already stored with its loose times, so a failure here costs no second call.
void RemoteHearTask::timeOnDevice(const AudioPart &part, const Speech &speech)
{
    m_deviceWords.clear();
    const auto collect = [this](const Piece &piece) { m_deviceWords += piece.words; };
    proceed(m_engine.transcribe(part.path, {}, collect), [=, this](const Hearing &) {
        const Speech timed{withTimesOf(speech.words, m_deviceWords), speech.language};
        proceed(storePiece(part, timed), [&] { findSpeakers(part, timed); });
    });
}

// Where the provider gave no labels. This reads the recording, as a part has lost its channels.
void RemoteHearTask::findSpeakers(const AudioPart &part, const Speech &speech)
{
    if (speech.words.isEmpty()
        || !std::ranges::all_of(speech.words, &QString::isEmpty, &Word::speaker))
        return goOn();
    proceed(m_engine.findVoices(path(), part.time), [=, this](Hearing hearing) {
        for (VoiceChange &change : hearing.turns)
            change.start -= part.time.start;
        Speech named = speech;
        hearing.nameSpeakers(named.words);
        proceed(storePiece(part, named), [this] { goOn(); });
    });
}

Result<> RemoteHearTask::storePiece(const AudioPart &part, Speech speech)
{
    for (Word &word : speech.words) {
        word.time = {part.time.start + word.time.start, part.time.start + word.time.end};
        // One part's A need not be the next one's.
        if (!word.speaker.isEmpty() && part.time.start > Millis())
            word.speaker += QString("@%1").arg(qRound(toSeconds(part.time.start)));
    }
    return workspace().database().write(
        [&] {
            if (!workspace().jobs().isCurrent(job()))
                return;
            workspace().readings().addPiece(job().id, part.time.end,
                                            {.language = speech.language, .words = speech.words});
            if (m_remote)
                workspace().providers().endRemoteJob(m_remote->key);
        },
        Durability::Synced); // It was paid for.
}

Result<> RemoteHearTask::store()
{
    Transcript transcript = workspace().readings().heardSoFar(job().id).transcript;
    transcript.engine = job().lane;
    transcript.model = conversation().provider().model;
    return storeTranscript(transcript);
}

Excerpt RemoteHearTask::excerptOf(const AudioPart &part) const
{
    const QString key = QString("%1-%2-%3")
                            .arg(job().record.toString(QUuid::WithoutBraces))
                            .arg(job().id)
                            .arg(part.time.start.count());
    return {part.path, part.time.length(), key, recording().locale,
            dataClass() == DataClass::Hiring};
}

} // namespace earmark
