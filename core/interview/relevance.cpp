#include "core/interview/relevance.h"

#include <cmath>
#include <ranges>

using namespace std::chrono_literals;

namespace earmark::interview {
namespace {

constexpr float DescriptionWeight = 2; // Against each anchor's.
constexpr qsizetype FullReply = 100;   // More words than this make a reply no likelier.
constexpr Millis QuoteLimit = 45s;
constexpr qsizetype LongestQuote = 140; // In words, for a transcript without times.

/// Log-odds. docs/interviews-accuracy.md says where the weights come from.
double oddsAlone(const Reply &reply, const Meaning &theme)
{
    const double substance = std::clamp(probes().substance(reply.meaning), 0., 1.);
    const double smallTalk = std::max(0.5 - substance, 0.);
    const double length = std::log(double(std::min(reply.wordCount(), FullReply)));
    return -11.6 + 15.6 * likeness(theme, reply.meaning) + 10.8 * likeness(theme, reply.question)
           + 2.3 * substance - 5 * smallTalk + 1.18 * length;
}

} // namespace

QList<Meaning> themesOf(const QList<FieldSpec> &criteria, const Embeddings &embeddings)
{
    QList<Meaning> themes;
    Meaning all(MeaningSize);
    for (const FieldSpec &criterion : criteria) {
        QStringList texts = textsOf(criterion);
        Meaning sum = DescriptionWeight * meaningOf(texts.takeFirst(), embeddings);
        for (const QString &anchor : std::as_const(texts))
            sum += meaningOf(anchor, embeddings);
        all += themes.emplace_back(normalized(sum));
    }
    // What the criteria share is the job itself, and every reply is about that.
    for (Meaning &theme : themes)
        theme = normalized(theme - (all - theme) / float(themes.size() + 1));
    return themes;
}

QList<QList<Match>> rankReplies(const QList<Reply> &replies, const QList<Meaning> &themes)
{
    QList<QList<Match>> ranked(themes.size());
    for (const Reply &reply : replies) {
        QList<double> alone;
        double total = 1;
        for (const Meaning &theme : themes)
            total += std::exp(alone.emplace_back(oddsAlone(reply, theme)));
        // A reply that is plainly about one criterion is less likely to be about another.
        for (const auto [matches, odds] : std::views::zip(ranked, alone))
            matches.append({&reply, odds - std::log(total - std::exp(odds))});
    }
    for (QList<Match> &matches : ranked)
        std::ranges::stable_sort(matches, std::greater(), &Match::odds);
    return ranked;
}

WordRange bestQuote(const Reply &reply, const Meaning &theme, const Transcript &transcript,
                    const Embeddings &embeddings)
{
    const std::span sentences(reply.sentences);
    WordRange best = sentences.front().words;
    double most = -std::numeric_limits<double>::infinity();
    for (std::size_t first = 0; first < sentences.size(); ++first) {
        WordRange run{sentences[first].words.first, 0};
        double said = 0;
        for (const Sentence &next : sentences.subspan(first)) {
            const WordRange longer{run.first, run.count + next.words.count};
            if (next.words.first != run.end() || longer.count > LongestQuote
                || timeToSay(transcript, longer) >= QuoteLimit)
                break;
            run = longer;
            // A sentence that is off the theme still belongs to the story.
            const double onTheme = likeness(theme, meaningOf(next.text, embeddings));
            said += double(next.words.count) * (0.1 + std::max(onTheme, 0.));
        }
        if (run.count > 0 && said > most)
            std::tie(best, most) = std::pair(run, said);
    }
    return best;
}

} // namespace earmark::interview
