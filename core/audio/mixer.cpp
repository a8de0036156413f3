#include "core/audio/mixer.h"

#include <cmath>
#include <numeric>
#include <span>

namespace earmark {
namespace {

constexpr float AgreementFade = 0.99F;
constexpr float LoudestSample = 1e5F; // Float files are sometimes scaled like 16-bit ones.

} // namespace

bool Mixer::mix(AVFrame &frame, Clip &mono)
{
    // The resampler names unnamed channels, and would then take every frame for a change.
    if (frame.ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
        av_channel_layout_default(&frame.ch_layout, frame.ch_layout.nb_channels);
    const AvPointer<AVFrame> planar(av_frame_alloc());
    planar->format = AV_SAMPLE_FMT_FLTP;
    planar->sample_rate = SampleRate;
    av_channel_layout_copy(&planar->ch_layout, &frame.ch_layout);
    if (swr_convert_frame(m_resampler.get(), planar.get(), &frame) < 0) {
        // The format has changed in mid-stream; a closed resampler adopts the next frame's.
        swr_close(m_resampler.get());
        if (swr_convert_frame(m_resampler.get(), planar.get(), &frame) < 0)
            return false;
    }
    if (planar->nb_samples == 0)
        return true;

    const auto channel = [&](int index) {
        return std::span(reinterpret_cast<float *>(planar->extended_data[index]),
                         planar->nb_samples);
    };
    const int channels = planar->ch_layout.nb_channels;
    m_agreement.resize(channels);
    const qsizetype position = samplesIn(mono.start) + std::ssize(mono.samples);
    mono.samples.resize(mono.samples.size() + planar->nb_samples);
    const std::span mixed = std::span(mono.samples).last(planar->nb_samples);
    for (int index = 0; index < channels; ++index) {
        const std::span samples = channel(index);
        for (float &sample : samples)
            sample = std::abs(sample) < LoudestSample ? sample : 0; // Not a number fails too.
        m_sides.add(index, channels, position, samples);
        float &agreement = m_agreement[index];
        if (index > 0) {
            // Negative when the sum has under half the power that the two have apart.
            const auto surplus = [](float a, float b) {
                return (a + b) * (a + b) - (a * a + b * b) / 2;
            };
            agreement = std::transform_reduce(samples.begin(), samples.end(), channel(0).begin(),
                                              agreement * AgreementFade, std::plus(), surplus);
        }
        const float weight = (agreement < 0 ? -1.F : 1.F) / float(channels);
        for (std::size_t i = 0; i < samples.size(); ++i)
            mixed[i] += weight * samples[i];
    }
    return true;
}

} // namespace earmark
