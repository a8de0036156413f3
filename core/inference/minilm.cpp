#include "core/inference/minilm.h"

#include "core/inference/parallel.h"

#include <cmath>
#include <numeric>

namespace earmark {
namespace {

constexpr int Layers = 6;
constexpr int Heads = 12;
constexpr qsizetype MostTokens = 256;

Matrix sum(Matrix rows, const Matrix &more)
{
    kernels::addScaled(rows.values(), more.values());
    return rows;
}

} // namespace

MiniLm::MiniLm(const QString &folder)
    : m_weights({folder + "/model_quantized.onnx"})
    , m_pieces(folder + "/vocab.txt")
    , m_words(m_weights["embeddings.word_embeddings.weight"])
    , m_positions(m_weights["embeddings.position_embeddings.weight"])
    , m_firstSegment(m_weights["embeddings.token_type_embeddings.weight"].rows(0, 1).floats())
    , m_firstNorm(m_weights, "embeddings.LayerNorm")
    , m_attend(makeAttention(Heads))
{
    m_layers = makeInParallel(std::views::iota(0, Layers), [this](int number) {
        const QString layer = QString("encoder.layer.%1.").arg(number);
        return Layer{{m_weights, layer + "attention.self.query"},
                     {m_weights, layer + "attention.self.key"},
                     {m_weights, layer + "attention.self.value"},
                     {m_weights, layer + "attention.output.dense"},
                     {m_weights, layer + "attention.output.LayerNorm"},
                     {m_weights, layer + "intermediate.dense"},
                     {m_weights, layer + "output.dense"},
                     {m_weights, layer + "output.LayerNorm"}};
    });
}

Embedding MiniLm::embed(const QString &text) const
{
    Matrix rows = m_firstNorm(lookUp(m_pieces.encode(text, MostTokens)));
    for (const Layer &layer : m_layers) {
        const ByteRows input = rows;
        const Matrix mixed = m_attend(layer.query(input), layer.key(input), layer.value(input));
        rows = layer.attentionNorm(sum(layer.output(mixed), rows));
        Matrix inner = layer.widen(rows);
        kernels::gelu(inner.values());
        rows = layer.lastNorm(sum(layer.narrow(inner), rows));
    }

    Embedding total(rows.width());
    for (qsizetype row = 0; row < rows.rows(); ++row)
        kernels::addScaled(total, rows[row]);
    const float length =
        std::sqrt(std::transform_reduce(total.begin(), total.end(), total.begin(), 0.F));
    for (float &value : total)
        value /= length;
    return total;
}

Matrix MiniLm::lookUp(const QList<Token> &tokens) const
{
    Matrix rows(tokens.size(), std::ssize(m_firstSegment));
    for (const auto [position, token] : std::views::enumerate(tokens)) {
        std::ranges::copy(m_firstSegment, rows[position].begin());
        kernels::addScaled(rows[position], m_words.rows(token, 1).floats());
        kernels::addScaled(rows[position], m_positions.rows(position, 1).floats());
    }
    return rows;
}

} // namespace earmark
