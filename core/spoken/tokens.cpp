#include "core/spoken/tokens.h"

#include "core/spoken/lexicon.h"

#include <QRegularExpression>

namespace earmark::spoken {
namespace {

QList<Word> splitWords(const QString &text)
{
    QList<Word> words;
    for (const QString &word : text.simplified().split(u' ', Qt::SkipEmptyParts))
        words += Word{word};
    return words;
}

/// Spells out symbols, drops the hyphens and dots that nobody says, and parts a day of the month
/// from a number that it ran into.
QString respelled(QString word)
{
    static const QList<std::pair<QRegularExpression, QString>> rules{
        {QRegularExpression("’"), "'"},
        {QRegularExpression("[‐‑–−]"), "-"},
        {QRegularExpression("%"), " percent"},
        {QRegularExpression(
             R"((\d\d\d+?)([12]\dth|[23]1st|22nd|23rd|30th|[1-9](?:st|nd|rd|th))\b)"),
         R"(\1 \2)"},
        {QRegularExpression("#"), " number "},
        {QRegularExpression("&"), " and "},
        {QRegularExpression(R"((?<=\p{L}{3})-(?=\p{L}{2})|(?<=\p{L})-(?=\p{L}{3}))"), " "},
        {QRegularExpression(R"((?<=\b\p{L})\.(?=\p{L}\b))"), " "},
        {QRegularExpression(R"((?<![\d,.])(\d+),(\d\d)(?!\d|,\d))"), R"(\1.\2)"},
        {QRegularExpression(R"((?<![\d,.])(\d{1,3})\.(\d{3}),(\d\d)(?!\d))"), R"(\1\2.\3)"},
        {QRegularExpression(R"((?<![\d.])(\d\d?)\.(\d\d?)\.(\d{4}|\d\d)(?!\d))"), R"(\1/\2/\3)"},
    };
    for (const auto &[pattern, replacement] : rules)
        word.replace(pattern, replacement);

    static const QRegularExpression spelledOut(R"(^\w(-\w){2,}\W*$)");
    return word.contains(spelledOut) ? word.replace(u'-', u' ') : word;
}

struct Piece
{
    QString written;
    bool followsSpace = true;
};

/// A word's numbers, runs of letters and single marks.
QVarLengthArray<Piece, 4> piecesOf(const QString &spoken)
{
    // Most words are plain, and patterns would be most of the cost of loading a form.
    if (!spoken.isEmpty() && std::ranges::all_of(spoken, [](QChar c) { return c.isLetter(); }))
        return {Piece{spoken}};

    static const QRegularExpression piece(
        R"([0-9]{1,3}(?:,[0-9]{2,3})*,[0-9]{3}(?![0-9])(?:\.[0-9]+)?)"
        R"(|[0-9]+(?:(?i:st|nd|rd|th)\b|\.[0-9]+)?|'s\b|[\p{L}\p{M}]+(?:'(?!s\b)\p{L}+)?|\S)");
    const QString word = respelled(spoken);
    QVarLengthArray<Piece, 4> pieces;
    for (const QRegularExpressionMatch &match : piece.globalMatch(word)) {
        const qsizetype at = match.capturedStart();
        pieces.append({match.captured(), at == 0 || word[at - 1].isSpace()});
    }
    return pieces;
}

double costOfCrossing(const Token &before, const Token &token, Source source)
{
    if (token.gap == Gap::Stop)
        return before.isLetter() ? 0.3 : 2.5;
    if (token.gap != Gap::Comma)
        return 0;
    if (source == Source::Recogniser)
        return before.digits && before.text.size() > 1 ? 0.8 : 0.1;
    const auto &separators = lexicon().separators;
    return separators.contains(before.text) || separators.contains(token.text) || token.isLetter()
               ? 0.1
               : 0.7;
}

} // namespace

Tokens::Tokens(const QList<Word> &words, Source source)
    : m_source(source)
{
    Gap gap = Gap::Stop;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (index > 0 && words[index].speaker != words[index - 1].speaker)
            gap = Gap::Stop;
        const auto pieces = piecesOf(words[index].text);
        for (const auto &[written, followsSpace] : pieces) {
            const QChar first = written[0];
            if (followsSpace)
                gap = std::max(gap, Gap::Space);

            if (QStringView(u".?!…").contains(first)) {
                gap = Gap::Stop;
            } else if (QStringView(u",;:—()").contains(first)
                       || (first == u'-' && pieces.size() == 1)
                       || lexicon().hesitations.contains(written.toLower())) {
                gap = std::max(gap, Gap::Comma);
            } else if (first.isLetterOrNumber() || first.category() == QChar::Symbol_Currency
                       || first == u'-' || first == u'/' || written == u"'s") {
                append(written, index, std::exchange(gap, Gap::Joined));
            }
        }
    }
}

Tokens::Tokens(const QString &text, Source source)
    : Tokens(splitWords(text), source)
{
}

void Tokens::append(const QString &written, qsizetype word, Gap gap)
{
    Token token{.text = written.toLower(), .word = word, .gap = gap};
    if (written[0].isDigit()) {
        token.ordinal = written.back().isLetter();
        token.text.remove(u',').chop(token.ordinal ? 2 : 0);
        token.digits = Decimal::fromString(token.text);
    } else {
        token.capitalised = written[0].isUpper();
        token.allCapitals = token.capitalised && written.isUpper();
    }
    token.gapCost = costOfCrossing((*this)[size() - 1], token, m_source);
    m_tokens += token;
}

const Token &Tokens::operator[](qsizetype at) const
{
    static const Token outside{.gap = Gap::Stop};
    return at >= 0 && at < size() ? m_tokens[at] : outside;
}

bool Tokens::is(qsizetype at, std::initializer_list<const char *> texts) const
{
    return std::ranges::contains(texts, (*this)[at].text,
                                 [](const char *text) { return QLatin1StringView(text); });
}

qsizetype Tokens::skip(qsizetype at, std::initializer_list<const char *> texts) const
{
    return is(at, texts) ? at + 1 : at;
}

bool Tokens::isNumeric(qsizetype at) const
{
    const Token &token = (*this)[at];
    const Lexicon &words = lexicon();
    return token.digits || words.cardinals.contains(token.text)
           || words.ordinals.contains(token.text)
           || (words.scales.contains(token.text) && !token.isLetter());
}

double Tokens::gapCost(qsizetype first, qsizetype end) const
{
    double cost = 0;
    for (qsizetype at = first + 1; at < end; ++at)
        cost += (*this)[at].gapCost;
    return cost;
}

} // namespace earmark::spoken
