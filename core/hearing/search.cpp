#include "core/hearing/search.h"

namespace earmark {
namespace {

constexpr std::size_t BeamWidth = 3;
constexpr float BeamDepth = 2; // A reading this far behind the best is given up.
constexpr int LoopTokens = 4;
constexpr int SamePlace = 3; // Frames.
constexpr float Impossible = -1e9F;

std::vector<Step::Pointer> promptSteps(const Grammar &grammar, const Memories &audio)
{
    std::vector steps{Step::first(audio, grammar.prompt.first())};
    for (const Token token : grammar.prompt.sliced(1))
        steps.push_back(Step::after(steps.back(), token));
    return steps;
}

qsizetype peakOf(const Step &step)
{
    const std::vector<float> &focus = step.previous->focus;
    return std::ranges::max_element(focus) - focus.begin();
}

/// Where a reading began to write the same tokens for the same audio again, if it has. What is
/// really said twice is in two places.
Step::Pointer loopStart(const Step::Pointer &last, int firstPosition)
{
    const auto isEcho = [](const Step &step, const Step &earlier) {
        return step.token == earlier.token && std::abs(peakOf(step) - peakOf(earlier)) <= SamePlace;
    };
    for (const Step *earlier = last->previous.get(); earlier->position >= firstPosition;
         earlier = earlier->previous.get()) {
        Step::Pointer step = last;
        for (const Step *echoed = earlier;
             echoed->position >= firstPosition && isEcho(*step, *echoed);
             echoed = echoed->previous.get())
            step = step->previous;
        if (last->position - step->position >= LoopTokens)
            return step;
    }
    return nullptr;
}

} // namespace

Search::Search(const Grammar &grammar, const Memories &audio, int mostTokens)
    : m_grammar(grammar)
    , m_lastPosition(int(grammar.prompt.size()) + mostTokens)
    , m_lead(promptSteps(grammar, audio))
    , m_pending{m_lead.back()}
{
    m_lead.pop_back();
}

void Search::applyGrammar(std::span<float> choices) const
{
    for (const Token token : m_grammar.banned)
        choices[token] = Impossible;
    for (const auto &[token, leaning] : m_grammar.leanings)
        choices[token] += leaning;
    if (!m_grammar.leanings.isEmpty())
        kernels::logSoftmax(choices);
}

float Search::meanScore(const Step::Pointer &step) const
{
    return step ? step->total / float(step->position - std::ssize(m_lead)) : Impossible;
}

void Search::advance(Matrix &scores, qsizetype firstRow)
{
    std::vector<Step::Pointer> next;
    for (const auto [row, step] : std::views::enumerate(m_pending)) {
        const std::span choices = scores[firstRow + row];
        applyGrammar(choices);
        const float least = kernels::maximum(choices) - BeamDepth;
        for (const auto [token, score] : std::views::enumerate(choices)) {
            if (score >= least)
                next.push_back(Step::after(step, Token(token), score));
        }
    }
    std::ranges::stable_sort(next, std::greater(), &Step::total);

    m_pending.clear();
    const Step::Pointer leader = next.front();
    for (const Step::Pointer &step : next | std::views::take(BeamWidth)) {
        if (step->total < leader->total - BeamDepth)
            break;
        if (step->token != m_grammar.end)
            m_pending.push_back(step);
        else if (meanScore(step) > meanScore(m_best))
            m_best = step;
    }
    if (leader->token != m_grammar.end) {
        const Step::Pointer loop = loopStart(leader, int(m_grammar.prompt.size()));
        if (!loop && leader->position < m_lastPosition)
            return;
        m_best = Step::after(loop ? loop : leader->previous, m_grammar.end);
    }
    m_pending.clear();
}

void runSearches(const Decoder &decoder, std::span<Search> searches)
{
    std::vector<Step::Pointer> leads;
    for (const Search &search : searches)
        leads.append_range(search.lead());
    if (!leads.empty())
        decoder.prime(leads);

    for (;;) {
        std::vector<Step::Pointer> steps;
        for (const Search &search : searches)
            steps.append_range(search.pending());
        if (steps.empty())
            return;
        Matrix scores = decoder.run(steps);
        qsizetype row = 0;
        for (Search &search : searches) {
            if (const qsizetype count = std::ssize(search.pending()); count > 0)
                search.advance(scores, std::exchange(row, row + count));
        }
    }
}

} // namespace earmark
