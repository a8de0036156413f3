#include "core/audio/cutter.h"

#include "core/audio/pauses.h"

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr Millis LookAhead = 3s;
constexpr Millis LongPause = 2s; // Always ends a passage, since a model may stop listening there.
constexpr Millis Abutting = 60ms;
constexpr Millis Lead = 500ms;

Millis chooseCut(const Pauses &pauses, TimeSpan ahead, Millis longest)
{
    const Millis limit = std::min(ahead.start + longest, ahead.end);
    Millis quietSince = ahead.start;
    for (const TimeSpan sound : pauses.sounds()) {
        if (sound.start - quietSince >= LongPause)
            return std::min(sound.start - Lead, limit);
        quietSince = sound.end;
        if (quietSince >= limit)
            break;
    }
    if (limit == ahead.end || pauses.sounds().isEmpty())
        return limit;
    // What is left for the last passage should not be a scrap.
    const Millis shortest = longest * 2 / 5;
    return pauses.bestCut(
        {ahead.start + shortest, std::clamp(ahead.end - LookAhead, ahead.start + shortest, limit)});
}

} // namespace

Result<> cutAtPauses(AudioReader &reader, Millis longest,
                     const std::function<Result<>(Passage)> &take, Millis until)
{
    Clip ahead;
    for (;;) {
        const auto more =
            reader.read(std::min(longest + LookAhead - ahead.length(), until - ahead.time().end));
        if (!more)
            return std::unexpected(more.error());
        ahead.append(*more);
        if (ahead.isEmpty())
            return {};

        const Pauses pauses(ahead);
        const Millis cut = chooseCut(pauses, ahead.time(), longest);
        Passage passage{ahead.part({ahead.start, cut})};
        for (const TimeSpan sound : pauses.sounds()) {
            if (sound.start < cut)
                passage.sounds.append({sound.start, std::min(sound.end, cut)});
        }
        for (const TimeSpan sound : std::as_const(passage.sounds))
            passage.sides += reader.sides().divide(sound);
        // A gap in a pause is only a call's recorder saving space.
        for (const TimeSpan gap : reader.takeGaps(cut)) {
            if (std::ranges::any_of(pauses.sounds(), [&](TimeSpan sound) {
                    return sound.overlaps({gap.start - Abutting, gap.end + Abutting});
                }))
                passage.lost << gap;
        }
        ahead.dropBefore(cut);
        if (const Result<> taken = take(std::move(passage)); !taken)
            return taken;
    }
}

} // namespace earmark
