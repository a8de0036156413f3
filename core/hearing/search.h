#pragma once

#include "core/inference/decoder.h"

namespace earmark {

/// What a decoder may write.
struct Grammar
{
    QList<Token> prompt;
    Token end = 0;
    QList<Token> banned;
    QList<std::pair<Token, float>> leanings; ///< Added to the log-odds of those tokens.
};

/// A beam search for the likeliest reading of one stretch of audio.
class Search
{
public:
    Search(const Grammar &grammar, const Memories &audio, int mostTokens);

    /// The steps of the prompt that come before the first pending() one.
    const std::vector<Step::Pointer> &lead() const { return m_lead; }

    /// The steps that the decoder should run next; none once the search is over.
    const std::vector<Step::Pointer> &pending() const { return m_pending; }

    /// Takes the decoder's scores for pending(), which start at `firstRow`.
    void advance(Matrix &scores, qsizetype firstRow);

    /// The last step of the best reading, whose token is the end. A reading that began to go round
    /// in a loop ends where it did so.
    Step::Pointer best() const { return m_best; }

private:
    void applyGrammar(std::span<float> choices) const;
    float meanScore(const Step::Pointer &step) const;

    const Grammar &m_grammar;
    int m_lastPosition;
    std::vector<Step::Pointer> m_lead;
    std::vector<Step::Pointer> m_pending;
    Step::Pointer m_best;
};

/// Runs searches side by side, since a decoder takes little longer for many steps than for one.
void runSearches(const Decoder &decoder, std::span<Search> searches);

} // namespace earmark
