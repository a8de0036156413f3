#include "core/interview/roles.h"

#include "core/interview/sentences.h"
#include "core/interview/wording.h"

#include <QMap>
#include <QSet>

#include <ranges>

namespace earmark {
namespace {

using namespace interview;

constexpr double NamedRole = 1e6; // Outweighs any talk.
constexpr double PlainSentence = -0.15;
constexpr double CandidatesLeastShare = 0.15;
constexpr double PlainlyAnswering = -8;

/// How much more a sentence is like an interviewer's than a candidate's, in log-odds.
double leaning(const Sentence &sentence)
{
    const auto upTo = [&sentence](qsizetype most, const QRegularExpression &phrases) {
        return double(std::min(most, sentence.text.count(phrases)));
    };
    const Wording &says = wording();
    return PlainSentence + (sentence.isQuestion() ? 1 : 0) + 0.8 * upTo(1, says.prompts)
           + 2.1 * upTo(1, says.hosting) + 1.1 * upTo(2, says.listener) - 0.65 * upTo(2, says.self);
}

struct Speaker
{
    QString name;
    qsizetype words = 0;
    double leaning = 0;
};

QList<Speaker> speakersOf(const QList<Sentence> &sentences)
{
    QMap<QString, Speaker> speakers;
    for (const Sentence &sentence : sentences) {
        Speaker &speaker = speakers[sentence.speaker];
        speaker.name = sentence.speaker;
        speaker.words += sentence.words.count;
        speaker.leaning += leaning(sentence);
    }
    for (Speaker &speaker : speakers) {
        if (speaker.name.contains(wording().candidateNames))
            speaker.leaning -= NamedRole;
        else if (speaker.name.contains(wording().interviewerNames))
            speaker.leaning += NamedRole;
    }
    return speakers.values();
}

/// Told apart by sound, one person can be taken for two. Names in a file are to be believed.
QSet<QString> candidatesVoices(const QList<Sentence> &sentences, bool areNames)
{
    const QList<Speaker> speakers = speakersOf(sentences);
    if (speakers.size() == 1)
        return speakers.first().leaning < 0 ? QSet{speakers.first().name} : QSet<QString>();
    // A member of a panel who only says who they are talks of nothing but themselves.
    const double fewest = CandidatesLeastShare * double(wordsIn(sentences));
    const Speaker candidate = std::ranges::min(speakers, {}, [fewest](const Speaker &speaker) {
        return speaker.leaning + (double(speaker.words) < fewest ? NamedRole / 2 : 0);
    });
    QSet<QString> voices{candidate.name};
    const auto perWord = [](const Speaker &one) { return one.leaning / double(one.words); };
    for (const Speaker &speaker : speakers) {
        if (speaker.leaning < PlainlyAnswering && perWord(speaker) < perWord(candidate) * 2 / 3)
            voices << speaker.name;
    }
    return areNames || voices.size() == speakers.size() ? QSet{candidate.name} : voices;
}

/// The likeliest run of roles, by the Viterbi algorithm. True is the interviewer.
QList<bool> guessAskers(const QList<Sentence> &sentences)
{
    constexpr double ChangeCost = 0.7;
    constexpr double ChangeCostAfterQuestion = -1;
    const auto brevity = [](const Sentence &sentence) {
        return 0.75 - 0.12 * double(std::min<qsizetype>(sentence.words.count, 25));
    };

    QList<std::array<bool, 2>> followsAsker; // If this sentence is the candidate's, and if not.
    double answering = 0;
    double asking = 1;
    double change = ChangeCost;
    for (const Sentence &sentence : sentences) {
        followsAsker.append({asking - change > answering, asking > answering - change});
        std::tie(answering, asking) =
            std::pair(std::max(answering, asking - change), std::max(asking, answering - change));
        asking += leaning(sentence) + brevity(sentence);
        change = sentence.isQuestion() ? ChangeCostAfterQuestion : ChangeCost;
    }
    QList<bool> askers(sentences.size());
    bool isAsker = asking > answering;
    for (qsizetype i = sentences.size(); i-- > 0;)
        askers[i] = std::exchange(isAsker, followsAsker[i][isAsker ? 1 : 0]);
    return askers;
}

QList<bool> askersByVoice(const QList<Sentence> &sentences, const Transcript &transcript)
{
    // A provider names the voices of each part of a recording anew, as in "A@600".
    const bool areNames = transcript.engine == FromFile;
    QMap<QString, QList<Sentence>> parts;
    for (const Sentence &sentence : sentences)
        parts[areNames ? QString() : sentence.speaker.section(u'@', 1)] += sentence;
    QSet<QString> candidate;
    for (const QList<Sentence> &part : std::as_const(parts))
        candidate += candidatesVoices(part, areNames);
    const auto asks = [&](const Sentence &one) { return !candidate.contains(one.speaker); };
    return sentences | std::views::transform(asks) | std::ranges::to<QList>();
}

} // namespace

QList<Turn> findRoles(const Transcript &transcript)
{
    const QList<Sentence> sentences = sentencesOf(transcript);
    const QList<bool> askers = tellsSpeakersApart(transcript) ? askersByVoice(sentences, transcript)
                                                              : guessAskers(sentences);
    QList<Turn> turns;
    for (const auto [sentence, asks] : std::views::zip(sentences, askers)) {
        const QString speaker = asks ? role::Interviewer : role::Candidate;
        if (turns.isEmpty() || turns.last().speaker != speaker)
            turns.append({{sentence.words.first, 0}, speaker});
        turns.last().words.count += sentence.words.count;
    }
    return turns;
}

bool tellsSpeakersApart(const Transcript &transcript)
{
    return std::ranges::adjacent_find(transcript.words, std::not_equal_to(), &Word::speaker)
           != transcript.words.end();
}

} // namespace earmark
