#include "core/spoken/dates.h"

#include "core/spoken/lexicon.h"
#include "core/spoken/numbers.h"
#include "core/spoken/sound.h"

namespace earmark::spoken {
namespace {

constexpr double WrongOrderCost = 1.1;

Readings<int> between(const Readings<Decimal> &numbers, int least, int most, double cost = 0)
{
    Readings<int> found;
    for (const auto &number : numbers) {
        if (isWhole(number.value, least, most))
            found += {int(number.value.units()), number.end, number.cost + cost};
    }
    return found;
}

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
        readDayThenMonth(at);
        readMonthThenDay(at);
        readYearFirst(at);
        readAllNumbers(at);
        readRunTogether(at);
        readNearDay(at);
        readWeekday(at);
        readWeekdayOfMonth(at);
        return finished(m_found, m_tokens, at);
    }

    qsizetype skipLink(qsizetype at) const
    {
        return m_tokens.skip(m_tokens.skip(at, {"of", "/", "-", "slash", "dash", "stroke", "dot"}),
                             {"the"});
    }

    Readings<int> numbers(qsizetype at, int most, double cardinalCost) const
    {
        return between(readOrdinal(m_tokens, at), 1, most)
               + between(readSmall(m_tokens, at) + readTwoDigits(m_tokens, at), 1, most,
                         cardinalCost);
    }

    Readings<int> months(qsizetype at) const
    {
        const Token &token = m_tokens[at];
        const auto &names = lexicon().months;
        if (names.contains(token.text))
            return {{int(names[token.text].units()), at + 1}};

        Readings<int> found;
        QString letters;
        bool ordinary = true;
        for (qsizetype end = at + 1; end <= at + 2 && m_tokens.source() == Source::Recogniser;
             ++end) {
            const Token &part = m_tokens[end - 1];
            if (!part.isWord() || m_tokens.isNumeric(end - 1) || names.contains(part.text))
                break;
            letters += part.text;
            ordinary = ordinary && lexicon().common.contains(part.text);
            if (!ordinary && letters.size() >= 4)
                found += monthsLike(letters, end);
        }
        return found;
    }

    static Readings<int> monthsLike(const QString &letters, qsizetype end)
    {
        Readings<int> found;
        const Sound sound = soundOf(letters);
        for (int month = 1; month <= 12; ++month) {
            if (const double alike = likeness(sound, soundOf(QLocale::c().monthName(month)));
                alike > 0.62)
                found += {month, end, 0.5 + 5 * (1 - alike)};
        }
        return found;
    }

    Readings<int> years(qsizetype at) const
    {
        Readings<int> found = between(readUnsigned(m_tokens, at), 1900, 2099);
        for (auto &year : found)
            year.cost = std::max(0.0, year.cost - 1); // Years are usually said in pairs.
        for (const auto &year : between(readTwoDigits(m_tokens, at), 0, 99, 1))
            found += {fullYear(year.value), year.end, year.cost};
        return found;
    }

    int fullYear(int twoDigits) const
    {
        const int latest = m_calendar.today.year() + 5;
        return latest - (latest - twoDigits) % 100;
    }

    void add(QDate date, bool restsOnToday, qsizetype end, double cost)
    {
        if (date.isValid())
            m_found += {{date, restsOnToday}, end, cost};
    }

    /// Of the dates that the words could mean, the nearest to today, leaning the calendar's way.
    QDate nearest(std::initializer_list<QDate> dates) const
    {
        return std::ranges::min(dates, {}, [this](QDate date) {
            const qint64 ahead = m_calendar.today.daysTo(date);
            const bool against = (ahead > 0) == (m_calendar.lean == Lean::Past);
            const qint64 weight = m_calendar.lean == Lean::Past ? 6 : 2;
            return date.isValid() ? std::abs(ahead) * (against ? weight : 1) : INT_MAX;
        });
    }

    /// Day 0 is the last of the month.
    static QDate dateOf(int year, int month, int day)
    {
        return {year, month, day > 0 ? day : QDate(year, month, 1).daysInMonth()};
    }

    QDate monthsAway(int count, int day) const
    {
        const QDate month = m_calendar.today.addMonths(count);
        return dateOf(month.year(), month.month(), day);
    }

