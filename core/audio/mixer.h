#pragma once

#include "core/audio/clip.h"
#include "core/audio/ffmpeg.h"
#include "core/audio/sides.h"

#include <vector>

namespace earmark {

/// Turns decoded frames of any layout and rate into mono at SampleRate, with every channel heard:
/// one that would cancel the first is turned over.
class Mixer
{
public:
    /// Appends to `mono`. False when the frame's format makes no sense.
    bool mix(AVFrame &frame, Clip &mono);

    const Sides &sides() const { return m_sides; }

private:
    AvPointer<SwrContext> m_resampler{swr_alloc()};
    std::vector<float> m_agreement; ///< How well each channel has lately added to the first.
    Sides m_sides;
};

} // namespace earmark
