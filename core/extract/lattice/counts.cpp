#include "core/extract/lattice/counts.h"

#include "core/spoken/lexicon.h"
#include "core/spoken/numbers.h"

namespace earmark::reading {
namespace {

bool followsCount(const Cue &cue, const FormRules &rules)
{
    if (cue.kind != Cue::Kind::Prompt || cue.side != Cue::Side::After)
        return false;
    const FieldRule &rule = rules.fields[cue.field];
    return rule.spec.type == FieldType::Number && !rule.isColumn && !rule.hidden;
}

/// Where a count starts that ends at `end`, and has only an amount's cents, if anything, between it
/// and a currency's name.
std::optional<qsizetype> countAfterAmount(const spoken::Tokens &tokens, qsizetype end)
{
    qsizetype first = end;
    while (tokens.isNumeric(first - 1) && tokens[first].gap < spoken::Gap::Comma)
        --first;
    qsizetype currency = first - 1;
    while (tokens.isNumeric(currency))
        --currency;
    const auto isWhole = [&](const auto &number) { return number.end == end && number.cost < 0.3; };
    if (tokens[currency].isWord() && spoken::lexicon().currencies.contains(tokens[currency].text)
        && std::ranges::any_of(spoken::readNumber(tokens, first), isWhole))
        return first;
    return std::nullopt;
}

} // namespace

QList<Word> withCountsApart(QList<Word> words, spoken::Source source, const FormRules &rules)
{
    if (std::ranges::none_of(rules.cues, [&](const Cue &cue) { return followsCount(cue, rules); }))
        return words;
    const spoken::Tokens tokens(words, source);
    for (const auto &hit : rules.phrases.find(tokens)) {
        if (!followsCount(rules.cues[hit.phrase], rules))
            continue;
        if (const auto count = countAfterAmount(tokens, hit.first)) {
            QString &before = words[tokens[*count - 1].word].text;
            before.chop(before.back().isPunct() ? 1 : 0);
            before += u'.';
        }
    }
    return words;
}

} // namespace earmark::reading
