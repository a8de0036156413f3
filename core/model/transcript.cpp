#include "core/model/transcript.h"

namespace earmark {

QString Transcript::text(WordRange range) const
{
    QString joined;
    for (qsizetype i = range.first; i < range.end(); ++i) {
        if (i > range.first)
            joined += u' ';
        joined += words[i].text;
    }
    return joined;
}

TimeSpan Transcript::time(WordRange range) const
{
    if (range.count == 0)
        return {};
    return {words[range.first].time.start, words[range.end() - 1].time.end};
}

WordRange Transcript::wordsIn(TimeSpan span) const
{
    const auto wordsBefore = [this](Millis moment) {
        const auto isBefore = [moment](const Word &word) {
            return word.time.start + word.time.length() / 2 < moment;
        };
        return std::ranges::partition_point(words, isBefore) - words.begin();
    };
    const qsizetype first = wordsBefore(span.start);
    return {first, wordsBefore(span.end) - first};
}

WordRange Transcript::locate(WordRange marked, TimeSpan span) const
{
    return marked.end() <= words.size() && time(marked) == span ? marked : wordsIn(span);
}

QList<Turn> Transcript::turns() const
{
    QList<Turn> found;
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (found.isEmpty() || found.last().speaker != words[i].speaker)
            found.append({{i, 0}, words[i].speaker});
        ++found.last().words.count;
    }
    return found;
}

Transcript Transcript::withSpeakers(const QList<Turn> &assigned) const
{
    Transcript copy = *this;
    for (const Turn &turn : assigned) {
        for (qsizetype i = turn.words.first; i < std::min(turn.words.end(), words.size()); ++i)
            copy.words[i].speaker = turn.speaker;
    }
    return copy;
}

} // namespace earmark
