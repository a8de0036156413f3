#include "core/extract/lattice/markers.h"

#include "core/spoken/lexicon.h"

namespace earmark::reading {
namespace {

using enum Cue::Kind;

/// A phrase that follows its value is only ordinary words when no value comes before it.
bool lacksItsValue(const Marker &marker, const Lattice &lattice, const FormRules &rules)
{
    const Cue &cue = *marker.cue;
    if (cue.side != Cue::Side::After || cue.kind == Qualifier)
        return false;
    const qsizetype at = marker.span.first;
    if (lattice.tokens[at].gap == spoken::Gap::Stop)
        return true;
    if (cue.field != NoField && rules.fields[cue.field].isWording())
        return false;
    return std::ranges::none_of(
        overlapping(lattice.candidates, {at - 4, at}), [&](const Candidate &candidate) {
            const Span gap{candidate.span.end, at};
            return gap.size() >= 0 && lattice.leadsOn(gap) && candidate.cost < 1;
        });
}

/// "Tax" says nothing by itself within "before tax", and a guess yields to what was plainly said.
bool overrides(const Marker &outer, const Marker &inner)
{
    if (outer.cost >= 0.5 || outer.cue->weak || !outer.span.contains(inner.span))
        return false;
    if (outer.is(Qualifier) || inner.is(Qualifier))
        return false;
    if (outer.span == inner.span)
        return inner.cost > outer.cost;
    if (inner.is(Topic) || inner.is(Reversal))
        return outer.is(OffTopic);
    return !inner.is(Minus) && !outer.is(Topic) && !outer.is(Reversal) && !outer.is(Minus)
           && !outer.is(OffTopic);
}

/// "Total is" sounds like "totals", but there is nothing to guess at when "total" was heard.
bool isNeedlessGuess(const Marker &guess, const Marker &other, const spoken::Tokens &tokens)
{
    const auto isExplained = [&](qsizetype at) {
        return other.span.contains({at, at + 1}) || tokens[at].isLetter()
               || spoken::lexicon().common.contains(tokens[at].text);
    };
    const bool areRivals = guess.is(Cue::Kind::Value) && other.is(Cue::Kind::Value)
                           && guess.cue->value != other.cue->value;
    return guess.guessed && other.isPlainCue() && guess.span.contains(other.span)
           && ((guess.cue->field == other.cue->field && !areRivals)
               || std::ranges::all_of(guess.span.positions(), isExplained));
}

} // namespace

QList<Marker> findMarkers(const Lattice &lattice, const FormRules &rules)
{
    QList<Marker> found;
    for (const auto &hit : rules.phrases.find(lattice.tokens)) {
        const Marker marker{&rules.cues[hit.phrase], {hit.first, hit.end}, hit.cost, hit.guessed};
        if (!lacksItsValue(marker, lattice, rules))
            found += marker;
    }

    QList<Marker> kept;
    for (const Marker &marker : std::as_const(found)) {
        if (std::ranges::none_of(overlapping(found, marker.span), [&](const Marker &other) {
                return overrides(other, marker) || isNeedlessGuess(marker, other, lattice.tokens);
            }))
            kept += marker;
    }
    return kept;
}

} // namespace earmark::reading
