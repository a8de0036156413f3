#include "core/spoken/numbers.h"

#include "core/spoken/lexicon.h"
#include "core/spoken/sound.h"

namespace earmark::spoken {
namespace {

using Numbers = Readings<Decimal>;

constexpr Decimal Hundred{100};
constexpr Decimal Thousand{1000};
constexpr Decimal NoCeiling{1'000'000'000'000'000};

bool isTens(Decimal number)
{
    return isWhole(number, 20, 90) && number.units() % 10 == 0;
}

/// A single token as a number.
std::optional<Reading<Decimal>> readToken(const Tokens &tokens, qsizetype at)
{
    const Token &token = tokens[at];
    const Lexicon &words = lexicon();
    if (token.digits && !token.ordinal)
        return Reading{*token.digits, at + 1};
    if (words.cardinals.contains(token.text))
        return Reading{words.cardinals[token.text], at + 1};
    if (tokens.source() == Source::Recogniser && words.misheardNumbers.contains(token.text))
        return Reading{words.misheardNumbers[token.text], at + 1, HomophoneCost};
    return {};
}

std::optional<Reading<Decimal>> readDigit(const Tokens &tokens, qsizetype at)
{
    if (tokens.is(at, {"oh", "o"}))
        return Reading{Decimal(0), at + 1};
    const auto digit = readToken(tokens, at);
    return digit && isWhole(digit->value, 0, 9) ? digit : std::nullopt;
}

/// "twenty", and "six to" or just "six", as recognisers write "sixty".
std::optional<Reading<Decimal>> readTens(const Tokens &tokens, qsizetype at)
{
    const auto number = readToken(tokens, at);
    if (number && isTens(number->value))
        return Reading{number->value, at + 1, number->cost + (tokens[at].digits ? 1 : 0)};
    if (!number || tokens.source() == Source::Person || !isWhole(number->value, 2, 9))
        return {};
    const Decimal tens = number->value * Decimal(10);
    if (tokens.is(at + 1, {"to", "-"}))
        return Reading{tens, at + 2, number->cost + 1.3 * HomophoneCost};
    const bool expected = tokens.is(at - (tokens.is(at - 1, {"and"}) ? 2 : 1), {"hundred"});
    return Reading{tens, tokens.skip(at + 1, {"or", "a"}),
                   number->cost + (expected ? 1 : 2.2) * HomophoneCost};
}

/// "a half", "three quarters".
std::optional<Reading<Decimal>> readFraction(const Tokens &tokens, qsizetype at)
{
    const auto count = readDigit(tokens, at);
    const qsizetype name = count ? at + 1 : tokens.skip(at, {"a"});
    if (!lexicon().fractions.contains(tokens[name].text))
        return {};
    const Decimal part = lexicon().fractions[tokens[name].text];
    return Reading{count ? part * count->value : part, name + 1, count ? count->cost : 0};
}

/// "point oh five", "point twenty five".
Numbers readDecimals(const Tokens &tokens, qsizetype at)
{
    Numbers found;
    if (!tokens.is(at, {"point"}))
        return found;
    QString digits = "0.";
    double cost = 0;
    for (qsizetype next = at + 1; const auto digit = readDigit(tokens, next); ++next) {
        digits += digit->value.toString();
        cost += digit->cost;
        const auto value = Decimal::fromString(digits);
        if (!value)
            break;
        found += {*value, next + 1, cost};
    }
    for (const auto &pair : readTwoDigits(tokens, at + 1))
        found += {Decimal(pair.value.units(), 2), pair.end, pair.cost};
    return found;
}

/// What a scale can multiply: "three", "three and a half", "three point five", "half a".
Numbers readHeads(const Tokens &tokens, qsizetype at)
{
    Numbers heads = readDecimals(tokens, at);
    if (const auto part = readFraction(tokens, at))
        heads += {part->value, tokens.skip(tokens.skip(part->end, {"of"}), {"a", "an"}), 0.5};
    for (const auto &whole : readSmall(tokens, at)) {
        heads += whole;
        Numbers parts = readDecimals(tokens, whole.end);
        if (const auto part = readFraction(tokens, whole.end + 1);
            part && tokens.is(whole.end, {"and"}))
            parts += *part;
        for (const auto &part : std::as_const(parts))
            heads += {whole.value + part.value, part.end, whole.cost + part.cost};
    }
    return heads;
}

Numbers readCardinals(const Tokens &tokens, qsizetype at, Decimal ceiling);

/// What can follow a round number that has this much room in its trailing zeros.
Numbers withTails(const Tokens &tokens, const Reading<Decimal> &round, Decimal room)
{
    const qsizetype next = tokens.source() == Source::Person
                               ? tokens.skip(round.end, {"and"})
                               : tokens.skip(round.end, {"and", "in"});
    Numbers tails = readCardinals(tokens, next, room);
    tails.removeIf([](const auto &tail) { return tail.value < Decimal(1); });
    if (const auto part = readFraction(tokens, next); part && next > round.end)
        tails += {part->value * room, part->end};
    for (const auto &decimals : readDecimals(tokens, round.end))
        tails += decimals;
    for (auto &tail : tails)
        tail = {round.value + tail.value, tail.end, round.cost + tail.cost};
    return tails;
}

/// Recognisers leave numbers half written: "400 and 12", "2000 300", "60 000".
Numbers continuedDigits(const Tokens &tokens, qsizetype at)
{
    const Token &token = tokens[at];
    const Token &next = tokens[at + 1];
    if (!token.digits || token.ordinal)
        return {};
    Numbers found;
    if (token.text.endsWith(u"00")) {
        const double cost = tokens.is(at + 1, {"and", "in"}) ? 0.3 : 1;
        found = withTails(tokens, {*token.digits, at + 1, cost},
                          Decimal(token.text.endsWith(u"000") ? 1000 : 100));
    }
    if (isWhole(*token.digits, 1, 999) && next.digits && next.gap != Gap::Joined
        && next.text.section(u'.', 0, 0).size() == 3) {
        found +=
            {*token.digits * Thousand + *next.digits, at + 2, next.text.startsWith(u'0') ? 0 : 2.0};
    }
    return found;
}

/// Said fast before a number or a currency, "hundred" and "thousand" come out as any word that
/// starts alike.
std::optional<Decimal> slurredScale(const Tokens &tokens, qsizetype at)
{
    const QString &text = tokens[at].text;
    const bool leadsOn =
        tokens.isNumeric(tokens.skip(at + 1, {"and", "in"}))
        || (tokens[at + 1].isWord() && lexicon().currencies.contains(tokens[at + 1].text));
    if (tokens.source() == Source::Person || tokens.isNumeric(at) || !leadsOn)
        return {};
    if (text.startsWith(u'h') && likeness(soundOf(text), soundOf("hundred")) > 0.4)
        return Hundred;
    if (text.startsWith(u"th") && text.contains(u'n') && !tokens.is(at, {"then", "than", "think"}))
        return Thousand;
    return {};
}

/// Nothing but thousands can come before hundreds, whatever became of the word. "Six thousand two
/// hundred" is written as "sixth and two hundred", "sixteen two hundred" or "six din two hundred".
Numbers withSwallowedThousand(const Tokens &tokens, qsizetype at)
{
    Numbers found;
    if (tokens.source() == Source::Person)
        return found;
    const auto add = [&](Decimal thousands, qsizetype end, double cost, Decimal least) {
        const Decimal round = thousands * Thousand;
        for (const auto &number : withTails(tokens, {round, end, cost * HomophoneCost}, Thousand)) {
            if (number.value >= round + least)
                found += number;
        }
    };
    for (const auto &head : readOrdinal(tokens, at)) {
        if (tokens.is(head.end, {"and", "in"}))
            add(head.value, head.end, head.cost + 1.5, Decimal());
    }
    for (const auto &head : readSmall(tokens, at)) {
        const qsizetype next = tokens.skip(head.end, {"and", "in"});
        if (!isWhole(head.value, 1, 99))
            continue;
        if (tokens.is(next + 1, {"hundred"})) {
            const bool teen = next == head.end && isWhole(head.value, 13, 19);
            add(teen ? head.value - Decimal(10) : head.value, next, head.cost + 1.8, Hundred);
        } else if (tokens.is(next + 2, {"hundred"})
                   && !tokens.is(next, {"at", "for", "of", "to", "is", "plus"})
                   && (!tokens.isNumeric(next) || tokens.is(next, {"eight", "hundred"}))
                   && !lexicon().currencies.contains(tokens[next].text)) {
            add(head.value, next + 1, head.cost + 1.8, Hundred);
        }
    }
    return found;
}

Numbers readCardinals(const Tokens &tokens, qsizetype at, Decimal ceiling)
{
    const auto &scales = lexicon().scales;
    Numbers found = readHeads(tokens, at);
    if (ceiling > Hundred)
        found += continuedDigits(tokens, at);
    if (ceiling > Thousand)
        found += withSwallowedThousand(tokens, at);

    // "A hundred" and "hundred and ten" have a one that nobody says.
    const qsizetype bareScale = tokens.skip(at, {"a"});
    const bool impliedOne = tokens.isNumeric(bareScale) && scales.contains(tokens[bareScale].text);
    if (impliedOne)
        found.prepend({Decimal(1), bareScale,
                       bareScale > at               ? 0
                       : tokens.is(at, {"hundred"}) ? 1.0
                                                    : 3.0});

    for (qsizetype i = 0; i < found.size(); ++i) {
        const Reading<Decimal> head = found[i];
        const auto slurred = slurredScale(tokens, head.end);
        const Decimal scale = slurred.value_or(scales.value(tokens[head.end].text));
        if (head.value >= scale || scale >= ceiling || head.value == Decimal(0))
            continue;
        const Reading product{(head.value * scale).trimmed(), head.end + 1,
                              head.cost + (slurred ? HomophoneCost : 0)};
        found += product;
        found += withTails(tokens, product, scale);
    }
    if (impliedOne)
        found.removeFirst();
    found.removeIf([&](const auto &number) { return number.value >= ceiling; });
    return found;
}

} // namespace

bool isSingleDigit(const Token &token)
{
    return isWhole(token.digits.value_or(lexicon().cardinals.value(token.text, Decimal(-1))), 0, 9);
}

bool isWhole(Decimal number, qint64 least, qint64 most)
{
    return number.places() == 0 && number.units() >= least && number.units() <= most;
}

Numbers readSmall(const Tokens &tokens, qsizetype at)
{
    Numbers found;
    if (const auto number = readToken(tokens, at))
        found += *number;
    if (const auto tens = readTens(tokens, at)) {
        if (const auto unit = readDigit(tokens, tens->end); unit && unit->value != Decimal(0))
            found += {tens->value + unit->value, unit->end, tens->cost + unit->cost};
    }
    return found;
}

Numbers readTwoDigits(const Tokens &tokens, qsizetype at)
{
    Numbers found = readSmall(tokens, at);
    const bool padded = tokens[at].digits && tokens[at].text.size() == 2;
    found.removeIf([&](const auto &number) { return !isWhole(number.value, padded ? 0 : 10, 99); });
    const auto zero = readDigit(tokens, at);
    if (const auto unit = readDigit(tokens, at + 1); unit && zero && zero->value == Decimal(0))
        found += *unit;
    return found;
}

Numbers readOrdinal(const Tokens &tokens, qsizetype at)
{
    const auto ordinalAt = [&](qsizetype position) {
        const Token &token = tokens[position];
        return token.ordinal ? token.digits.value_or(Decimal())
                             : lexicon().ordinals.value(token.text);
    };
    Numbers found;
    if (ordinalAt(at) > Decimal(0))
        found += {ordinalAt(at), at + 1};
    if (const auto tens = readTens(tokens, at); tens && isWhole(ordinalAt(tens->end), 1, 9))
        found += {tens->value + ordinalAt(tens->end), tens->end + 1, tens->cost};
    if (const qsizetype next = tokens.skip(at + 1, {"of", "to"});
        tokens.source() == Source::Recogniser && ordinalAt(at) == Decimal(3)
        && ordinalAt(next) == Decimal(1))
        found += {Decimal(31), next + 1, HomophoneCost / 2}; // "Third of first".
    return found;
}

Numbers readUnsigned(const Tokens &tokens, qsizetype at)
{
    Numbers found = readCardinals(tokens, at, NoCeiling);
    for (const auto &hundreds : readSmall(tokens, at)) {
        if (!isWhole(hundreds.value, 1, 99))
            continue;
        const double cost = hundreds.cost + (hundreds.value < Decimal(10) ? 0.4 : 1);
        for (const auto &rest : readTwoDigits(tokens, hundreds.end))
            found += {hundreds.value * Hundred + rest.value, rest.end, cost + rest.cost};
    }
    return found;
}

Numbers readDigitByDigit(const Tokens &tokens, qsizetype at)
{
    constexpr qsizetype MaxDigits = 5;
    Decimal number;
    qsizetype end = at;
    for (; end <= at + MaxDigits; ++end) {
        const auto digit = readDigit(tokens, end);
        if (!digit || digit->cost > 0)
            break;
        number = number * Decimal(10) + digit->value;
    }
    return end - at >= 3 && end - at <= MaxDigits && number >= Hundred ? Numbers{{number, end, 1.8}}
                                                                       : Numbers();
}

Numbers readNumber(const Tokens &tokens, qsizetype at)
{
    const qsizetype first = tokens.skip(at, {"minus", "negative"});
    Numbers found = readUnsigned(tokens, first);
    if (first > at) {
        for (auto &number : found)
            number.value = -number.value;
    }
    return finished(found, tokens, at);
}

} // namespace earmark::spoken
