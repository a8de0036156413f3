#include "core/extract/verdict/verdict.h"
#include "core/spoken/lexicon.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

using spoken::lexicon;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Shorthand)
};

/// "Two and a half", "one point two" or "three", with neither a scale nor a unit of money.
bool mayLackItsScale(const Mention &said, const spoken::Tokens &tokens)
{
    const Candidate &candidate = *said.candidate;
    const Decimal amount = std::get<Decimal>(candidate.value).abs();
    const auto says = [&](const auto &words) {
        return std::ranges::any_of(said.span.positions(),
                                   [&](qsizetype at) { return words.contains(tokens[at].text); });
    };
    if (amount == Decimal() || !candidate.currencies.isEmpty() || says(lexicon().scales)
        || says(lexicon().minorUnits) || (candidate.inDigits && candidate.marked))
        return false;
    const bool isFraction = says(lexicon().fractions) || amount.places() == 1;
    return amount < Decimal(isFraction ? 100 : 10);
}

/// The 2,500 that "two thousand five" is often short for, or the 250,000 of "two lakh fifty".
std::optional<Decimal> withTailScaled(const Mention &said, const spoken::Tokens &tokens)
{
    const Decimal scale = lexicon().scales.value(tokens[said.span.end - 2].text);
    const Decimal tail = lexicon().cardinals.value(tokens[said.span.end - 1].text);
    if (said.span.size() < 3 || tail == Decimal() || scale <= tail * Decimal(100))
        return {};
    return std::get<Decimal>(said.candidate->value) - tail
           + scale * Decimal(tail.units(), tail < Decimal(10) ? 1 : 2);
}

/// "That's all in thousands."
std::optional<Span> statedScale(const Draft &draft, const Coverage &coverage,
                                const spoken::Tokens &tokens)
{
    for (const qsizetype at : draft.span.positions()) {
        const QString &next = tokens[at + 1].text;
        if (tokens.is(at, {"in"}) && next.endsWith(u's') && lexicon().scales.contains(next)
            && !coverage.isTaken({at + 1, at + 2}))
            return Span{at, at + 2};
    }
    return {};
}

} // namespace

void weighShorthand(Draft &draft, const Coverage &coverage, const Context &context)
{
    const Lattice &lattice = context.lattice;
    QList<Entry *> amounts = draft.amounts();
    amounts.removeIf([](const Entry *entry) {
        return !entry->candidate() || entry->candidate()->onlyFor != NoField;
    });
    if (const std::optional<Span> stated = statedScale(draft, coverage, lattice.tokens)) {
        const Decimal scale = lexicon().scales[lattice.tokens[stated->end - 1].text];
        for (Entry *entry : std::as_const(amounts)) {
            entry->doubt(Text::tr("“%1” was also said.").arg(lattice.textOf(*stated)),
                         *entry->figure() * scale);
        }
        return;
    }

    const auto isShort = [&](const Entry *entry) {
        return std::ranges::all_of(entry->mentions, [&](const Mention &said) {
            return mayLackItsScale(said, lattice.tokens);
        });
    };
    // Amounts that all lack the same scale still add up.
    const bool sumsTell = !std::ranges::all_of(amounts, isShort);
    for (Entry *entry : std::as_const(amounts)) {
        if (entry->addsUp && sumsTell)
            continue;
        const Mention &said = entry->mentions.first();
        QList<Value> meant;
        if (isShort(entry))
            meant = {*entry->figure() * Decimal(1000), *entry->figure() * Decimal(100)};
        else if (const std::optional<Decimal> scaled = withTailScaled(said, lattice.tokens))
            meant = {*scaled};
        else
            continue;
        entry->doubt(Text::tr("“%1” may be short for %2.")
                         .arg(lattice.textOf(said.span), entry->rule->written(meant.first())));
        entry->alternatives = meant + entry->alternatives;
    }
}

} // namespace earmark::reading
