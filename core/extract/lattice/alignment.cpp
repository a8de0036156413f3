#include "core/extract/lattice/alignment.h"

#include "core/spoken/lexicon.h"
#include "core/spoken/numbers.h"

namespace earmark::reading {
namespace {

using spoken::lexicon;
using spoken::Tokens;

/// Empty for the words that vanish when an amount is written in digits.
QString spellingOf(const Tokens &tokens, qsizetype at)
{
    const spoken::Lexicon &words = lexicon();
    const QString &text = tokens[at].text;
    if (const auto &numbers = words.cardinals.contains(text) ? words.cardinals : words.ordinals;
        numbers.contains(text)) {
        const QString digits = numbers[text].toString();
        const bool unitFollows =
            spoken::isSingleDigit(tokens[at + 1])
            || spoken::isWhole(words.ordinals.value(tokens[at + 1].text), 1, 9);
        return numbers[text] >= Decimal(20) && unitFollows ? digits.first(1) : digits;
    }
    if (words.repeats.contains(text) && !words.repeats.contains(tokens[at + 1].text))
        return spellingOf(tokens, at + 1).left(1).repeated(words.repeats[text].units() - 1);
    if ((words.scales.contains(text) && text.size() > 1) || words.currencies.contains(text)
        || (words.minorUnits.contains(text) && text.size() > 1))
        return {};
    return words.separators.value(text, QString(text).remove(u'.'));
}

struct Letter
{
    QChar letter;
    qsizetype token = 0;
};

QList<Letter> lettersOf(const Tokens &tokens, Span span)
{
    QList<Letter> letters;
    for (const qsizetype at : span.positions()) {
        for (const QChar letter : spellingOf(tokens, at))
            letters += {letter, at};
    }
    return letters;
}

constexpr int SkipCost = 4;

int costOfPairing(QChar a, QChar b)
{
    return a == b ? 0 : a.isDigit() == b.isDigit() ? 5 : 7;
}

/// For each letter of `b`, the letter of `a` that it pairs with, or that it comes before.
struct Pairing
{
    qsizetype index = 0;
    bool paired = false;
};

QList<Pairing> pair(const QList<Letter> &a, const QList<Letter> &b)
{
    std::vector<int> costs((a.size() + 1) * (b.size() + 1));
    const auto cost = [&](qsizetype i, qsizetype j) -> int & {
        return costs[i * (b.size() + 1) + j];
    };
    const auto paired = [&](qsizetype i, qsizetype j) {
        return cost(i - 1, j - 1) + costOfPairing(a[i - 1].letter, b[j - 1].letter);
    };
    for (qsizetype i = 0; i <= a.size(); ++i) {
        for (qsizetype j = 0; j <= b.size(); ++j) {
            cost(i, j) = i == 0 || j == 0 ? int(i + j) * SkipCost
                                          : std::min({paired(i, j), cost(i - 1, j) + SkipCost,
                                                      cost(i, j - 1) + SkipCost});
        }
    }

    QList<Pairing> pairings(b.size());
    for (qsizetype i = a.size(), j = b.size(); j > 0;) {
        if (i > 0 && cost(i, j) == paired(i, j))
            pairings[--j] = {--i, true};
        else if (i > 0 && cost(i, j) == cost(i - 1, j) + SkipCost)
            --i;
        else
            pairings[--j] = {i, false};
    }
    return pairings;
}

} // namespace

Alignment::Alignment(const Tokens &first, Span passage, const Tokens &second)
    : m_first(first)
    , m_passage(passage)
    , m_places(second.size())
{
    const QList<Letter> a = lettersOf(first, passage);
    const QList<Letter> b = lettersOf(second, {0, second.size()});
    QSet<qsizetype> confirmed;
    for (const auto &[heard, pairing] : std::views::zip(b, pair(a, b))) {
        Span &place = m_places[heard.token];
        const qsizetype at = pairing.index < a.size() ? a[pairing.index].token : passage.end;
        if (place.size() == 0)
            place = {at, at};
        if (!pairing.paired)
            continue;
        place.end = at + 1;
        if (a[pairing.index].letter.isDigit())
            (heard.letter.isLetter() ? m_disputed : confirmed).insert(at);
    }
    m_disputed -= confirmed;
}

Span Alignment::project(Span second) const
{
    std::optional<Span> found;
    qsizetype fallback = m_passage.first;
    for (const qsizetype at : second.positions()) {
        if (const Span place = m_places[at]; place.size() > 0)
            found = found ? found->united(place) : place;
        fallback = std::max(fallback, m_places[at].first);
    }
    if (!found)
        return {fallback, fallback};
    Span span = *found;
    while (span.end < m_passage.end && m_first[span.end].isWord()
           && spellingOf(m_first, span.end).isEmpty())
        ++span.end;
    if (span.first > m_passage.first && !m_first[span.first - 1].isWord()
        && spellingOf(m_first, span.first - 1).isEmpty())
        --span.first;
    return span;
}

} // namespace earmark::reading
