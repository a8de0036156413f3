#include "ui/player/player.h"

#include "ui/desk/soundloader.h"

#include <QUrl>

extern "C" {
#include <libavutil/log.h>
}

namespace earmark {

Player::Player(QObject *parent)
    : QObject(parent)
{
    // Qt has FFmpeg print the tags of every file that it opens, and they may name people.
    av_log_set_level(AV_LOG_QUIET);
    m_media.setAudioOutput(&m_output);
    m_media.setPitchCompensation(true);

    // Queued, because QMediaPlayer does not expect to be steered from inside its own signals.
    connect(
        &m_media, &QMediaPlayer::positionChanged, this,
        [this] {
            if (m_wantsToPlay && m_passage && position() >= m_passage->end)
                reachEnd();
            emit moved(position());
        },
        Qt::QueuedConnection);
    connect(
        &m_media, &QMediaPlayer::mediaStatusChanged, this,
        [this] {
            if (m_media.mediaStatus() == QMediaPlayer::EndOfMedia)
                reachEnd();
            else
                catchUp();
        },
        Qt::QueuedConnection);
    connect(&m_media, &QMediaPlayer::errorOccurred, this, [this] {
        pause();
        emit failed(m_media.errorString());
    });
}

void Player::open(const Sound &sound)
{
    m_media.setSource(QUrl::fromLocalFile(sound.path));
}

void Player::close()
{
    pause();
    m_media.setSource({});
    seek({});
}

Millis Player::position() const
{
    return m_pendingSeek.value_or(Millis(m_media.position()));
}

void Player::playPassage(TimeSpan passage)
{
    m_passage = {std::max(passage.start - LeadIn, Millis()), passage.end + LeadOut};
    moveTo(m_passage->start);
    setPlaying(true);
}

void Player::endPassage()
{
    if (m_passage && !m_looping)
        pause();
}

void Player::playFrom(Millis position)
{
    seek(position);
    setPlaying(true);
}

void Player::toggle()
{
    if (!m_looping)
        m_passage.reset();
    setPlaying(!m_wantsToPlay);
}

void Player::pause()
{
    setPlaying(false);
}

void Player::seek(Millis position)
{
    m_passage.reset();
    moveTo(std::max(position, Millis()));
}

void Player::setLooping(bool looping)
{
    m_looping = looping;
}

void Player::setSpeed(double speed)
{
    m_media.setPlaybackRate(speed);
}

bool Player::isReady() const
{
    const QMediaPlayer::MediaStatus status = m_media.mediaStatus();
    return status >= QMediaPlayer::LoadedMedia && status != QMediaPlayer::InvalidMedia;
}

void Player::moveTo(Millis position)
{
    m_pendingSeek = position;
    catchUp();
    emit moved(position);
}

void Player::setPlaying(bool playing)
{
    if (std::exchange(m_wantsToPlay, playing) != playing)
        emit playingChanged(playing);
    catchUp();
}

void Player::catchUp()
{
    if (!isReady())
        return;
    if (const auto target = std::exchange(m_pendingSeek, std::nullopt))
        m_media.setPosition(target->count());
    if (m_wantsToPlay && !m_media.isPlaying())
        m_media.play();
    else if (!m_wantsToPlay && m_media.isPlaying())
        m_media.pause();
}

void Player::reachEnd()
{
    if (m_looping && m_wantsToPlay) {
        moveTo(m_passage ? m_passage->start : Millis());
    } else {
        pause();
    }
}

} // namespace earmark
