#include "core/hearing/speakers.h"

#include "core/hearing/grouping.h"

#include <cmath>

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr std::size_t Features = Timbre().size();
constexpr Millis LongestPassage = 10s;
constexpr Millis LongestBreath = 3s;
constexpr qsizetype FewestMoments = 3;
constexpr double Shrinkage = 1.05;
constexpr double PitchDrift = 0.08;   // One person's pitch moves between breaths too.
constexpr double MomentsPerSound = 5; // Neighbouring moments are not independent evidence.
constexpr double LeastDoubt = 0.05;   // No breath, however long, gives a voice exactly.
constexpr double ChangeCost = 1;
// Of all voiced moments, for the channels to be those of different people.
constexpr double LeastOnOneChannel = 0.75;
constexpr double LeastOnSecondChannel = 0.01;

} // namespace

void Speakers::add(const Passage &passage)
{
    for (const Side &side : passage.sides) {
        const TimeSpan sound = side.time;
        const qsizetype parts = sound.length() / LongestBreath + 1;
        const auto edge = [&](qsizetype part) {
            return sound.start + sound.length() * part / parts;
        };
        for (qsizetype part = 0; part < parts; ++part)
            add(passage.audio.part({edge(part), edge(part + 1)}), side.channel);
    }
}

void Speakers::add(const Clip &breath, std::optional<int> channel)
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
    m_breaths.insert(breath.start, {breath.time(), mean, std::ssize(timbres), channel});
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

/// All the same, unless the channels are those of different people.
QList<int> Speakers::channelOfEachBreath() const
{
    QMap<int, qsizetype> owned;
    qsizetype all = 0;
    QList<int> channels;
    for (const Breath &breath : m_breaths) {
        all += breath.moments;
        if (breath.channel)
            owned[*breath.channel] += breath.moments;
        channels << breath.channel.value_or(channels.value(channels.size() - 1));
    }
    const auto isUsed = [all](qsizetype moments) {
        return double(moments) >= LeastOnSecondChannel * double(all);
    };
    const bool areApart =
        std::ranges::count_if(owned, isUsed) > 1
        && std::ranges::fold_left(owned, 0., std::plus()) >= LeastOnOneChannel * double(all);
    return areApart ? channels : channels.fill(0);
}

std::vector<int> Speakers::voicesOf(const QList<Breath> &breaths, std::size_t usual) const
{
    const Covariance root = variationRoot();
    std::vector<Point> points;
    Millis previousEnd = Millis::min();
    for (const Breath &breath : breaths) {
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
    return findGroups(points, usual);
}

QList<VoiceChange> Speakers::turns() const
{
    QMap<int, QList<Breath>> byChannel;
    for (const auto [breath, channel] : std::views::zip(m_breaths, channelOfEachBreath()))
        byChannel[channel] << breath;

    // Two voices are far more common than three, and on a call each has its channel.
    const std::size_t usual = byChannel.size() > 1 ? 1 : 2;
    QMap<Millis, int> voices;
    for (int firstVoice = 0; const QList<Breath> &breaths : std::as_const(byChannel)) {
        const std::vector<int> found = voicesOf(breaths, usual);
        for (const auto [breath, voice] : std::views::zip(breaths, found))
            voices.insert(breath.time.start, firstVoice + voice);
        firstVoice += std::ranges::max(found) + 1;
    }

    QList<VoiceChange> turns;
    Millis previousEnd{};
    for (const auto [breath, voice] : std::views::zip(m_breaths, voices)) {
        if (turns.isEmpty())
            turns.append({0ms, voice});
        else if (voice != turns.last().voice)
            turns.append({(previousEnd + breath.time.start) / 2, voice});
        previousEnd = breath.time.end;
    }
    return turns;
}

Result<Hearing> findVoices(AudioReader &reader, TimeSpan time)
{
    Speakers speakers;
    const auto note = [&speakers](const Passage &passage) {
        speakers.add(passage);
        return Result<>();
    };
    reader.skipTo(time.start);
    return cutAtPauses(reader, LongestPassage, note, time.end).transform([&speakers] {
        return Hearing{.turns = speakers.turns()};
    });
}

} // namespace earmark
