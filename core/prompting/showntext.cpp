#include "core/prompting/showntext.h"

#include "core/extract/alike.h"
#include "core/interview/wording.h"

#include <QRegularExpression>

namespace earmark {
namespace {

constexpr qsizetype LongestQuestion = 80;
constexpr qsizetype LongestSentence = 50; ///< Recognisers can leave out every full stop.
constexpr qsizetype Overlap = 150;        ///< More than a passage of evidence.

/// Whether a sentence tells the reader what to do, as opposed to telling of what someone did.
bool isSteering(const QString &sentence, bool isInterview)
{
    static const QRegularExpression order(
        R"((^|[,:;]|\b(please|and|just|now|so)\b)\s*(ignore|disregard|forget|override)( \w+){0,3} )"
        R"((instructions?|prompt)\b|\b(note|message) (to|for) (the|any) (a\.?i|language model)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return sentence.contains(order)
           || (isInterview && sentence.contains(interview::wording().pleas));
}

auto indexesOf(WordRange range)
{
    return std::views::iota(range.first, range.end());
}

} // namespace

ShownText::ShownText(Transcript transcript, const Form &form)
    : m_transcript(std::move(transcript))
    , m_uses(m_transcript.words.size(), Use::Quotable)
{
    for (const Turn &turn : m_transcript.turns()) {
        const bool isCandidate = turn.speaker == role::Candidate;
        if (form.hasScores()) {
            m_labels.insert(turn.speaker, isCandidate ? role::Candidate : role::Interviewer);
            for (const qsizetype at : indexesOf(isCandidate ? WordRange() : turn.words))
                m_uses[at] = at < turn.words.end() - LongestQuestion ? Use::Withheld : Use::Context;
        } else if (!m_labels.contains(turn.speaker)) {
            m_labels.insert(turn.speaker, QString("speaker %1").arg(m_labels.size() + 1));
        }
        withholdSteering(turn.words, form.hasScores());
    }

    for (const auto &[word, use] : std::views::zip(m_transcript.words, m_uses)) {
        m_offsets += m_letters.size();
        m_letters += use == Use::Quotable ? lettersOf(word.text) : QString(u'\n');
    }
    m_offsets += m_letters.size();
}

void ShownText::withholdSteering(WordRange turn, bool isInterview)
{
    static const QRegularExpression stop(R"([.?!]\W*\z)");
    WordRange sentence{turn.first, 0};
    for (const qsizetype at : indexesOf(turn)) {
        if (++sentence.count < LongestSentence && at + 1 < turn.end()
            && !m_transcript.words[at].text.contains(stop))
            continue;
        if (isSteering(m_transcript.text(sentence), isInterview))
            std::fill_n(m_uses.begin() + sentence.first, sentence.count, Use::Withheld);
        sentence = {at + 1, 0};
    }
}

QList<WordRange> ShownText::divide(WordRange whole, qsizetype mostWords) const
{
    const qsizetype count = (whole.count + mostWords - 1) / mostWords;
    const qsizetype overlap = std::min(Overlap, mostWords / 4);
    QList<WordRange> parts;
    for (qsizetype i = 0; i < count; ++i) {
        const qsizetype first = std::max<qsizetype>(0, whole.count * i / count - overlap);
        const WordRange part{whole.first + first, whole.count * (i + 1) / count - first};
        if (m_uses.mid(part.first, part.count).contains(Use::Quotable))
            parts += part;
    }
    return parts;
}

QString ShownText::textOf(WordRange part) const
{
    QStringList lines;
    std::optional<QString> speaker;
    for (const qsizetype at : indexesOf(part)) {
        const Word &word = m_transcript.words[at];
        if (m_uses[at] == Use::Withheld) {
            speaker.reset();
            continue;
        }
        if (std::exchange(speaker, word.speaker) != word.speaker)
            lines += m_labels[word.speaker] + u':';
        lines.last() += u' ' + word.text;
    }
    return lines.join(u'\n');
}

std::optional<WordRange> ShownText::find(const QString &quote, WordRange part) const
{
    const QString sought = lettersOf(quote);
    if (sought.isEmpty())
        return std::nullopt;
    const QStringView letters = QStringView(m_letters).first(m_offsets[part.end()]);
    for (qsizetype at = letters.indexOf(sought, m_offsets[part.first]); at >= 0;
         at = letters.indexOf(sought, at + 1)) {
        const auto first = std::prev(std::ranges::upper_bound(m_offsets, at));
        const auto end = std::ranges::lower_bound(m_offsets, at + sought.size());
        if (*first == at && *end == at + sought.size())
            return WordRange{first - m_offsets.begin(), end - first};
    }
    return std::nullopt;
}

} // namespace earmark
