#pragma once

#include "core/spoken/dates.h"

/// The part of readDate() that goes by the calendar, and the words that the rest of it shares.
namespace earmark::spoken {

/// Dates that name a day of a month: "the third of May", "3/5/26", "Boxing Day", "the last Friday
/// of next month". They are not yet charged for punctuation, or ranked.
Readings<Day> readCalendarDate(const Tokens &tokens, qsizetype at, const Calendar &calendar);

/// -1 for "last", 0 for "this" and 1 for "next".
std::optional<int> direction(const Tokens &tokens, qsizetype at);

/// 1 for Monday, and 0 for any word that is no weekday.
qint64 weekdayAt(const Tokens &tokens, qsizetype at);

/// Those of the numbers that are whole and in this range, each dearer by `cost`.
Readings<int> wholeBetween(const Readings<Decimal> &numbers, int least, int most, double cost = 0);

} // namespace earmark::spoken
