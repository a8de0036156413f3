#pragma once

#include "core/audio/cutter.h"
#include "core/audio/voice.h"

#include <QMap>

namespace earmark {

/// Tells the voices of one recording apart, with no model of speakers.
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
    };

    using Covariance = std::array<std::array<double, Timbre().size()>, Timbre().size()>;

    void add(const Clip &breath);
    Covariance variationRoot() const;

    QMap<Millis, Breath> m_breaths;
    Covariance m_scatter{}; ///< Of moments around their breath's mean.
    qsizetype m_moments = 0;
};

} // namespace earmark
