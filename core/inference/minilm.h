#pragma once

#include "core/inference/layers.h"
#include "core/inference/wordpieces.h"
#include "core/model/embedding.h"

namespace earmark {

/// all-MiniLM-L6-v2, a small BERT that gives like embeddings to texts that mean alike.
class MiniLm
{
public:
    static constexpr auto Name = "minilm";

    explicit MiniLm(const QString &folder);

    /// Only about the first 200 words count. Safe to call from many threads at once.
    Embedding embed(const QString &text) const;

private:
    /// Unlike the speech models' layers, it normalises after each step and not before.
    struct Layer
    {
        Linear query;
        Linear key;
        Linear value;
        Linear output;
        LayerNorm attentionNorm;
        Linear widen;
        Linear narrow;
        LayerNorm lastNorm;
    };

    Matrix lookUp(const QList<Token> &tokens) const;

    Weights m_weights;
    WordPieces m_pieces;
    Tensor m_words;
    Tensor m_positions;
    std::vector<float> m_firstSegment;
    LayerNorm m_firstNorm;
    Attention m_attend;
    std::vector<Layer> m_layers;
};

} // namespace earmark
