#include "core/extract/lattice/resemblance.h"
#include "core/extract/lattice/wording.h"
#include "core/extract/verdict/verdict.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Meaning)
};

/// Without punctuation to trust, a cue between two numbers could belong to either.
bool isTwoFaced(const Mention &mention, const Lattice &lattice)
{
    return lattice.isHeard() && mention.cue && mention.cue->cue->side == Cue::Side::After
           && mention.candidate->type == FieldType::Money
           && (!mention.candidate->marked || lattice.tokens.isNumeric(mention.cue->span.end));
}

/// In "order number to follow, try 5550 1234", the cue's clause is over before the code comes.
bool outlivesItsCue(const Mention &mention, const FieldRule &rule, const Lattice &lattice)
{
    if (!mention.cue || rule.unprompted || rule.spec.type != FieldType::Code)
        return false;
    const Span gap{mention.cue->span.end, mention.span.first};
    return lattice.tokens.gapCost(gap.first, gap.end + 1) > 0
           && std::ranges::any_of(gap.positions(),
                                  [&](qsizetype at) { return isContent(lattice, at); });
}

/// A value needs no clear cue when nothing else in the recording could be meant.
bool isOnlyOfItsKind(const Entry &entry, const Mention &chosen, const Coverage &coverage,
                     const Context &context)
{
    const Candidate &candidate = *chosen.candidate;
    const bool expected =
        candidate.isExample || (entry.rule->unprompted && !entry.rule->isWording());
    const bool hinted =
        chosen.support > 0.5 && (!context.lattice.isHeard() || candidate.type != FieldType::Money);
    if (!expected || (!hinted && !candidate.marked))
        return false;

    // A row that no sum bears out is only one guess at what its figures are.
    const auto isSettled = [](const Entry &other) { return other.addsUp || !other.rule->isColumn; };
    return std::ranges::none_of(context.mentions, [&](const Mention &other) {
        const bool asLikely =
            other.candidate->marked || other.support > std::max(0.0, chosen.support - 1.6);
        return other.field == entry.field && asLikely && other.candidate->score > -1
               && !other.candidate->isSameValue(candidate)
               && !coverage.isTaken(other.span, isSettled)
               && !coverage.isIgnored(other.span, other.support);
    });
}

void weighCue(Entry &entry, const Coverage &coverage, const Context &context)
{
    const Mention best = std::ranges::max(entry.mentions + entry.withdrawn, {}, &Mention::support);
    const bool cued = best.isClearlyCued() && !isTwoFaced(best, context.lattice)
                      && !outlivesItsCue(best, *entry.rule, context.lattice);
    const bool tooShort =
        best.candidate->type == FieldType::Code && toText(*entry.value).size() == 1;
    if (!tooShort
        && (cued || entry.rule->isColumn || best.candidate->supplier
            || isOnlyOfItsKind(entry, best, coverage, context)))
        entry.grounds += Text::tr("Said as “%1”.").arg(context.lattice.textOf(best.withCue()));
    else
        entry.doubt(Text::tr("Nothing says clearly that this belongs in “%1”.")
                        .arg(entry.rule->spec.label));
}

void weighCorrection(Entry &entry, const Lattice &lattice)
{
    const Value &withdrawn = entry.withdrawn.last().candidate->value;
    const Mention &correction = entry.mentions.first();
    const Span lead{correction.span.first - 2, correction.span.first};
    const auto corrects = [](const Marker &marker) { return marker.is(Cue::Kind::Correction); };
    if (correction.cue || resembles(*entry.value, withdrawn)
        || std::ranges::any_of(overlapping(lattice.markers, lead), corrects))
        entry.grounds +=
            Text::tr("The speaker corrected %1 to this.").arg(entry.rule->written(withdrawn));
    else
        entry.doubt(Text::tr("This seems to correct %1, but may be about something else.")
                        .arg(entry.rule->written(withdrawn)));
    entry.alternatives += withdrawn;
}

} // namespace

void weighMeaning(Entry &entry, const Coverage &coverage, const Context &context)
{
    if (entry.addsUp)
        return;
    weighCue(entry, coverage, context);
    if (!entry.withdrawn.isEmpty())
        weighCorrection(entry, context.lattice);
}

} // namespace earmark::reading
