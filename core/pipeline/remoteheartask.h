#pragma once

#include "core/model/media.h"
#include "core/pipeline/remotetask.h"

#include <QTemporaryDir>

namespace earmark {

class Engine;
class ModelLibrary;

/// The transcribe stage at a provider. The recording goes in parts that the provider can take, and
/// each is stored as it comes back, so that none is sent twice.
class RemoteHearTask : public RemoteTask
{
public:
    RemoteHearTask(Workspace &workspace, const Job &job, ProviderLinks &links, Engine &engine,
                   ModelLibrary &models);

private:
    void begin() override;
    Result<> loadProgress();

    void reuseOrGoOn(const QList<Transcript> &earlier, const MediaInfo &media);
    void goOn();
    void split();
    Result<> adoptParts(const QList<AudioPart> &parts);
    void send(const AudioPart &part);
    void pursue(const RemoteJob &remote, const AudioPart &part);
    void keep(const AudioPart &part, const Speech &speech);
    void timeOnDevice(const AudioPart &part, const Speech &speech);
    void findSpeakers(const AudioPart &part, const Speech &speech);
    Result<> storePiece(const AudioPart &part, Speech speech);
    Result<> store();

    Excerpt excerptOf(const AudioPart &part) const;

    Engine &m_engine;
    ModelLibrary &m_models;
    Millis m_heardUntil{};
    std::optional<Millis> m_duration;
    std::optional<RemoteJob> m_remote; ///< The provider's job for the next part, if it has one.
    std::optional<QTemporaryDir> m_folder;
    QList<AudioPart> m_parts;
    QList<Word> m_deviceWords;
};

} // namespace earmark
