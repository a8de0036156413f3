#include "core/extract/draft/implied.h"

#include "core/spoken/lexicon.h"
#include "core/spoken/numbers.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Implied)
};

/// Not "this isn't a credit note", nor "less a credit of ten".
bool isReversal(const Marker &marker, const Lattice &lattice)
{
    const auto qualifies = [&](qsizetype at) {
        return lattice.endsAt(at, Cue::Kind::Denial) || lattice.endsAt(at, Cue::Kind::Minus);
    };
    return marker.is(Cue::Kind::Reversal) && marker.cost < 1.6 && !qualifies(marker.span.first)
           && !qualifies(marker.span.first - 1);
}

QDate afterWorkingDays(QDate date, int count)
{
    while (count > 0) {
        date = date.addDays(1);
        count -= date.dayOfWeek() < Qt::Saturday ? 1 : 0;
    }
    return date;
}

/// Counts in the unit that is said at `at`, and from the day that the words after it name.
void countFrom(QDate start, int count, qsizetype at, Entry &entry, const spoken::Tokens &tokens)
{
    const bool working = tokens.is(at, {"working", "business"});
    const qsizetype unit = working ? at + 1 : tokens.skip(at, {"calendar"});
    const qint64 days = spoken::lexicon().periods.value(tokens[unit].text, Decimal(1)).units();
    const auto after = [&](QDate from) {
        return tokens.is(unit, {"month", "months"}) ? from.addMonths(count)
               : working                            ? afterWorkingDays(from, count)
                                                    : from.addDays(count * days);
    };
    const auto monthEnd = [](QDate day) { return day.addDays(day.daysInMonth() - day.day()); };

    const qsizetype link = tokens.skip(unit + 1, {"from", "after", "of"});
    const qsizetype origin = tokens.skip(link, {"the", "your", "our"});
    const bool goesOn = tokens[unit + 1].gap != spoken::Gap::Stop;
    entry.value = after(start);
    if (goesOn
        && (tokens.is(origin, {"end", "eom"}) || tokens.is(origin + 1, {"end"})
            || (tokens.is(origin, {"e"}) && tokens.is(origin + 2, {"m"})))) {
        entry.value = after(monthEnd(start));
        entry.doubt(Text::tr("Counted from the end of the month, which firms do in several ways."),
                    monthEnd(after(start)));
    } else if (goesOn && link > unit + 1
               && !tokens.is(origin, {"invoice", "bill", "date", "issue", "that", "then"})) {
        entry.doubt(
            Text::tr("The days may count from something other than %1.").arg(toText(start)));
    } else if (working) {
        entry.doubt(Text::tr("Public holidays were counted as working days."));
    }
}

} // namespace

void countDays(Entry &entry, const Draft &draft, const Lattice &lattice)
{
    const Entry &from = draft.fields[entry.rule->countsFrom];
    const Entry &days = draft.fields[entry.rule->countsDays];
    if (!from.value)
        return;
    const QDate start = std::get<QDate>(*from.value);
    if (days.candidate() && days.figure() && spoken::isWhole(*days.figure(), 1, 365)) {
        const Mention &said = days.mentions.first();
        countFrom(start, int(days.figure()->units()), said.span.end, entry, lattice.tokens);
        entry.sources = {&days, &from};
        entry.doubts += days.doubts; // The days may have no field of their own to show these.
        entry.grounds += Text::tr("Not said, but worked out: %n day(s) after %1.", nullptr,
                                  int(start.daysTo(std::get<QDate>(*entry.value))))
                             .arg(toText(start));
    } else if (const auto usual = draft.supplier().termsDays) {
        entry.value = start.addDays(*usual);
        entry.doubt(Text::tr("Not said. This supplier usually allows %n day(s).", nullptr, *usual));
    }
}

void followStart(Entry &entry, const Draft &draft, const Lattice &lattice)
{
    const Entry &from = draft.fields[entry.rule->countsFrom];
    if (!from.value)
        return;
    const QDate start = std::get<QDate>(*from.value);
    const QDate said = std::get<QDate>(*entry.value);
    const Candidate &candidate = *entry.candidate();
    if (said < start) {
        entry.doubt(Text::tr("It is earlier than “%1”.").arg(from.rule->spec.label));
    } else if (candidate.restsOnToday && said >= start.addYears(1)) {
        const auto isMonth = [&](qsizetype at) {
            return spoken::lexicon().months.contains(lattice.tokens[at].text);
        };
        if (std::ranges::any_of(candidate.span.positions(), isMonth)) {
            const QDate sameYear = said.addYears(start.year() - said.year());
            entry.value = sameYear < start ? sameYear.addYears(1) : sameYear;
        }
        entry.alternatives.prepend(said);
        entry.doubt(Text::tr("No year was said, and “%1” is %2.")
                        .arg(from.rule->spec.label, toText(start)));
    }
}

void addAttributes(Entry &entry, const Lattice &lattice)
{
    Span span = entry.candidate()->span;
    for (const Marker &marker :
         startingIn(lattice.markers, {span.first - 6, span.first}) | std::views::reverse) {
        if (marker.is(Cue::Kind::Example) && marker.span.end == span.first
            && lattice.tokens[span.first].gap < spoken::Gap::Comma) {
            span.first = marker.span.first;
            entry.value = lattice.textOf(span);
        }
    }
}

void reverseSigns(Draft &draft, const Lattice &lattice)
{
    const auto markers = startingIn(lattice.markers, draft.span);
    const auto reversal = std::ranges::find_if(
        markers, [&](const Marker &marker) { return isReversal(marker, lattice); });
    if (reversal == markers.end())
        return;

    // A credit is announced before its amounts. One that comes up later may be another paper.
    const QList<Entry *> amounts = draft.amounts();
    const bool announced = std::ranges::none_of(amounts, [&](const Entry *amount) {
        return amount->candidate() && amount->figure() > Decimal()
               && amount->candidate()->span.end <= reversal->span.first;
    });
    for (Entry *entry : amounts) {
        const Decimal negative = -entry->figure()->abs();
        if (announced) {
            entry->value = negative;
            for (Value &alternative : entry->alternatives)
                alternative = -std::get<Decimal>(alternative).abs();
        } else {
            entry->doubt(Text::tr("“%1” was said, so this may be negative.")
                             .arg(lattice.textOf(reversal->span)),
                         negative);
        }
    }
}

} // namespace earmark::reading
