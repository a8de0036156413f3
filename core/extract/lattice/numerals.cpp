#include "core/extract/lattice/numerals.h"

#include "core/spoken/codes.h"
#include "core/spoken/lexicon.h"
#include "core/spoken/measures.h"
#include "core/spoken/numbers.h"

#include <set>

namespace earmark::reading {
namespace {

using namespace spoken;

/// Paperwork is seldom years old, or dated ahead.
double costOfDistance(QDate date, const Calendar &calendar)
{
    const qint64 ahead = calendar.today.daysTo(date);
    const qint64 soonest = calendar.lean == Lean::Past ? 7 : 120;
    if (ahead > soonest)
        return ahead > 400 ? 4 : 2;
    return ahead < -800 ? 3 : ahead < -120 ? 1 : 0;
}

double costOfLength(const QString &code)
{
    const qsizetype length = codeKey(code).size();
    return length == 1 ? 2.5 : length == 2 || length > 12 ? 1 : 0;
}

void readAt(const Tokens &tokens, qsizetype at, FieldType type, const Calendar &calendar,
            QList<Candidate> &found)
{
    const auto add = [&](const auto &reading, const Value &value,
                         double oddness = 0) -> Candidate & {
        return found.emplace_back(type, value, Span{at, reading.end}, reading.cost,
                                  -reading.cost - oddness);
    };
    switch (type) {
    case FieldType::Money:
        for (const auto &money : readMoney(tokens, at)) {
            const bool tiny = !money.value.marked && money.value.amount > Decimal()
                              && money.value.amount < Decimal(10);
            Candidate &candidate = add(money, money.value.amount, tiny ? 1.5 : 0);
            candidate.currencies = money.value.currencies;
            candidate.marked = money.value.marked;
        }
        break;
    case FieldType::Number:
        for (const auto &number : readNumber(tokens, at))
            add(number, number.value.trimmed());
        break;
    case FieldType::Date:
        for (const auto &day : readDate(tokens, at, calendar)) {
            Candidate &candidate =
                add(day, day.value.date, costOfDistance(day.value.date, calendar));
            candidate.restsOnToday = day.value.restsOnToday;
            candidate.lean = calendar.lean;
        }
        break;
    case FieldType::Code:
        for (const auto &code : readCode(tokens, at))
            add(code, code.value, costOfLength(code.value));
        break;
    case FieldType::Measure:
        for (const auto &measure : readMeasure(tokens, at))
            add(measure, measure.value);
        for (const auto &number : readNumber(tokens, at)) // "Size nine".
            add(number, number.value.trimmed().toString(), 1);
        break;
    case FieldType::Currency:
        for (const auto &currency : readCurrency(tokens, at))
            add(currency, currency.value.join(u' ')).currencies = currency.value;
        break;
    default:
        break;
    }
}

double mostCostOfCutting(const Candidate &part, const Candidate &whole)
{
    // A year that was said must outweigh any dislike of old dates.
    if (part.restsOnToday && !whole.restsOnToday && whole.cost < part.cost + 1)
        return 4.2;
    return part.type == FieldType::Code || (whole.marked && !part.marked) ? 2 : 1.5;
}

/// Of stopping, or starting, in the middle of what reads well as a longer value of the same type.
double costOfCutting(const Candidate &candidate, const QList<Candidate> &all)
{
    double before = 0;
    double after = 0;
    for (const Candidate &longer : overlapping(all, candidate.span)) {
        if (longer.type != candidate.type || !longer.span.contains(candidate.span))
            continue;
        const double most = mostCostOfCutting(candidate, longer);
        const double cost = std::min(most, most - (longer.cost - candidate.cost));
        if (longer.span.first < candidate.span.first)
            before = std::max(before, cost);
        if (longer.span.end > candidate.span.end)
            after = std::max(after, cost);
    }
    return before + after;
}

/// Whether a position lies within a run of single digits, such as a phone number.
bool isAmongDigits(const Tokens &tokens, qsizetype at)
{
    const auto isDigit = [&](qsizetype position) {
        return isSingleDigit(tokens[position]) || lexicon().repeats.contains(tokens[position].text);
    };
    return tokens[at].gapCost < 0.5 && isDigit(at - 1) && isDigit(at)
           && !lexicon().scales.contains(tokens[at + 1].text)
           && (isDigit(at - 2) || isDigit(at + 1));
}

/// Of ignoring what the words around it say that it is: money, a percentage, part of one word.
double costOfNeighbours(const Candidate &candidate, const QList<Candidate> &all,
                        const Tokens &tokens)
{
    const Span span = candidate.span;
    double cost = 0;
    const bool percentage = tokens.is(span.end, {"percent"})
                            || (tokens.is(span.end, {"per"}) && tokens.is(span.end + 1, {"cent"}));
    if (percentage && candidate.type != FieldType::Number)
        return MaxCost;
    const auto isHomophone = [&](qsizetype at) {
        return lexicon().misheardNumbers.contains(tokens[at].text);
    };
    if (candidate.type != FieldType::Date && std::ranges::all_of(span.positions(), isHomophone))
        cost += candidate.type == FieldType::Number ? 1 : MaxCost;
    const auto endsInMoney = [&](const Candidate &money) {
        return money.marked && money.cost < 1 && money.span.contains({span.end - 1, span.end});
    };
    const bool mayBeMoney = candidate.type == FieldType::Money
                            || candidate.type == FieldType::Currency
                            || candidate.type == FieldType::Measure;
    if (!mayBeMoney && std::ranges::any_of(overlapping(all, span), endsInMoney))
        cost += 1.5;
    if (candidate.type == FieldType::Measure
        && lexicon().currencies.contains(tokens[span.end - 1].text))
        cost += 1.5;
    if (candidate.type != FieldType::Code && candidate.type != FieldType::Date)
        cost += (isAmongDigits(tokens, span.first) ? 1.5 : 0)
                + (isAmongDigits(tokens, span.end) ? 1.5 : 0);
    if (candidate.type != FieldType::Currency && tokens[span.first].gap == Gap::Joined)
        cost += 1;
    return cost;
}

} // namespace

QList<Candidate> findNumerals(const Tokens &tokens, const FormRules &rules, const Setting &setting)
{
    std::set<std::pair<FieldType, Lean>> wanted;
    for (const FieldRule &rule : rules.fields)
        wanted.emplace(rule.spec.type, rule.spec.type == FieldType::Date ? rule.lean : Lean::Past);

    const bool dayFirst = writesDayFirst(setting.locale);
    QList<Candidate> found;
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        for (const auto &[type, lean] : wanted)
            readAt(tokens, at, type, {setting.recorded, dayFirst, lean}, found);
    }

    QList<Candidate> kept;
    for (Candidate candidate : std::as_const(found)) {
        candidate.score -=
            costOfCutting(candidate, found) + costOfNeighbours(candidate, found, tokens);
        if (candidate.score > -5.5)
            kept += candidate;
    }
    return kept;
}

} // namespace earmark::reading
