#include "core/interview/scoring.h"

#include "core/interview/roles.h"
#include "core/interview/suggestion.h"

#include <QCoreApplication>

#include <ranges>

namespace earmark {
namespace {

using namespace interview;

constexpr qsizetype MostWords = 120'000; // More than the longest recording holds.
constexpr qsizetype MostPassages = 3;
constexpr double WorthALook = -3.5; // Of Match::odds.

struct Scoring
{
    Q_DECLARE_TR_FUNCTIONS(Scoring)
};

/// The model knows only English.
bool canBeScored(const Transcript &transcript)
{
    return !transcript.words.isEmpty()
           && (transcript.language.isEmpty() || transcript.language == u"en");
}

QList<Match> worthShowing(QList<Match> matches)
{
    matches.removeIf([](const Match &match) { return match.odds < WorthALook; });
    return matches.mid(0, MostPassages);
}

/// The odds that are worth a score. Terse talk and mishearing lower all of an interview's odds, so
/// within limits this follows the best match of its median criterion.
double worthAScore(const QList<QList<Match>> &ranked)
{
    QList<double> best;
    for (const QList<Match> &matches : ranked)
        best += matches.value(0).odds;
    std::ranges::sort(best);
    return std::clamp(-1.5 + 0.6 * best.value(best.size() / 2), -3., -1.);
}

Field judge(const FieldSpec &criterion, const QList<Match> &matches, double bar,
            const Embeddings &embeddings)
{
    if (matches.isEmpty())
        return {.reasons = {Scoring::tr("No evidence was found in what the candidate said.")}};
    if (matches.first().odds < bar) {
        return {.status = FieldStatus::Doubtful,
                .reasons = {Scoring::tr("No clear evidence was found. These passages come "
                                        "nearest, and may be about something else.")}};
    }
    const Suggestion suggestion = suggestScore(criterion, matches, embeddings);
    return {Decimal(suggestion.score), FieldStatus::Doubtful, suggestion.reasons};
}

} // namespace

Interview::Interview(const Transcript &transcript, const QList<Turn> &assigned, const Form &form)
    : m_roles(findRoles(transcript))
    , m_transcript(transcript.withSpeakers(m_roles + assigned))
    , m_criteria(canBeScored(transcript) ? form.fields : QList<FieldSpec>())
    , m_rolesAreGuessed(!tellsSpeakersApart(transcript))
{
    m_transcript.words.resize(std::min(m_transcript.words.size(), MostWords));
    m_criteria.removeIf([](const FieldSpec &field) { return field.type != FieldType::Score; });
}

QStringList Interview::texts() const
{
    if (m_criteria.isEmpty())
        return {};
    QStringList texts;
    for (const FieldSpec &criterion : m_criteria)
        texts += textsOf(criterion);
    for (const Sentence &sentence : sentencesOf(m_transcript))
        texts += sentence.text;
    texts.removeDuplicates();
    return texts;
}

void Interview::score(const Embeddings &embeddings, Extraction &extraction) const
{
    extraction.turns = m_roles;
    if (m_rolesAreGuessed && !m_criteria.isEmpty()) {
        extraction.notes += Scoring::tr("The speakers could not be told apart, so who said what is "
                                        "guessed from the words. Check it in each passage.");
    }
    if (!m_roles.isEmpty() && m_roles.last().words.end() > MostWords)
        extraction.notes += Scoring::tr("Only the first %L1 words were scored.").arg(MostWords);
    const QList<Reply> replies = findReplies(m_transcript, m_criteria, embeddings);
    const QList<Meaning> themes = themesOf(m_criteria, embeddings);
    const QList<QList<Match>> ranked = rankReplies(replies, themes);
    const double bar = worthAScore(ranked);
    for (const auto [criterion, theme, all] : std::views::zip(m_criteria, themes, ranked)) {
        const QList<Match> matches = worthShowing(all);
        Field field = judge(criterion, matches, bar, embeddings);
        for (const Match &match : matches) {
            field.evidence += Evidence::of(
                m_transcript, bestQuote(*match.reply, theme, m_transcript, embeddings));
        }
        extraction.sheet.fields.insert(criterion.key, field);
    }
}

} // namespace earmark
