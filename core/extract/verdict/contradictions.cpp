#include "core/extract/lattice/resemblance.h"
#include "core/extract/verdict/verdict.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Contradictions)
};

/// Two dates in one month are common, so one is a read-back of the other only when it is near.
constexpr qsizetype DateEchoReach = 14;

/// An amount that found no field may be the very one that was worked out.
bool contradictsDerived(const Mention &other, const Entry &entry)
{
    return other.field == NoField
           && (other.candidate->marked || resembles(other.candidate->value, *entry.value));
}

/// It has the field's cue too, or it is like the value and has no other meaning.
bool contradictsSaid(const Mention &other, const Entry &entry, const Coverage &coverage)
{
    if (entry.rule->isColumn || other.candidate->isSameValue(*entry.candidate()))
        return false;
    if (other.field == entry.field)
        return other.isClearlyCued() && !coverage.isUsed(other.withCue());
    const bool near = std::abs(other.span.first - entry.mentions.last().span.end) <= DateEchoReach;
    return other.field == NoField && !entry.addsUp
           && (near || other.candidate->type != FieldType::Date)
           && resembles(other.candidate->value, *entry.value);
}

/// "No, sorry, one four": a correction that the search could not apply still casts doubt.
void weighLooseCorrection(Entry &entry, const Coverage &coverage, const Lattice &lattice)
{
    const qsizetype end = entry.mentions.last().span.end;
    for (const Marker &marker : startingIn(lattice.markers, {end, end + 3})) {
        if (!marker.is(Cue::Kind::Correction) || marker.cue->weak)
            continue;
        for (const qsizetype at : Span{marker.span.end, marker.span.end + 12}.positions()) {
            if (coverage.isTaken({at, at + 1}))
                break;
            if (lattice.tokens.isNumeric(at)) {
                entry.doubt(Text::tr("The speaker may have corrected this: “%1”.")
                                .arg(lattice.textOf({marker.span.first, at + 1})));
                return;
            }
        }
    }
}

} // namespace

void weighContradictions(Entry &entry, const Coverage &coverage, const Context &context)
{
    if (entry.rule->isWording())
        return;
    const Mention *rival = nullptr;
    for (const Mention &other : coverage.spare()) {
        if (other.candidate->type != entry.rule->spec.type || other.candidate->value == entry.value)
            continue;
        const bool contradicts = entry.candidate() ? contradictsSaid(other, entry, coverage)
                                                   : contradictsDerived(other, entry);
        if (contradicts && (!rival || other.gain > rival->gain))
            rival = &other;
    }
    if (rival)
        entry.doubt(Text::tr("%1 was also said.").arg(entry.rule->written(rival->candidate->value)),
                    rival->candidate->value);
    if (entry.candidate() && !entry.addsUp)
        weighLooseCorrection(entry, coverage, context.lattice);
}

} // namespace earmark::reading
