#pragma once

#include "core/audio/clip.h"
#include "core/audio/mediafile.h"
#include "core/audio/mixer.h"

#include <stop_token>

namespace earmark {

/// Decodes a recording from front to back, holding only what was asked for. Its times are a
/// player's: where the file has a gap or a damaged packet, the reader gives silence.
class AudioReader
{
    Q_DECLARE_TR_FUNCTIONS(AudioReader)

public:
    /// Once `stop` is requested, the recording seems to end.
    static Result<AudioReader> open(const QString &path, std::stop_token stop);

    MediaInfo info() const { return m_file->info(); }

    /// Another reader of the same file, at its start.
    Result<AudioReader> reopened() const { return open(m_path, m_stop); }

    /// Moves forward without decoding what lies between.
    void skipTo(Millis time);

    /// The next `length` of the recording: less at its end, and then nothing.
    Result<Clip> read(Millis length);

    /// Removes and returns the gaps that have been found to start before `time`.
    QList<TimeSpan> takeGaps(Millis time);

    /// Of what was read lately.
    const Sides &sides() const { return m_mixer.sides(); }

private:
    AudioReader() = default;

    void decodePacket();
    void take(AVFrame &frame);

    QString m_path;
    std::unique_ptr<MediaFile> m_file;
    std::stop_token m_stop;
    AvPointer<AVCodecContext> m_codec;
    Mixer m_mixer;
    Millis m_position{}; ///< Where the next read() starts.
    Clip m_ready;
    Clip m_afterGap; ///< Held back until silence has filled the time before it.
    QList<TimeSpan> m_gaps;
    bool m_foundSound = false;
    bool m_atEnd = false;
};

} // namespace earmark
