#pragma once

#include "core/inference/layers.h"
#include "core/inference/memory.h"
#include "core/inference/vocabulary.h"

namespace earmark {

/// Encoded audio, as each layer of a decoder needs it.
using Memories = std::vector<Memory>;

/// One token of a reading, linked to those before it. Readings that begin alike share those
/// steps, so each beam costs only what is new in it.
struct Step
{
    using Pointer = std::shared_ptr<Step>;

    static Pointer first(const Memories &audio, Token token);
    static Pointer after(const Pointer &previous, Token token, float logProbability = 0);

    const Memories *audio = nullptr;
    Pointer previous;
    Token token = 0;
    int position = 0;
    float total = 0; ///< The log-probability of the reading so far.

    // Decoder::run() fills these.
    Matrix cache;             ///< A key and a value for each layer.
    std::vector<float> focus; ///< Where in the audio it looked for the next token.
};

/// The transformer layers that predict text from audio and the text so far.
class Decoder
{
public:
    struct Head
    {
        int layer = 0;
        int index = 0;

        bool operator==(const Head &) const = default;
    };

    /// `timingHeads` are those whose attention follows the speech.
    Decoder(const WeightsFile &file, const Architecture &architecture,
            const QList<Head> &timingHeads);

    Memories remember(const Matrix &encoded) const;

    /// The log-probability of every token following each step. Steps may belong to any audio; the
    /// ones before them must have been run already, or be in this batch.
    Matrix run(std::span<const Step::Pointer> steps) const;

    /// Runs steps whose next token is given, and so saves scoring every other.
    void prime(std::span<const Step::Pointer> steps) const { runLayers(steps); }

private:
    struct Layer
    {
        AttentionWeights self;
        AttentionWeights audio;
        FeedForward feedForward;
    };

    Decoder(const Weights &weights, const WeightsFile &file, const Architecture &architecture,
            const QList<Head> &timingHeads);

    Matrix runLayers(std::span<const Step::Pointer> steps) const;
    Matrix embed(std::span<const Step::Pointer> steps) const;
    Matrix attendToText(int layer, std::span<const Step::Pointer> steps, const ByteRows &input,
                        const Rotation &rotate) const;
    Matrix attendToAudio(int layer, std::span<const Step::Pointer> steps,
                         const ByteRows &input) const;

    Architecture m_architecture;
    QList<Head> m_timingHeads;
    Weights m_mapped; ///< Mapped anew, so that only the embeddings that get used take up memory.
    Tensor m_embeddings;
    std::vector<float> m_positions;
    std::vector<Layer> m_layers;
    LayerNorm m_lastNorm;
    TokenScorer m_vocabulary;
};

} // namespace earmark
