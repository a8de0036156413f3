#include "core/spoken/measures.h"

#include "core/spoken/lexicon.h"
#include "core/spoken/numbers.h"

namespace earmark::spoken {
namespace {

/// "One pound four ounces", in the smaller unit. `at` is after the larger.
Readings<QString> readCompound(const Tokens &tokens, Decimal count, const QString &unit,
                               qsizetype at)
{
    static const QHash<QString, std::pair<QString, int>> parts{{"lb", {"oz", 16}},
                                                               {"kg", {"g", 1000}},
                                                               {"ft", {"in", 12}},
                                                               {"l", {"ml", 1000}},
                                                               {"cm", {"mm", 10}}};
    const auto [part, inOne] = parts.value(unit);
    Readings<QString> found;
    if (part.isEmpty() || tokens[at].gap == Gap::Stop)
        return found;
    for (const auto &rest : readUnsigned(tokens, tokens.skip(at, {"and"}))) {
        if (lexicon().units.value(tokens[rest.end].text) == part && rest.value < Decimal(inOne)) {
            const Decimal sum = count * Decimal(inOne) + rest.value;
            found += {sum.trimmed().toString() + u' ' + part, rest.end + 1, rest.cost};
        }
    }
    return found;
}

/// Reads on from the sides already said, of which there can be three.
Readings<QString> readSides(const Tokens &tokens, const Reading<QString> &before, int sidesLeft)
{
    Readings<QString> found;
    for (const auto &number : readUnsigned(tokens, before.end)) {
        const QString sides = before.value + number.value.trimmed().toString();
        const double cost = before.cost + number.cost;
        qsizetype next = tokens.skip(number.end, {"-"});
        if (const QString unit = lexicon().units.value(tokens[next].text); !unit.isEmpty()) {
            const bool isPreposition = tokens.is(next, {"in"}) && tokens[next + 1].gap < Gap::Comma;
            const auto compounds = before.value.isEmpty()
                                       ? readCompound(tokens, number.value, unit, next + 1)
                                       : Readings<QString>();
            for (const auto &compound : compounds)
                found += {compound.value, compound.end, cost + compound.cost};
            ++next;
            if (compounds.isEmpty())
                found += {sides + u' ' + unit, next, cost + (isPreposition ? 4 : 0)};
        }
        if (sidesLeft > 1 && tokens.is(next, {"by", "x"}))
            found += readSides(tokens, {sides + u" x ", next + 1, cost}, sidesLeft - 1);
    }
    return found;
}

} // namespace

Readings<QString> readMeasure(const Tokens &tokens, qsizetype at)
{
    return finished(readSides(tokens, {{}, at}, 3), tokens, at);
}

} // namespace earmark::spoken
