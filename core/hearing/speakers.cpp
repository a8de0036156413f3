#include "core/hearing/speakers.h"

#include "core/hearing/grouping.h"

#include <cmath>

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr std::size_t Features = Timbre().size();
constexpr Millis LongestBreath = 3s;
constexpr qsizetype FewestMoments = 3;
constexpr double Shrinkage = 1.05;
constexpr double PitchDrift = 0.08;   // One person's pitch moves between breaths too.
constexpr double MomentsPerSound = 5; // Neighbouring moments are not independent evidence.
constexpr double LeastDoubt = 0.05;   // No breath, however long, gives a voice exactly.
constexpr double ChangeCost = 1;

} // namespace

void Speakers::add(const Passage &passage)
{
    for (const TimeSpan sound : passage.sounds) {
        const qsizetype parts = sound.length() / LongestBreath + 1;
        const auto edge = [&](qsizetype part) {
            return sound.start + sound.length() * part / parts;
        };
        for (qsizetype part = 0; part < parts; ++part)
            add(passage.audio.part({edge(part), edge(part + 1)}));
    }
}

void Speakers::add(const Clip &breath)
{
    const std::vector<Timbre> timbres = voicedTimbres(breath);
    if (std::ssize(timbres) < FewestMoments)
        return;
    Timbre mean{};
    for (const Timbre &timbre : timbres) {
        for (std::size_t i = 0; i < Features; ++i)
            mean[i] += timbre[i] / float(timbres.size());
    }
    for (const Timbre &timbre : timbres) {
        for (std::size_t i = 0; i < Features; ++i) {
            for (std::size_t j = 0; j <= i; ++j)
                m_scatter[i][j] += (timbre[i] - mean[i]) * (timbre[j] - mean[j]);
        }
    }
    m_moments += std::ssize(timbres) - 1;
    m_breaths.insert(breath.start, {breath.time(), mean, std::ssize(timbres)});
}

/// The Cholesky factor of the covariance within breaths.
Speakers::Covariance Speakers::variationRoot() const
{
    Covariance root{};
    for (std::size_t i = 0; i < Features; ++i) {
        for (std::size_t j = 0; j <= i; ++j) {
            double rest = m_scatter[i][j] / double(m_moments);
            if (i == j)
                rest = rest * Shrinkage + (i + 1 == Features ? PitchDrift * PitchDrift : 1e-6);
            for (std::size_t k = 0; k < j; ++k)
                rest -= root[i][k] * root[j][k];
            root[i][j] = i == j ? std::sqrt(rest) : rest / root[j][j];
        }
    }
    return root;
}

QList<VoiceChange> Speakers::turns() const
{
    if (m_breaths.isEmpty())
        return {};
    const Covariance root = variationRoot();
    std::vector<Point> points;
    Millis previousEnd = Millis::min();
    for (const Breath &breath : m_breaths) {
        Point point{.place = std::valarray<double>(Features),
                    .weight = 1 / (MomentsPerSound / double(breath.moments) + LeastDoubt),
                    .changeCost = breath.time.start == previousEnd ? 2 * ChangeCost : ChangeCost};
        for (std::size_t i = 0; i < Features; ++i) {
            double rest = breath.mean[i];
            for (std::size_t k = 0; k < i; ++k)
                rest -= root[i][k] * point.place[k];
            point.place[i] = rest / root[i][i];
        }
        points.push_back(point);
        previousEnd = breath.time.end;
    }

    const QList<Breath> breaths = m_breaths.values();
    QList<VoiceChange> turns;
    for (const auto [index, voice] : std::views::enumerate(findGroups(points))) {
        if (turns.isEmpty())
            turns.append({0ms, voice});
        else if (voice != turns.last().voice)
            turns.append({(breaths[index - 1].time.end + breaths[index].time.start) / 2, voice});
    }
    return turns;
}

} // namespace earmark
