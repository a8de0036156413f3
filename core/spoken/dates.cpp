#include "core/spoken/dates.h"

#include "core/spoken/calendardates.h"
#include "core/spoken/lexicon.h"
#include "core/spoken/numbers.h"

namespace earmark::spoken {
namespace {

/// Adds to the calendar's dates those that are counted from today, or from another date.
class DateReader
{
public:
    DateReader(const Tokens &tokens, const Calendar &calendar)
        : m_tokens(tokens)
        , m_calendar(calendar)
    {
    }

    Readings<Day> read(qsizetype at)
    {
        readCounted(at);
        readWeekdayBeside(at);
        return readPlain(at);
    }

private:
    Readings<Day> readPlain(qsizetype at)
    {
        readNearDay(at);
        readWeekday(at);
        return finished(m_found + readCalendarDate(m_tokens, at, m_calendar), m_tokens, at);
    }

    void add(QDate date, bool restsOnToday, qsizetype end, double cost)
    {
        if (date.isValid())
            m_found += {{date, restsOnToday}, end, cost};
    }

    void readNearDay(qsizetype at)
    {
        QString joined;
        for (qsizetype end = at + 1; end <= std::min(at + 4, m_tokens.size()); ++end) {
            joined += m_tokens[end - 1].text;
            if (lexicon().nearDays.contains(joined))
                add(m_calendar.today.addDays(lexicon().nearDays[joined].units()), true, end, 0);
        }
    }

    void readWeekday(qsizetype at)
    {
        qsizetype name = at;
        int away = 0;
        while (direction(m_tokens, name) && name < at + 2)
            away += *direction(m_tokens, name++);
        if (!lexicon().weekdays.contains(m_tokens[name].text))
            return;
        const QDate today = m_calendar.today;
        const qint64 offset = lexicon().weekdays[m_tokens[name].text].units() - today.dayOfWeek();
        if (const auto week = direction(m_tokens, name + 1);
            week && m_tokens.is(name + 2, {"week"}))
            add(today.addDays(offset + 7 * *week), true, name + 3, 0);

        const bool past = away < 0 || (away == 0 && m_calendar.lean == Lean::Past);
        const qint64 days =
            past ? (offset < 0 ? offset : offset - 7) : (offset > 0 ? offset : offset + 7);
        add(today.addDays(days), true, name + 1, away == 0 ? 0.8 : 0);
        if (!past && m_tokens.is(name + 1, {"week", "fortnight"})) // "Friday week".
            add(today.addDays(days + daysIn(name + 1)), true, name + 2, 0.5);
        // People disagree about "next Friday" when this week still has a Friday to come.
        if (away > 0 && offset > 0)
            add(today.addDays(days + 7), true, name + 1, 0.5);
    }

    /// The date that another is counted from. It is never itself a counted one.
    Readings<Day> origins(qsizetype at) const
    {
        at = m_tokens.skip(at, {"the"});
        if (m_tokens.is(at, {"now"}))
            return {{{m_calendar.today, true}, at + 1}};
        // Terms from a month's end count from the paper's month, and not from today's.
        return m_tokens.is(at, {"end"}) ? Readings<Day>()
                                        : DateReader(m_tokens, m_calendar).readPlain(at);
    }

    /// "Two weeks ago", "a week on Monday", "the day before the fourth of May".
    void readCounted(qsizetype at)
    {
        Readings<int> counts = wholeBetween(readSmall(m_tokens, at), 1, 99);
        if (m_tokens.is(at, {"a"}))
            counts += {1, at + 1};
        else if (m_tokens.is(at - 1, {"the"}))
            counts += {1, at};
        for (const auto &count : std::as_const(counts)) {
            const qint64 days = count.value * daysIn(count.end);
            const qsizetype next = count.end + 1;
            if (days == 0)
                continue;
            if (m_tokens.is(next, {"ago", "back"}))
                add(m_calendar.today.addDays(-days), true, m_tokens.skip(next + 1, {"today"}),
                    count.cost);
            const bool linked = m_tokens.is(next, {"from", "after", "before"})
                                || (m_tokens.is(next, {"on"}) && weekdayAt(m_tokens, next + 1) > 0);
            if (!linked && !m_tokens.is(next, {"today", "tomorrow"}))
                continue;
            for (const auto &origin : origins(linked ? next + 1 : next)) {
                add(origin.value.date.addDays(m_tokens.is(next, {"before"}) ? -days : days),
                    origin.value.restsOnToday, origin.end, count.cost + origin.cost);
            }
        }
    }

    /// "The Friday after the fourth of May".
    void readWeekdayBeside(qsizetype at)
    {
        const qint64 weekday = weekdayAt(m_tokens, at);
        if (weekday == 0 || !m_tokens.is(at + 1, {"after", "before"}))
            return;
        const qint64 step = m_tokens.is(at + 1, {"after"}) ? 1 : -1;
        for (const auto &origin : origins(at + 2)) {
            const QDate from = origin.value.date;
            add(from.addDays(step * ((step * (weekday - from.dayOfWeek()) + 6) % 7 + 1)),
                origin.value.restsOnToday, origin.end, origin.cost);
        }
    }

    /// 0 for any word that is no period.
    qint64 daysIn(qsizetype at) const { return lexicon().periods.value(m_tokens[at].text).units(); }

    const Tokens &m_tokens;
    Calendar m_calendar;
    Readings<Day> m_found;
};

} // namespace

bool writesDayFirst(const QLocale &locale)
{
    const QString format = locale.dateFormat(QLocale::ShortFormat);
    return !format.startsWith(u'M');
}

Readings<Day> readDate(const Tokens &tokens, qsizetype at, const Calendar &calendar)
{
    return DateReader(tokens, calendar).read(at);
}

} // namespace earmark::spoken