    /// -1 for "last", 0 for "this" and 1 for "next".
    std::optional<int> direction(qsizetype at) const
    {
        if (m_tokens.is(at, {"last", "past", "previous"}))
            return -1;
        if (m_tokens.is(at, {"next", "coming", "following"}))
            return 1;
        return m_tokens.is(at, {"this"}) ? std::optional(0) : std::nullopt;
    }

    void addWithAnyYear(int month, int day, qsizetype end, double cost, double noYearCost = 0)
    {
        const int year = m_calendar.today.year();
        add(nearest({dateOf(year - 1, month, day), dateOf(year, month, day),
                     dateOf(year + 1, month, day)}),
            true, end, cost + noYearCost);
        const qsizetype next = skipLink(end);
        for (const auto &said : years(next))
            add(dateOf(said.value, month, day), false, said.end, cost + said.cost);
        if (const auto away = direction(next); away && m_tokens.is(next + 1, {"year"}))
            add(dateOf(year + *away, month, day), true, next + 2, cost);
    }

    void readMonthOf(const Reading<int> &day)
    {
        const qsizetype next = skipLink(day.end);
        for (const auto &month : months(next))
            addWithAnyYear(month.value, day.value, month.end, day.cost + month.cost);
        const auto away = direction(next);
        if (const qsizetype noun = away ? next + 1 : next; m_tokens.is(noun, {"month"}))
            add(monthsAway(away.value_or(0), day.value), true, noun + 1, day.cost);
    }

    void readDayThenMonth(qsizetype at)
    {
        Readings<int> days = numbers(at, 31, 0.4);
        if (m_tokens.is(at, {"end"}))
            days += {0, at + 1};
        for (const auto &day : std::as_const(days))
            readMonthOf(
                {day.value, m_tokens.skip(day.end, {"to"}), day.cost}); // "Sixteen to June".
        for (const auto &day : between(readOrdinal(m_tokens, at), 1, 31)) {
            if (m_tokens.is(at - 1, {"the"})) {
                add(nearest({monthsAway(-1, day.value), monthsAway(0, day.value),
                             monthsAway(1, day.value)}),
                    true, day.end, day.cost + 1.5);
            }
        }
    }

    void readMonthThenDay(qsizetype at)
    {
        for (const auto &month : months(at)) {
            for (const auto &day : numbers(m_tokens.skip(month.end, {"the", "-"}), 31, 0.4))
                addWithAnyYear(month.value, day.value, day.end, month.cost + day.cost);
        }
    }

    void readYearFirst(qsizetype at)
    {
        for (const auto &year : between(readUnsigned(m_tokens, at), 1900, 2099)) {
            const qsizetype next = skipLink(year.end);
            for (const auto &month : months(next) + numbers(next, 12, 0.5)) {
                for (const auto &day : numbers(skipLink(month.end), 31, 0)) {
                    add({year.value, month.value, day.value}, false, day.end,
                        year.cost / 2 + month.cost + day.cost);
                }
            }
        }
    }

    void readAllNumbers(qsizetype at)
    {
        for (const auto &a : numbers(at, 31, 0.2)) {
            const bool dayFirst = m_calendar.dayFirst || m_tokens.is(a.end, {"of"});
            const qsizetype next = skipLink(a.end);
            const double noYearCost = next > a.end ? 1 : 3;
            for (const auto &b : numbers(next, 31, 0.2)) {
                const double cost = a.cost + b.cost;
                addWithAnyYear(b.value, a.value, b.end, cost + (dayFirst ? 0 : WrongOrderCost),
                               noYearCost);
                addWithAnyYear(a.value, b.value, b.end, cost + (dayFirst ? WrongOrderCost : 0),
                               noYearCost);
            }
        }
    }

