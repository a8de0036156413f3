#pragma once

#include "core/model/timespan.h"

#include <QAudioOutput>
#include <QMediaPlayer>

namespace earmark {

struct Sound;

/// Plays a recording, or one passage of it. What is asked for before the sound is ready is played
/// once it is.
class Player : public QObject
{
    Q_OBJECT

public:
    /// Heard around a passage, so that its first and last sounds are whole.
    static constexpr Millis LeadIn{300};
    static constexpr Millis LeadOut{150};

    explicit Player(QObject *parent = nullptr);

    void open(const Sound &sound);
    void close();

    Millis position() const;
    bool isPlaying() const { return m_wantsToPlay; }

    void playPassage(TimeSpan passage);
    /// Cuts a passage short. A loop, or the whole recording, plays on.
    void endPassage();
    void playFrom(Millis position);
    void toggle();
    void pause();
    void seek(Millis position);

    /// Repeats the passage, or without one the whole recording.
    void setLooping(bool looping);
    void setSpeed(double speed);

signals:
    void moved(earmark::Millis position);
    void playingChanged(bool playing);
    void failed(const QString &reason);

private:
    bool isReady() const;
    void moveTo(Millis position);
    void setPlaying(bool playing);
    void catchUp();
    void reachEnd();

    QAudioOutput m_output;
    QMediaPlayer m_media{this};
    std::optional<TimeSpan> m_passage;
    std::optional<Millis> m_pendingSeek;
    bool m_wantsToPlay = false;
    bool m_looping = false;
};

} // namespace earmark
