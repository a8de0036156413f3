#pragma once

#include "core/model/transcript.h"

namespace earmark::interview {

struct Sentence
{
    WordRange words;
    QString speaker;
    QString text;

    bool isQuestion() const { return text.endsWith(u'?'); }
};

/// Every word is in one sentence, and each sentence has one speaker. Talk that runs on without a
/// full stop is cut where it pauses.
QList<Sentence> sentencesOf(const Transcript &transcript);

/// Zero if the words have no times of their own, as when a provider gave only text.
Millis timeToSay(const Transcript &transcript, WordRange words);

qsizetype wordsIn(const QList<Sentence> &sentences);

} // namespace earmark::interview
