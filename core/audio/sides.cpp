#include "core/audio/sides.h"

#include "core/audio/clip.h"

#include <algorithm>
#include <numeric>

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr Millis Slot = 50ms;
constexpr qsizetype Remembered = 1min / Slot;
constexpr qsizetype Reach = 2; // Slots on each side that count too, so that a click is no turn.
constexpr float Dominance = 8; // Over all the other channels together: 9 dB.

} // namespace

void Sides::add(int channel, int channels, qsizetype position, std::span<const float> samples)
{
    constexpr qsizetype SlotSamples = samplesIn(Slot);
    m_energies.erase(m_energies.begin(),
                     m_energies.lower_bound(position / SlotSamples - Remembered));
    while (channels > 1 && !samples.empty()) {
        const auto part = samples.first(
            std::min<qsizetype>(std::ssize(samples), SlotSamples - position % SlotSamples));
        std::valarray<float> &energies = m_energies[position / SlotSamples];
        if (std::ssize(energies) != channels)
            energies.resize(channels);
        energies[channel] += std::transform_reduce(part.begin(), part.end(), part.begin(), 0.F);
        position += std::ssize(part);
        samples = samples.subspan(part.size());
    }
}

QList<Side> Sides::divide(TimeSpan sound) const
{
    QList sides{Side{sound}};
    for (qsizetype slot = sound.start / Slot + 1; slot * Slot < sound.end; ++slot) {
        const std::optional<int> owner = ownerOf(slot);
        if (!owner)
            continue; // While both talk, it is still the turn of whoever was first.
        if (sides.last().channel && sides.last().channel != owner) {
            sides.last().time.end = slot * Slot;
            sides.append({.time = {slot * Slot, sound.end}});
        }
        sides.last().channel = owner;
    }
    return sides;
}

std::optional<int> Sides::ownerOf(qsizetype slot) const
{
    if (!m_energies.contains(slot))
        return std::nullopt;
    std::valarray<float> sums(m_energies.at(slot).size());
    for (auto near = m_energies.lower_bound(slot - Reach);
         near != m_energies.end() && near->first <= slot + Reach; ++near) {
        if (near->second.size() == sums.size())
            sums += near->second;
    }
    const auto *loudest = std::ranges::max_element(sums);
    if (*loudest <= Dominance * (sums.sum() - *loudest))
        return std::nullopt;
    return int(loudest - std::begin(sums));
}

} // namespace earmark
