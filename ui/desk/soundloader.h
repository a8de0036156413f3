#pragma once

#include "core/model/recording.h"
#include "core/speech/engine.h"

namespace earmark {

class Desk;

/// A file that the engine has decoded, and so is no playlist that points somewhere else.
struct Sound
{
    QString path;
    Peaks peaks;
};

/// Has the engine look over recordings before they are played, and remembers the last few.
class SoundLoader : public QObject
{
    Q_OBJECT

public:
    explicit SoundLoader(Desk &desk, QObject *parent = nullptr);

    /// Ends in loaded(), at once if the sound is known.
    void load(RecordId id);

signals:
    void loaded(earmark::RecordId id, const earmark::Result<earmark::Sound> &sound);

private:
    struct Entry
    {
        RecordId id;
        QFuture<Result<Peaks>> decoding;
        std::optional<Sound> sound;
    };

    QList<Entry>::iterator find(RecordId id);
    void fetchFromTeam(RecordId id, const QString &path);
    void decode(RecordId id, const QString &path);

    Desk &m_desk;
    QList<Entry> m_entries; ///< The last asked for is last.
    Engine m_engine;
};

} // namespace earmark