    /// Recognisers group the digits of "twenty four oh two twenty six" anyhow: "2402-26".
    void readRunTogether(qsizetype at)
    {
        QString digits;
        bool regrouped = false;
        for (qsizetype next = at; m_tokens[next].digits && digits.size() < 8;) {
            const Token &group = m_tokens[next];
            regrouped =
                regrouped
                || (group.text.size() > 2 && (next == at || !isWhole(*group.digits, 1900, 2099)));
            digits += group.text;
            const qsizetype end = next + 1;
            next = m_tokens.skip(end, {"-", "/"});
            if (!regrouped || digits.size() < 6 || digits.size() > 8 || digits.contains(u'.'))
                continue;
            for (const qsizetype yearDigits : {4, 2}) {
                const int year = digits.last(yearDigits).toInt();
                if (yearDigits == 2 || (year >= 1900 && year <= 2099)) {
                    addSplits(digits.chopped(yearDigits), yearDigits == 2 ? fullYear(year) : year,
                              end);
                }
            }
        }
    }

    void addSplits(const QString &dayAndMonth, int year, qsizetype end)
    {
        const double cost = dayAndMonth.size() == 4 ? 1.5 : 1.8;
        for (const qsizetype cut : {2, 1}) {
            if (cut >= dayAndMonth.size() || dayAndMonth.size() - cut > 2)
                continue;
            int day = dayAndMonth.first(cut).toInt();
            int month = dayAndMonth.sliced(cut).toInt();
            if (!m_calendar.dayFirst)
                std::swap(day, month);
            add({year, month, day}, false, end, cost);
            add({year, day, month}, false, end, cost + WrongOrderCost);
        }
    }

    void readNearDay(qsizetype at)
    {
        QString joined;
        for (qsizetype end = at + 1; end <= std::min(at + 4, m_tokens.size()); ++end) {
            joined += m_tokens[end - 1].text;
            if (lexicon().nearDays.contains(joined))
                add(m_calendar.today.addDays(lexicon().nearDays[joined].units()), true, end, 0);
            if (const QString day = lexicon().namedDays.value(joined); !day.isEmpty())
                addWithAnyYear(day.first(2).toInt(), day.last(2).toInt(), end, 0);
        }
    }

    void readWeekday(qsizetype at)
    {
        qsizetype name = at;
        int away = 0;
        while (direction(name) && name < at + 2)
            away += *direction(name++);
        if (!lexicon().weekdays.contains(m_tokens[name].text))
            return;
        const QDate today = m_calendar.today;
        const qint64 offset = lexicon().weekdays[m_tokens[name].text].units() - today.dayOfWeek();
        if (const auto week = direction(name + 1); week && m_tokens.is(name + 2, {"week"}))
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

    /// "The second Tuesday in March", "the last Friday of next month".
    void readWeekdayOfMonth(qsizetype at)
    {
        const qint64 weekday = weekdayAt(at + 1);
        const Readings<int> places = m_tokens.is(at, {"last"})
                                         ? Readings<int>{{0}}
                                         : between(readOrdinal(m_tokens, at), 1, 4);
        if (weekday == 0 || places.isEmpty() || !m_tokens.is(at + 2, {"of", "in"}))
            return;
        const int place = places.first().value;
        const Readings<Day> before = std::exchange(m_found, {});
        readMonthOf({7 * place, m_tokens.skip(at + 3, {"the"})});
        for (Reading<Day> &day : m_found) // From the last day that it could be.
            day.value.date =
                day.value.date.addDays(-(day.value.date.dayOfWeek() - weekday + 7) % 7);
        m_found += before;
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
        Readings<int> counts = between(readSmall(m_tokens, at), 1, 99);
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
                                || (m_tokens.is(next, {"on"}) && weekdayAt(next + 1) > 0);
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
        const qint64 weekday = weekdayAt(at);
        if (weekday == 0 || !m_tokens.is(at + 1, {"after", "before"}))
            return;
        const qint64 step = m_tokens.is(at + 1, {"after"}) ? 1 : -1;
        for (const auto &origin : origins(at + 2)) {
            const QDate from = origin.value.date;
            add(from.addDays(step * ((step * (weekday - from.dayOfWeek()) + 6) % 7 + 1)),
                origin.value.restsOnToday, origin.end, origin.cost);
        }
    }

    /// These two give 0 for any other word.
    qint64 weekdayAt(qsizetype at) const
    {
        return lexicon().weekdays.value(m_tokens[at].text).units();
    }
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
