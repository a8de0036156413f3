#include "core/spoken/calendardates.h"

#include "core/spoken/lexicon.h"
#include "core/spoken/numbers.h"
#include "core/spoken/sound.h"

namespace earmark::spoken {
namespace {

constexpr double WrongOrderCost = 1.1;

class CalendarReader
{
public:
    CalendarReader(const Tokens &tokens, const Calendar &calendar)
        : m_tokens(tokens)
        , m_calendar(calendar)
    {
    }

    Readings<Day> read(qsizetype at)
    {
        readDayThenMonth(at);
        readMonthThenDay(at);
        readYearFirst(at);
        readAllNumbers(at);
        readRunTogether(at);
        readNamedDay(at);
        readWeekdayOfMonth(at);
        return m_found;
    }

private:
    qsizetype skipLink(qsizetype at) const
    {
        return m_tokens.skip(m_tokens.skip(at, {"of", "/", "-", "slash", "dash", "stroke", "dot"}),
                             {"the"});
    }

    Readings<int> numbers(qsizetype at, int most, double cardinalCost) const
    {
        return wholeBetween(readOrdinal(m_tokens, at), 1, most)
               + wholeBetween(readSmall(m_tokens, at) + readTwoDigits(m_tokens, at), 1, most,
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
        Readings<int> found = wholeBetween(readUnsigned(m_tokens, at), 1900, 2099);
        for (auto &year : found)
            year.cost = std::max(0.0, year.cost - 1); // Years are usually said in pairs.
        for (const auto &year : wholeBetween(readTwoDigits(m_tokens, at), 0, 99, 1))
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

    void addWithAnyYear(int month, int day, qsizetype end, double cost, double noYearCost = 0)
    {
        const int year = m_calendar.today.year();
        add(nearest({dateOf(year - 1, month, day), dateOf(year, month, day),
                     dateOf(year + 1, month, day)}),
            true, end, cost + noYearCost);
        const qsizetype next = skipLink(end);
        for (const auto &said : years(next))
            add(dateOf(said.value, month, day), false, said.end, cost + said.cost);
        if (const auto away = direction(m_tokens, next); away && m_tokens.is(next + 1, {"year"}))
            add(dateOf(year + *away, month, day), true, next + 2, cost);
    }

    void readMonthOf(const Reading<int> &day)
    {
        const qsizetype next = skipLink(day.end);
        for (const auto &month : months(next))
            addWithAnyYear(month.value, day.value, month.end, day.cost + month.cost);
        const auto away = direction(m_tokens, next);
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
        for (const auto &day : wholeBetween(readOrdinal(m_tokens, at), 1, 31)) {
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
        for (const auto &year : wholeBetween(readUnsigned(m_tokens, at), 1900, 2099)) {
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

    void readNamedDay(qsizetype at)
    {
        QString joined;
        for (qsizetype end = at + 1; end <= std::min(at + 4, m_tokens.size()); ++end) {
            joined += m_tokens[end - 1].text;
            if (const QString day = lexicon().namedDays.value(joined); !day.isEmpty())
                addWithAnyYear(day.first(2).toInt(), day.last(2).toInt(), end, 0);
        }
    }

    /// "The second Tuesday in March", "the last Friday of next month".
    void readWeekdayOfMonth(qsizetype at)
    {
        const qint64 weekday = weekdayAt(m_tokens, at + 1);
        const Readings<int> places = m_tokens.is(at, {"last"})
                                         ? Readings<int>{{0}}
                                         : wholeBetween(readOrdinal(m_tokens, at), 1, 4);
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

    const Tokens &m_tokens;
    Calendar m_calendar;
    Readings<Day> m_found;
};

} // namespace

Readings<Day> readCalendarDate(const Tokens &tokens, qsizetype at, const Calendar &calendar)
{
    return CalendarReader(tokens, calendar).read(at);
}

std::optional<int> direction(const Tokens &tokens, qsizetype at)
{
    if (tokens.is(at, {"last", "past", "previous"}))
        return -1;
    if (tokens.is(at, {"next", "coming", "following"}))
        return 1;
    return tokens.is(at, {"this"}) ? std::optional(0) : std::nullopt;
}

qint64 weekdayAt(const Tokens &tokens, qsizetype at)
{
    return lexicon().weekdays.value(tokens[at].text).units();
}

Readings<int> wholeBetween(const Readings<Decimal> &numbers, int least, int most, double cost)
{
    Readings<int> found;
    for (const auto &number : numbers) {
        if (isWhole(number.value, least, most))
            found += {int(number.value.units()), number.end, number.cost + cost};
    }
    return found;
}

} // namespace earmark::spoken
