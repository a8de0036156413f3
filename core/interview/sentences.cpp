#include "core/interview/sentences.h"

#include <QRegularExpression>

#include <ranges>

using namespace std::chrono_literals;

namespace earmark::interview {
namespace {

constexpr qsizetype MostWords = 45;
constexpr Millis Longest = 30s;
constexpr Millis CommaPause = 300ms; // A comma is as good a place to cut as a pause this long.

bool endsSentence(const QString &word)
{
    static const QRegularExpression stop(R"([.?!…]["”’')]*$)");
    static const QRegularExpression shortened(R"(^(Mr|Mrs|Ms|Dr|St|vs|(\p{L}\.)+\p{L})\.$)");
    return word.contains(stop) && !word.contains(shortened);
}

/// The word after the clearest pause, away from either end.
qsizetype bestCut(const QList<Word> &words, WordRange range)
{
    const qsizetype margin = range.count / 4;
    const auto cuts = std::views::iota(range.first + margin + 1, range.end() - margin);
    return std::ranges::max(cuts, {}, [&words](qsizetype next) {
        const Word &last = words[next - 1];
        return words[next].time.start - last.time.end
               + (last.text.endsWith(u',') ? CommaPause : 0ms);
    });
}

void append(const Transcript &transcript, WordRange range, QList<Sentence> &sentences)
{
    if (range.count > MostWords || timeToSay(transcript, range) > Longest) {
        const qsizetype cut = bestCut(transcript.words, range);
        append(transcript, {range.first, cut - range.first}, sentences);
        append(transcript, {cut, range.end() - cut}, sentences);
        return;
    }
    sentences.append({range, transcript.words[range.first].speaker, transcript.text(range)});
}

} // namespace

QList<Sentence> sentencesOf(const Transcript &transcript)
{
    QList<Sentence> sentences;
    for (const Turn &turn : transcript.turns()) {
        qsizetype first = turn.words.first;
        for (qsizetype end = first + 1; end <= turn.words.end(); ++end) {
            if (end == turn.words.end() || endsSentence(transcript.words[end - 1].text)) {
                append(transcript, {first, end - first}, sentences);
                first = end;
            }
        }
    }
    return sentences;
}

Millis timeToSay(const Transcript &transcript, WordRange words)
{
    const bool shareTheirTime =
        transcript.words[words.first].time == transcript.words[words.end() - 1].time;
    return shareTheirTime ? 0ms : transcript.time(words).length();
}

qsizetype wordsIn(const QList<Sentence> &sentences)
{
    qsizetype words = 0;
    for (const Sentence &sentence : sentences)
        words += sentence.words.count;
    return words;
}

} // namespace earmark::interview
