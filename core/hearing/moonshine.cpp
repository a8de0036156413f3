#include "core/hearing/moonshine.h"

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr qsizetype FilterStride = 64;
constexpr Millis Frame = 24ms;
constexpr Millis AttentionLead = 120ms;
constexpr Millis ShortestInput = 500ms;

const Architecture EncoderParts{.heads = 8,
                                .rotaryWidth = 32,
                                .attentionNorm = "input_layernorm",
                                .attentionOutput = "dense",
                                .feedForwardNorm = "post_attention_layernorm",
                                .widen = "mlp.fc1",
                                .narrow = "mlp.fc2",
                                .lastNorm = "layer_norm"};

Architecture decoderParts()
{
    Architecture parts = EncoderParts;
    parts.audioNorm = std::exchange(parts.feedForwardNorm, "final_layernorm");
    parts.widen = "mlp.up_proj";
    parts.narrow = "mlp.down_proj";
    parts.lastNorm = "norm";
    return parts;
}

/// Of the 64, these move forward through the audio most steadily.
const QList<Decoder::Head> TimingHeads{{2, 6}, {3, 5}, {4, 6}, {5, 6}};

} // namespace

Moonshine::Moonshine(const QString &folder)
    : Moonshine(folder, Weights(onnxEncoder(folder)))
{
}

Moonshine::Moonshine(const QString &folder, const Weights &weights)
    : SpeechModel(folder, onnxDecoder(folder), decoderParts(), {TimingHeads, Frame, AttentionLead})
    , m_filters(convolutionMatrix(weights["conv1.weight"]))
    , m_norm(weights, "groupnorm")
    , m_second(Linear::convolution(weights, "conv2"))
    , m_third(Linear::convolution(weights, "conv3"))
    , m_encoder(weights, EncoderParts)
{
    grammar = {{vocabulary.special()["<s>"]}, vocabulary.special()["</s>"]};
}

Utterance Moonshine::takeIn(const Passage &passage) const
{
    std::vector<float> samples = levelled(passage.audio).samples;
    samples.resize(std::max<qsizetype>(std::ssize(samples), samplesIn(ShortestInput)));
    Matrix frames((std::ssize(samples) - m_filters.rows()) / FilterStride + 1, m_filters.rows());
    for (qsizetype row = 0; row < frames.rows(); ++row)
        std::copy_n(samples.begin() + row * FilterStride, frames.width(), frames[row].begin());

    frames = multiply(frames, m_filters);
    kernels::tanh(frames.values());
    m_norm.applyAsGroup(frames);
    frames = m_second({frames, 7, 3});
    kernels::gelu(frames.values());
    frames = m_third({frames, 3, 2});
    kernels::gelu(frames.values());
    return {passage.audio.time(), passage.sounds, decoder.remember(m_encoder(std::move(frames))),
            grammar};
}

} // namespace earmark
