#include "core/interview/suggestion.h"

#include "core/interview/wording.h"

#include <QCoreApplication>

#include <cmath>
#include <ranges>

namespace earmark::interview {
namespace {

constexpr qsizetype FullAccount = 120; // More words than this earn nothing.
constexpr qsizetype BriefAccount = 45;
constexpr qsizetype Several = 3;

/// What can be told of a reply without understanding it.
class Signs
{
    Q_DECLARE_TR_FUNCTIONS(Signs)

public:
    explicit Signs(const Reply &reply)
        : m_tone(probes().merit(reply.meaning))
        , m_words(std::min(reply.wordCount(), FullAccount))
        , m_deeds(reply.text().count(wording().deeds))
        , m_lacks(reply.text().count(wording().lacks))
        , m_hedges(reply.text().count(wording().hedges))
    {
    }

    /// A linear regression's estimate, from 0 for the lowest level to 1 for the highest; see
    /// docs/interviews-accuracy.md.
    double merit() const
    {
        return -0.8 + 0.34 * m_tone + 0.29 * std::log(double(m_words))
               + 0.15 * std::log1p(double(m_deeds)) - 0.15 * std::log1p(double(m_lacks))
               - 0.16 * std::log1p(double(m_hedges));
    }

    QStringList described() const
    {
        QStringList found;
        if (m_deeds >= Several)
            found += tr("The best passage tells, step by step, what the candidate did.");
        else if (m_deeds > 0)
            found += tr("The best passage tells a little of what the candidate did.");
        else
            found += tr("The best passage speaks in general, and not of a thing that was done.");
        if (m_words < BriefAccount)
            found += tr("It is brief.");
        if (m_lacks > 0)
            found += tr("It names something that the candidate does not do.");
        if (m_hedges >= Several)
            found += tr("It is hedged.");
        return found;
    }

    static QString naming(const Level &level)
    {
        return tr("That suggests level %1: “%2”").arg(level.score).arg(level.anchor);
    }

private:
    double m_tone;
    qsizetype m_words;
    qsizetype m_deeds;
    qsizetype m_lacks;
    qsizetype m_hedges;
};

/// How much more a reply is like the high anchors than the low. Alone it is no better than chance.
double leaningToHigh(const Reply &reply, const QList<Level> &levels, const Embeddings &embeddings)
{
    const double middle = double(levels.size() - 1) / 2;
    double leaning = 0;
    for (const auto [index, level] : std::views::enumerate(levels)) {
        leaning += (double(index) - middle) / middle
                   * likeness(reply.meaning, meaningOf(level.anchor, embeddings));
    }
    return leaning / double(levels.size());
}

} // namespace

Suggestion suggestScore(const FieldSpec &criterion, const QList<Match> &matches,
                        const Embeddings &embeddings)
{
    constexpr double AnchorWeight = 1.8;
    const QList<Level> &levels = criterion.levels;
    double merit = 0;
    double weights = 0;
    for (const auto &[reply, odds] : matches) {
        const double weight = std::exp(odds);
        merit += weight * Signs(*reply).merit()
                 + weight * AnchorWeight * leaningToHigh(*reply, levels, embeddings);
        weights += weight;
    }
    const double place = std::clamp(merit / weights, 0., 1.) * double(levels.size() - 1);
    const Level &level = levels[std::lround(place)];
    return {level.score, Signs(*matches.first().reply).described() << Signs::naming(level)};
}

} // namespace earmark::interview
