#include "core/extract/typedvalue.h"
#include "core/spoken/codes.h"
#include "core/spoken/dates.h"
#include "core/spoken/measures.h"
#include "core/spoken/money.h"
#include "core/spoken/numbers.h"
#include "core/spoken/sound.h"
#include "tests/fuzz/targets.h"

namespace earmark::fuzz {
namespace {

using namespace spoken;

const QDate Today(2028, 2, 29);

bool survivesStorage(FieldType type, const Value &value)
{
    return valueFromText(type, toText(value)) == value;
}

void readEachKind(const Tokens &tokens, qsizetype at, const Calendar &calendar)
{
    const auto check = [&](const auto &readings, const auto &isSound) {
        for (double least = 0; const auto &[value, end, cost] : readings) {
            REQUIRE(at < end && end <= tokens.size());
            REQUIRE(std::exchange(least, cost) <= cost && cost <= MaxCost);
            REQUIRE(isSound(value));
        }
    };
    check(readNumber(tokens, at), std::bind_front(survivesStorage, FieldType::Number));
    check(readMoney(tokens, at),
          [](const Money &money) { return survivesStorage(FieldType::Money, money.amount); });
    check(readDate(tokens, at, calendar),
          [](const Day &day) { return survivesStorage(FieldType::Date, day.date); });
    check(readCurrency(tokens, at), [](const Currencies &codes) { return !codes.isEmpty(); });
    check(readMeasure(tokens, at), [](const QString &measure) { return measure.contains(u' '); });
    check(readCode(tokens, at), [](const QString &code) {
        return std::ranges::any_of(code, [](QChar c) { return c.isDigit(); });
    });
}

/// What the program shows for a typed value can be typed again, and means the same.
void typeIn(const QString &text, const QLocale &locale)
{
    using enum FieldType;
    for (const FieldType type : {Money, Number, Date, Measure}) {
        if (const Result<Value> value = parseTypedValue(type, text, {locale, Today}))
            REQUIRE(parseTypedValue(type, toText(*value), {QLocale::c(), Today}) == value);
    }
}

} // namespace

void spokenValues(const QByteArray &text)
{
    const QString said = QString::fromUtf8(text);
    for (const bool isTyped : {true, false}) {
        const Tokens tokens(said, isTyped ? Source::Person : Source::Recogniser);
        for (qsizetype at = 0; at < tokens.size(); ++at)
            readEachKind(tokens, at, {Today, isTyped, isTyped ? Lean::Past : Lean::Future});
    }
    typeIn(said, QLocale("en_US"));
    typeIn(said, QLocale("de_DE"));

    const double alike = likeness(soundOf(said.left(40)), soundOf(said.right(30)));
    REQUIRE(0 <= alike && alike <= 1);
}

} // namespace earmark::fuzz
