#include "core/extract/rules/talk.h"
#include "core/extract/verdict/verdict.h"
#include "core/spoken/lexicon.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

using spoken::Gap;
using spoken::lexicon;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Qualifiers)
};

constexpr qsizetype Reach = 5;

/// One that comes first leads straight to its value. One that follows can be an afterthought.
bool qualifies(const Marker &marker, Span value, const Coverage &coverage, const Lattice &lattice)
{
    const bool follows = marker.cue->side == Cue::Side::After;
    const Span gap =
        follows ? Span{value.end, marker.span.first} : Span{marker.span.end, value.first};
    const QSet<QString> &fillers = follows ? lexicon().common : talk().links;
    const auto isFiller = [&](qsizetype at) {
        return fillers.contains(lattice.tokens[at].text)
               || (follows && isInPercentage(lattice.tokens, at));
    };
    if (gap.size() < 0 || marker.cost > 1 || !std::ranges::all_of(gap.positions(), isFiller))
        return false;
    return follows ? !coverage.isUsed({gap.first, gap.end + 1})
                   : lattice.stopsBetween(gap.first, gap.end) == 0;
}

/// The date with any words of a longer date that lie against it, as in "a week on Friday".
Span withDateWords(const Entry &entry, const Coverage &coverage, const spoken::Tokens &tokens)
{
    const Decimal weekday(std::get<QDate>(entry.candidate()->value).dayOfWeek());
    const auto isLink = [&](qsizetype at) {
        return tokens.is(at, {"on", "from", "after", "before", "of", "in", "the", "following"})
               || lexicon().weekdays.value(tokens[at].text) == weekday;
    };
    const auto isDateWord = [&](qsizetype at) {
        const auto isInAny = [&](const auto &...lists) {
            return (lists.contains(tokens[at].text) || ...);
        };
        return !coverage.isTaken({at, at + 1})
               && (tokens[at].ordinal || tokens.is(at, {"month", "months", "last", "next"})
                   || isInAny(lexicon().periods, lexicon().months, lexicon().weekdays,
                              lexicon().ordinals));
    };

    Span span = entry.candidate()->span;
    qsizetype first = span.first;
    while (tokens[first].gap < Gap::Comma && isLink(first - 1))
        --first;
    if (tokens[first].gap < Gap::Comma && isDateWord(first - 1))
        span.first = first - 1;
    qsizetype end = span.end;
    while (tokens[end].gap < Gap::Comma && isLink(end))
        ++end;
    if (tokens[end].gap < Gap::Comma && isDateWord(end))
        span.end = end + 1;
    return span;
}

} // namespace

void weighQualifiers(Entry &entry, const Coverage &coverage, const Context &context)
{
    const Lattice &lattice = context.lattice;
    const Mention &said = entry.mentions.first();
    const Span value = said.span;
    const auto isInOwnCue = [&](const Marker &marker) { // The "to" of "payable to".
        return said.cue && said.cue->isPlainCue() && said.cue->span != marker.span
               && said.cue->span.contains(marker.span);
    };
    for (const Marker &marker :
         overlapping(lattice.markers, {value.first - Reach, value.end + Reach})) {
        if (marker.is(Cue::Kind::Qualifier) && marker.cue->field == entry.field
            && !isInOwnCue(marker) && qualifies(marker, value, coverage, lattice))
            entry.doubt(Text::tr("The words around it may change its meaning: “%1”.")
                            .arg(lattice.textOf(value.united(marker.span))));
    }
    if (entry.rule->spec.type == FieldType::Date) {
        if (const Span phrase = withDateWords(entry, coverage, lattice.tokens); phrase != value)
            entry.doubt(Text::tr("Only part of “%1” was understood.").arg(lattice.textOf(phrase)));
    }
}

} // namespace earmark::reading
