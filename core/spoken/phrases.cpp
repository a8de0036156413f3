#include "core/spoken/phrases.h"

#include "core/spoken/lexicon.h"

namespace earmark::spoken {
namespace {

constexpr qsizetype MaxTokens = 8;
constexpr qsizetype MaxMisheardTokens = 3;

/// A short phrase sounds like too many others to be guessed at.
double tolerance(const Sound &phrase)
{
    return phrase.size() < 3 ? 0 : std::min(0.23 * double(phrase.size()) - 0.15, 2.0);
}

} // namespace

qsizetype PhraseBook::add(const QString &phrase, Match match)
{
    m_phrases.append({phrase, match});
    return m_phrases.size() - 1;
}

void PhraseBook::buildIndex() const
{
    for (const auto &[number, phrase] : std::views::enumerate(m_phrases)) {
        const Tokens tokens(phrase.first);
        QString letters;
        for (qsizetype at = 0; at < tokens.size(); ++at)
            letters += tokens[at].text;
        Entry &entry = m_entries[letters];
        if (phrase.second == Match::BySound && tokens.size() <= 2)
            entry.sound = soundOf(letters);
        entry.phrases += number;
    }
    for (const Entry &entry : std::as_const(m_entries)) {
        if (tolerance(entry.sound) > 0)
            m_guessable += &entry;
    }
}

QList<PhraseBook::Hit> PhraseBook::find(const Tokens &tokens) const
{
    std::call_once(m_indexed, &PhraseBook::buildIndex, this);
    QList<Hit> hits;
    for (qsizetype first = 0; first < tokens.size(); ++first) {
        QString letters;
        for (qsizetype end = first + 1; end <= std::min(first + MaxTokens, tokens.size()); ++end) {
            letters += tokens[end - 1].text;
            const double cost = tokens.gapCost(first, end);
            const auto entry = m_entries.constFind(letters);
            if (entry == m_entries.cend() || cost > 3)
                continue;
            for (const qsizetype phrase : entry->phrases)
                hits += {phrase, first, end, cost};
        }
        if (tokens.source() == Source::Recogniser)
            findBySound(tokens, first, hits);
    }
    return hits;
}

void PhraseBook::findBySound(const Tokens &tokens, qsizetype first, QList<Hit> &hits) const
{
    const qsizetype before = hits.size();
    QString letters;
    bool ordinary = true;
    for (qsizetype end = first + 1; end <= first + MaxMisheardTokens; ++end) {
        const Token &token = tokens[end - 1];
        if (!token.isWord() || tokens.isNumeric(end - 1)
            || (end > first + 1 && token.gap == Gap::Stop))
            break;
        letters += token.text;
        ordinary = ordinary && lexicon().common.contains(token.text);
        if (ordinary || m_entries.contains(letters))
            continue;
        const Sound heard = soundOf(letters);
        for (const Entry *entry : std::as_const(m_guessable)) {
            const double most = tolerance(entry->sound);
            if (std::abs(entry->sound.size() - heard.size()) > 2 * most)
                continue;
            if (const double distance = soundDistance(entry->sound, heard); distance <= most) {
                for (const qsizetype phrase : entry->phrases)
                    hits += {phrase, first, end, 0.8 + 1.2 * distance / most, true};
            }
        }
    }
    // A hash's order differs from run to run.
    std::ranges::sort(hits | std::views::drop(before), {},
                      [](const Hit &hit) { return std::pair(hit.end, hit.phrase); });
}

} // namespace earmark::spoken
