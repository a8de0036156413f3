#include "core/interview/wording.h"

#include "core/spoken/lexicon.h"

namespace earmark::interview {

const Wording &wording()
{
    static const Wording english = [] {
        const QJsonObject words = spoken::readWords(":/words/interview.json");
        const auto anyOf = [&words](const char *key) {
            const QString phrases = spoken::wordList(words[key]).join(u'|').replace(u'\'', "['’]");
            return QRegularExpression(R"(\b(?:)" + phrases + R"()\b)",
                                      QRegularExpression::CaseInsensitiveOption);
        };
        return Wording{
            .interviewerNames = anyOf("interviewerNames"),
            .candidateNames = anyOf("candidateNames"),
            .prompts = anyOf("prompts"),
            .hosting = anyOf("hosting"),
            .listener = anyOf("listener"),
            .self = anyOf("self"),
            .others = anyOf("others"),
            .ownPart = anyOf("ownPart"),
            .deeds = anyOf("deeds"),
            .lacks = anyOf("lacks"),
            .hedges = anyOf("hedges"),
            .pleas = anyOf("pleas"),
        };
    }();
    return english;
}

} // namespace earmark::interview
