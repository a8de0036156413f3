#pragma once

#include "core/model/timespan.h"

#include <QList>

#include <map>
#include <optional>
#include <span>
#include <valarray>

namespace earmark {

/// A stretch of sound, and the channel that has it nearly to itself, if one does.
struct Side
{
    TimeSpan time;
    std::optional<int> channel;
};

/// Remembers how loud each channel was over the last minute, since a call's recorder often gives
/// each side of it a channel.
class Sides
{
public:
    /// `position` is the first sample's, counted from the start of the recording.
    void add(int channel, int channels, qsizetype position, std::span<const float> samples);

    /// Cuts a sound wherever it passes from one channel to another.
    QList<Side> divide(TimeSpan sound) const;

private:
    std::optional<int> ownerOf(qsizetype slot) const;

    std::map<qsizetype, std::valarray<float>> m_energies; ///< Of each channel, by slot of time.
};

} // namespace earmark
