#include "core/audio/audioreader.h"

#include "core/model/inputlimits.h"

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr Millis ShortestGap = 100ms; // Less is a timestamp's rounding.
constexpr Millis DecoderWarmUp = 1s;

} // namespace

Result<AudioReader> AudioReader::open(const QString &path, std::stop_token stop)
{
    auto file = MediaFile::open(path);
    if (!file)
        return std::unexpected(file.error());

    AudioReader reader;
    reader.m_path = path;
    reader.m_file = std::move(*file);
    reader.m_stop = std::move(stop);
    const AVStream &track = reader.m_file->track();
    const AVCodec *decoder = avcodec_find_decoder(track.codecpar->codec_id);
    if (!decoder) {
        return fail(ErrorKind::Input, tr("The sound is in a format that cannot be decoded (%1).")
                                          .arg(avcodec_get_name(track.codecpar->codec_id)));
    }
    reader.m_codec.reset(avcodec_alloc_context3(decoder));
    reader.m_codec->pkt_timebase = track.time_base;
    if (avcodec_parameters_to_context(reader.m_codec.get(), track.codecpar) < 0
        || avcodec_open2(reader.m_codec.get(), decoder, nullptr) < 0)
        return MediaFile::damaged();
    return reader;
}

void AudioReader::skipTo(Millis time)
{
    m_position = std::max(m_position, time);
}

Result<Clip> AudioReader::read(Millis length)
{
    const TimeSpan wanted{m_position, m_position + std::max(length, 0ms)};
    while (m_ready.time().end < wanted.end && !m_stop.stop_requested()) {
        m_ready.dropBefore(wanted.start);
        if (!m_afterGap.samples.empty()) {
            if (m_ready.time().end <= wanted.start)
                m_ready = {std::min(wanted.start, m_afterGap.start)};
            m_ready.samples.resize(
                samplesIn(std::min(wanted.end, m_afterGap.start) - m_ready.start));
            if (m_afterGap.start <= wanted.end)
                m_ready.append(std::exchange(m_afterGap, {}));
        } else if (m_atEnd) {
            break;
        } else {
            decodePacket();
        }
        if (std::max(m_ready.time().end, m_afterGap.start) > limits::RecordingLength + ShortestGap)
            return MediaFile::tooLong();
    }
    if (m_atEnd && !m_foundSound)
        return fail(ErrorKind::Input,
                    tr("The recording is cut off or damaged: it holds no sound."));

    Clip clip = m_ready.part(wanted);
    clip.start = wanted.start;
    m_position = clip.time().end;
    return clip;
}

QList<TimeSpan> AudioReader::takeGaps(Millis time)
{
    QList<TimeSpan> gaps;
    while (!m_gaps.isEmpty() && m_gaps.first().start < time)
        gaps << m_gaps.takeFirst();
    return gaps;
}

void AudioReader::decodePacket()
{
    const AvPointer<AVPacket> packet(av_packet_alloc());
    m_atEnd = !m_file->read(*packet);
    const auto time = m_file->timeOf(packet->pts);
    if (time && *time >= m_ready.start && packet->duration > 0
        && m_file->timeOf(packet->pts + packet->duration) < m_position - DecoderWarmUp) {
        m_ready = {*m_file->timeOf(packet->pts + packet->duration)};
        m_foundSound = true;
        return;
    }

    // A packet that is refused leaves a gap, which the next one's timestamp reveals.
    avcodec_send_packet(m_codec.get(), m_atEnd ? nullptr : packet.get());
    const AvPointer<AVFrame> frame(av_frame_alloc());
    while (avcodec_receive_frame(m_codec.get(), frame.get()) >= 0)
        take(*frame);
}

void AudioReader::take(AVFrame &frame)
{
    const auto time = m_file->timeOf(frame.pts);
    const bool afterGap = !m_afterGap.samples.empty() || time > m_ready.time().end + ShortestGap;
    if (afterGap && m_afterGap.samples.empty()) {
        m_afterGap.start = *time;
        m_gaps.append({m_ready.time().end, *time});
    }
    if (m_mixer.mix(frame, afterGap ? m_afterGap : m_ready))
        m_foundSound = true;
}

} // namespace earmark
