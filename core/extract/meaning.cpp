#include "core/extract/resemblance.h"
#include "core/extract/verdict.h"
#include "core/extract/wording.h"
#include "core/spoken/sound.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Meaning)
};

/// Less alike than this, a heard name is too often another firm's for it to be checked.
constexpr double CheckedLikeness = 0.83;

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

/// Two recognisers seldom make up the same name, or even the same first word of it, which is
/// where firms of one trade differ.
bool isSpelledOtherwiseTwice(const Candidate &listed, const Lattice &lattice)
{
    const QString opening = toText(listed.value).section(u' ', 0, 0);
    const auto differs = [&](const Candidate &name) {
        if (name.span == listed.span)
            return true;
        const spoken::Sound heard = spoken::soundOf(toText(name.value));
        const spoken::Sound own = spoken::soundOf(opening);
        return name.span == Span{listed.span.first, listed.span.first + 1}
               && heard.size() >= own.size() && spoken::blurred(heard) != spoken::blurred(own);
    };
    return listed.likeness < 0.95
           && std::ranges::any_of(
               overlapping(lattice.candidates, listed.span),
               [&](const Candidate &name) {
                   return name.type == FieldType::Name && !name.supplier
                          && name.heard == Heard::Twice && differs(name);
               });
}

void weighListing(Entry &entry, const Lattice &lattice)
{
    const Candidate &candidate = *entry.candidate();
    const QString heard = lattice.textOf(candidate.span);
    if (!candidate.supplier)
        entry.doubt(Text::tr("It is not on your supplier list."));
    else if (candidate.likeness == 1)
        entry.grounds += Text::tr("It is on your supplier list.");
    else if (isSpelledOtherwiseTwice(candidate, lattice))
        entry.doubt(Text::tr("Both listens heard “%1”, which may be another firm.").arg(heard),
                    heard);
    else if (lattice.isHeard() && candidate.likeness >= CheckedLikeness)
        entry.grounds +=
            Text::tr("“%1” sounds like this name on your supplier list, and like no other.")
                .arg(heard);
    else
        entry.doubt(
            Text::tr("“%1” is only somewhat like this name on your supplier list.").arg(heard));
}

} // namespace

void weighMeaning(Entry &entry, const Coverage &coverage, const Context &context)
{
    if (entry.addsUp)
        return;
    weighCue(entry, coverage, context);
    if (!entry.withdrawn.isEmpty())
        weighCorrection(entry, context.lattice);
    if (entry.rule->listed)
        weighListing(entry, context.lattice);
}

} // namespace earmark::reading
