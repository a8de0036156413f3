#pragma once

#include "core/audio/cutter.h"
#include "core/audio/voice.h"

#include <QMap>

namespace earmark {

/// Tells the voices of one recording apart, with no model of speakers. Where they have channels of
/// their own, only voices that share a channel are compared.
///
/// Within one breath the speaker stays the same, so whatever varies there is the words. Measured
/// against that variation, the differences left between breaths are mostly those between people.
class Speakers
{
public:
    /// Passages may come in any order.
    void add(const Passage &passage);
    QList<VoiceChange> turns() const;

private:
    struct Breath
    {
        TimeSpan time;
        Timbre mean{};
        qsizetype moments = 0;
        std::optional<int> channel;
    };

    using Covariance = std::array<std::array<double, Timbre().size()>, Timbre().size()>;

    void add(const Clip &breath, std::optional<int> channel);
    Covariance variationRoot() const;
    QList<int> channelOfEachBreath() const;
    std::vector<int> voicesOf(const QList<Breath> &breaths, std::size_t usual) const;

    QMap<Millis, Breath> m_breaths;
    Covariance m_scatter{}; ///< Of moments around their breath's mean.
    qsizetype m_moments = 0;
};

/// Finds who speaks when in a stretch of a recording, for words that were heard elsewhere.
Result<Hearing> findVoices(AudioReader &reader, TimeSpan time);

} // namespace earmark
