#include "core/extract/search/restatements.h"

#include "core/extract/lattice/resemblance.h"

namespace earmark::reading {
namespace {

constexpr double EchoGain = 1.8;
constexpr double CorrectionGain = 3;
constexpr qsizetype EchoReach = 12;

/// "Sorry" reaches a long way, but "no" only the value that comes straight after it.
bool followsCorrection(const Mention &mention, const Holding &held, const Lattice &lattice,
                       qsizetype reach, bool evenNo = false)
{
    const qsizetype at = mention.span.first;
    return std::ranges::any_of(
        startingIn(lattice.markers, {std::max(held.lastSaid, at - reach), at}),
        [&](const Marker &marker) {
            return marker.is(Cue::Kind::Correction) && marker.span.end <= at
                   && (!marker.cue->weak || (evenNo && at - marker.span.end <= 2));
        });
}

QList<Restatement> withoutField(const Mention &mention, const Holding &held, const Lattice &lattice)
{
    const Candidate &candidate = *mention.candidate;
    const Value &earlier = held.mention.candidate->value;
    const bool justSaid = held.isLatest && mention.span.first - held.lastSaid <= EchoReach;
    if (held.is(candidate))
        return {{Role::Repeats, mention.gain + (justSaid ? EchoGain : EchoGain / 2)}};
    if (!followsCorrection(mention, held, lattice, 22, justSaid)
        || (candidate.type != FieldType::Date && isPartOf(candidate.value, earlier)))
        return {};
    if (resembles(candidate.value, earlier))
        return {{Role::Corrects, mention.gain + CorrectionGain}};
    if (justSaid && candidate.score > -1.4 && followsCorrection(mention, held, lattice, 8))
        return {{Role::Corrects, mention.gain + CorrectionGain - 0.7}};
    return {};
}

/// "GST" and "PST" are parts of one tax, but "GST" said twice is not.
bool isAnotherPart(const Mention &mention, const Holding &held)
{
    return held.figure && mention.isClearlyCued() && mention.cue && held.mention.cue
           && mention.cue->cue != held.mention.cue->cue;
}

} // namespace

bool Holding::is(const Candidate &candidate) const
{
    return figure ? candidate.value == Value(*figure) : candidate.isSameValue(*mention.candidate);
}

QList<Restatement> restatements(const Mention &mention, const Holding &held, const FieldRule &rule,
                                const Lattice &lattice)
{
    if (mention.field == NoField)
        return withoutField(mention, held, lattice);

    QList<Restatement> found;
    const bool same = held.is(*mention.candidate);
    const bool prompted = mention.cue || mention.candidate->onlyFor != NoField;
    if (rule.adds && isAnotherPart(mention, held))
        found += {Role::AddsTo, mention.gain - (same ? 2.3 : 1.5)};
    if (same && prompted)
        found += {Role::Repeats, mention.gain - mention.support / 2};
    if (!same && prompted && mention.support > 1
        && followsCorrection(mention, held, lattice, rule.isWording() ? 6 : 18))
        found += {Role::Corrects, mention.gain - 0.5};
    return found;
}

} // namespace earmark::reading
