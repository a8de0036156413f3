#pragma once

#include "core/spoken/sound.h"
#include "core/spoken/tokens.h"

#include <QHash>

#include <mutex>

namespace earmark::spoken {

/// Finds set phrases in speech, however they were spaced ("sub total", "V A T") or misheard.
class PhraseBook
{
public:
    enum class Match { Exactly, BySound };

    struct Hit
    {
        qsizetype phrase = 0; ///< As add() returned it.
        qsizetype first = 0;
        qsizetype end = 0;
        double cost = 0;      ///< Of the punctuation within it, or of the guess.
        bool guessed = false; ///< The words only sound like the phrase.
    };

    /// Numbers the phrases from 0. A phrase that is added twice is found twice. All must be added
    /// before the first find().
    qsizetype add(const QString &phrase, Match match);

    /// In order of their first token.
    QList<Hit> find(const Tokens &tokens) const;

private:
    struct Entry
    {
        Sound sound;
        QList<qsizetype> phrases;
    };

    void buildIndex() const;
    void findBySound(const Tokens &tokens, qsizetype first, QList<Hit> &hits) const;

    QList<std::pair<QString, Match>> m_phrases;
    // Most who load a form only show a record, and never need these.
    mutable std::once_flag m_indexed;
    mutable QHash<QString, Entry> m_entries; ///< By their letters.
    mutable QList<const Entry *> m_guessable;
};

} // namespace earmark::spoken
