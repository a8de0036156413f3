#include "core/interview/replies.h"

#include "core/interview/wording.h"
#include "core/spoken/lexicon.h"

#include <ranges>

namespace earmark::interview {
namespace {

constexpr qsizetype MostWords = 180;
constexpr qsizetype LongestMurmur = 3;    // "Mm-hm", which interrupts nothing.
constexpr qsizetype ShortestQuestion = 7; // A shorter one leans on the sentence before it.
constexpr qsizetype StemLetters = 4;
constexpr qsizetype FewestEchoes = 3;
constexpr double EchoShare = 0.75;

/// How the words that carry meaning begin, so that "stays" is "staying".
QStringList stemsOf(const QString &text)
{
    static const QRegularExpression gaps(R"(\P{L}+)");
    QStringList stems;
    for (const QString &word : text.toLower().split(gaps)) {
        if (word.size() >= StemLetters && !spoken::lexicon().common.contains(word))
            stems += word.first(StemLetters);
    }
    return stems;
}

bool echoes(const Sentence &sentence, const QSet<QString> &rubricStems)
{
    const QStringList stems = stemsOf(sentence.text);
    const auto shared = std::ranges::count_if(
        stems, [&rubricStems](const QString &stem) { return rubricStems.contains(stem); });
    return shared >= FewestEchoes && double(shared) >= EchoShare * double(stems.size());
}

bool isHearsay(const Reply &reply)
{
    const QString text = reply.text();
    const qsizetype others = text.count(wording().others);
    return others >= 2 && others > 2 * text.count(wording().ownPart);
}

struct Exchange
{
    QList<Sentence> question;
    QList<Sentence> answer;
};

QList<Exchange> exchangesIn(const QList<Sentence> &sentences)
{
    const auto sameSpeaker = [](const Sentence &a, const Sentence &b) {
        return a.speaker == b.speaker;
    };
    QList<Exchange> exchanges(1);
    for (const auto said : sentences | std::views::chunk_by(sameSpeaker)) {
        const QList<Sentence> turn(said.begin(), said.end());
        const Sentence &last = turn.last();
        if (last.speaker == role::Candidate) {
            exchanges.last().answer += turn;
        } else if (wordsIn(turn) > LongestMurmur || last.isQuestion()) {
            const bool leans = turn.size() > 1 && last.words.count < ShortestQuestion;
            exchanges.append({turn.last(leans ? 2 : 1)});
        }
    }
    return exchanges;
}

/// In parts of about equal length.
QList<QList<Sentence>> inParts(const QList<Sentence> &answer)
{
    const qsizetype words = wordsIn(answer);
    const qsizetype count = (words + MostWords - 1) / MostWords;
    QList<QList<Sentence>> parts(count);
    for (qsizetype before = 0; const Sentence &sentence : answer) {
        parts[(before + sentence.words.count / 2) * count / words] += sentence;
        before += sentence.words.count;
    }
    return parts;
}

} // namespace

QString Reply::text() const
{
    return (sentences | std::views::transform(&Sentence::text) | std::ranges::to<QStringList>())
        .join(u' ');
}

qsizetype Reply::wordCount() const
{
    return wordsIn(sentences);
}

QList<Reply> findReplies(const Transcript &transcript, const QList<FieldSpec> &criteria,
                         const Embeddings &embeddings)
{
    QStringList rubric;
    for (const FieldSpec &criterion : criteria)
        rubric += textsOf(criterion);
    const auto rubricStems = stemsOf(rubric.join(u' ')) | std::ranges::to<QSet<QString>>();

    QList<Reply> replies;
    for (auto &[question, answer] : exchangesIn(sentencesOf(transcript))) {
        answer.removeIf([&rubricStems](const Sentence &sentence) {
            return sentence.text.contains(wording().pleas) || echoes(sentence, rubricStems);
        });
        for (const QList<Sentence> &part : inParts(answer))
            replies.append({part, meaningOf(part, embeddings), meaningOf(question, embeddings)});
    }
    replies.removeIf(isHearsay);
    return replies;
}

} // namespace earmark::interview
