#include "core/extract/rules/talk.h"

#include "core/spoken/lexicon.h"

namespace earmark::reading {

const Talk &talk()
{
    using spoken::wordList;
    using spoken::wordSet;
    static const Talk english = [] {
        const QJsonObject words = spoken::readWords(":/words/talk.json");
        return Talk{
            .corrections = wordList(words["corrections"]),
            .weakCorrections = wordList(words["weakCorrections"]),
            .denials = wordList(words["denials"]),
            .hedges = wordList(words["hedges"]),
            .weakHedges = wordList(words["weakHedges"]),
            .distractors = wordList(words["distractors"]),
            .links = wordSet(words["links"]),
            .joiners = wordSet(words["joiners"]),
            .vague = wordSet(words["vague"]),
            .neutral = wordSet(words["neutral"]),
            .shifters = wordSet(words["shifters"]),
            .suppositions = wordSet(words["suppositions"]),
            .negations = wordSet(words["negations"]),
            .introductions = wordSet(words["introductions"]),
            .asides = wordSet(words["asides"]),
            .raising = wordSet(words["raising"]),
            .lowering = wordSet(words["lowering"]),
            .trades = wordSet(words["trades"]),
        };
    }();
    return english;
}

bool isNegation(const QString &word)
{
    return talk().negations.contains(word) || word.endsWith(u"n't");
}

} // namespace earmark::reading
