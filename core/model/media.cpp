#include "core/model/media.h"

namespace earmark {

void Hearing::nameSpeakers(QList<Word> &words) const
{
    QList<int> voices;
    for (Word &word : words) {
        const Millis middle = word.time.start + word.time.length() / 2;
        const auto next = std::ranges::upper_bound(turns, middle, {}, &VoiceChange::start);
        if (next == turns.begin())
            continue;
        const int voice = std::prev(next)->voice;
        if (!voices.contains(voice))
            voices << voice;
        word.speaker = QChar(u'A' + int(voices.indexOf(voice)));
    }
}

} // namespace earmark
