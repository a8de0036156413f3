#include "core/extract/lattice/wording.h"
#include "core/extract/rules/talk.h"
#include "core/extract/supplierindex.h"
#include "core/spoken/lexicon.h"

namespace earmark::reading {
namespace {

using spoken::Gap;
using spoken::lexicon;
using spoken::Token;

constexpr qsizetype LongestName = 7;

bool isLegalForm(const Token &token)
{
    return lexicon().legalForms.contains(token.text);
}

bool endsFirmName(const Token &token)
{
    return talk().trades.contains(token.text) || isLegalForm(token);
}

bool isProper(const Token &token)
{
    return token.capitalised && token.gap != Gap::Stop && token.text != u"i"
           && !token.text.startsWith(u"i'");
}

/// A capital lets even a number or a common word in, as in "Three Rivers".
bool canBeInName(const Lattice &lattice, qsizetype at)
{
    const Token &token = lattice.tokens[at];
    const Token &next = lattice.tokens[at + 1];
    if (isContent(lattice, at))
        return true;
    if (lattice.hasPlainCue({at, at + 1}) || lexicon().separators.contains(token.text)
        || lexicon().weekdays.contains(token.text))
        return false;
    return isProper(token)
           || (token.capitalised && isProper(next) && next.gap == Gap::Space
               && !lexicon().common.contains(token.text));
}

double scoreOfWord(const Token &token, bool opens, const Lattice &lattice)
{
    double score = endsFirmName(token) ? 0.4 : 0;
    if (token.capitalised)
        score += isProper(token) && !token.isLetter() ? 0.7 : 0.3;
    else if (!talk().joiners.contains(token.text))
        score += lattice.isHeard() ? 0.1 : -1.5;
    if (!opens && token.gap == Gap::Comma && !isLegalForm(token) && !token.isLetter())
        score -= lattice.isHeard() ? 0.5 : 3;
    return score;
}

/// A name ends well in a trade, and badly where capitalised words carry on.
double scoreOfEnds(const Lattice &lattice, Span span, qsizetype words)
{
    const spoken::Tokens &tokens = lattice.tokens;
    const auto isInName = [&](qsizetype at) {
        return tokens[at].capitalised && isContent(lattice, at);
    };
    const qsizetype next = talk().joiners.contains(tokens[span.end].text) ? span.end + 1 : span.end;
    const bool cut = (isInName(next) && tokens.gapCost(span.end - 1, next + 1) == 0)
                     || (isInName(span.first - 1) && tokens[span.first].gap < Gap::Comma);
    const double ending = endsFirmName(tokens[span.end - 1]) ? 1 : 0;
    return (words < 2 ? -0.3 : ending) - (cut ? 1.5 : 0);
}

/// Recognisers leave names in lower case, and spell initials apart.
QString asName(const QString &text)
{
    QString name;
    bool afterInitial = false;
    for (QString word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (!talk().joiners.contains(word) || name.isEmpty())
            word[0] = word[0].toUpper();
        const bool initial = word.size() == 1 && word[0].isLetter();
        name += name.isEmpty() || (initial && afterInitial) ? word : u' ' + word;
        afterInitial = initial;
    }
    return name;
}

void findNamesAt(const Lattice &lattice, qsizetype first, QList<Candidate> &found)
{
    double score = -1;
    qsizetype words = 0;
    for (qsizetype at = first; at < first + LongestName; ++at) {
        const Token &token = lattice.tokens[at];
        const bool joiner = at > first && talk().joiners.contains(token.text);
        const bool spellsIt = words > 0 && token.isLetter() && token.gap == Gap::Comma;
        if (at > first && (spellsIt || lattice.stopsBetween(at, at) > 0))
            return;
        const bool follows = joiner || (at > first && isLegalForm(token));
        if (!follows && !canBeInName(lattice, at))
            return;
        score += scoreOfWord(token, at == first, lattice);
        if (joiner)
            continue;
        words += token.isLetter() ? 0 : 1;
        if (const Span span{first, at + 1}; words > (lexicon().months.contains(token.text) ? 1 : 0))
            found += {FieldType::Name, asName(lattice.textOf(span)), span, 0,
                      score + scoreOfEnds(lattice, span, words)};
    }
}

/// A recogniser seldom spells a name right, so what sounds like a listed name probably is it.
/// What a person wrote is more likely to be another firm.
double scoreOfHit(const SupplierIndex::Hit &hit, const Lattice &lattice)
{
    const Span span{hit.first, hit.end};
    const double asWritten = hit.exact ? 6 : std::min(1.0, 10 * (hit.likeness - 0.7));
    const bool isACue =
        !hit.exact
        && std::ranges::any_of(overlapping(lattice.markers, span), [&](const Marker &marker) {
               return marker.is(Cue::Kind::Prompt) && !marker.cue->weak
                      && marker.span.contains(span);
           });
    return (lattice.isHeard() ? 14 * (hit.likeness - 0.47) : asWritten) - (isACue ? 3 : 0)
           - (span.size() == 1 ? 2 : 0)
           - 2.5 * double(lattice.stopsBetween(span.first + 1, span.end - 1));
}

} // namespace

QList<Candidate> findNames(const Lattice &lattice)
{
    QList<Candidate> found;
    for (qsizetype at = 0; at < lattice.tokens.size(); ++at)
        findNamesAt(lattice, at, found);
    return found;
}

QList<Candidate> findSuppliers(const Lattice &lattice, const SupplierIndex &suppliers)
{
    QStringList words;
    for (qsizetype at = 0; at < lattice.tokens.size(); ++at)
        words += lattice.tokens[at].text;

    QList<Candidate> found;
    for (const SupplierIndex::Hit &hit : suppliers.search(words)) {
        const double score = scoreOfHit(hit, lattice);
        if (score <= 0)
            continue;
        Candidate &candidate = found.emplace_back(FieldType::Name, hit.supplier->name,
                                                  Span{hit.first, hit.end}, 0, score);
        candidate.supplier = hit.supplier;
        candidate.likeness = hit.exact ? 1 : std::min(hit.likeness, 0.99);
        while (isLegalForm(lattice.tokens[candidate.span.end]))
            ++candidate.span.end;
    }
    return found;
}

} // namespace earmark::reading
