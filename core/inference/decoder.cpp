#include "core/inference/decoder.h"

#include "core/inference/parallel.h"

#include <cmath>

namespace earmark {

Step::Pointer Step::first(const Memories &audio, Token token)
{
    return std::make_shared<Step>(&audio, nullptr, token);
}

Step::Pointer Step::after(const Pointer &previous, Token token, float logProbability)
{
    return std::make_shared<Step>(previous->audio, previous, token, previous->position + 1,
                                  previous->total + logProbability);
}

Decoder::Decoder(const WeightsFile &file, const Architecture &architecture,
                 const QList<Head> &timingHeads)
    : Decoder(Weights(file), file, architecture, timingHeads)
{
}

Decoder::Decoder(const Weights &weights, const WeightsFile &file, const Architecture &architecture,
                 const QList<Head> &timingHeads)
    : m_architecture(architecture)
    , m_timingHeads(timingHeads)
    , m_mapped(file)
    , m_embeddings(m_mapped["embed_tokens.weight"])
    , m_lastNorm(weights, architecture.lastNorm)
    , m_vocabulary(weights["embed_tokens.weight"])
{
    if (architecture.rotaryWidth == 0)
        m_positions = weights["embed_positions.weight"].floats();
    m_layers = makeInParallel(layerNames(weights), [&](const QString &layer) {
        return Layer{
            {weights, layer + "self_attn", layer + architecture.attentionNorm, architecture},
            {weights, layer + "encoder_attn", layer + architecture.audioNorm, architecture},
            {weights, layer, architecture}};
    });
}

Memories Decoder::remember(const Matrix &encoded) const
{
    const ByteRows input = encoded;
    Memories memories;
    for (const Layer &layer : m_layers)
        memories.emplace_back(layer.audio.key(input), layer.audio.value(input),
                              m_architecture.heads);
    return memories;
}

Matrix Decoder::run(std::span<const Step::Pointer> steps) const
{
    return m_vocabulary(m_lastNorm(runLayers(steps)));
}

Matrix Decoder::runLayers(std::span<const Step::Pointer> steps) const
{
    Matrix rows = embed(steps);
    std::vector<int> positions;
    for (const Step::Pointer &step : steps) {
        positions.push_back(step->position);
        step->cache = Matrix(2 * std::ssize(m_layers), rows.width());
        step->focus.assign(step->audio->front().frames(), 0);
    }
    const Rotation rotate(m_architecture, positions);
    for (const auto [index, layer] : std::views::enumerate(m_layers)) {
        const Matrix text = attendToText(index, steps, layer.self.norm(rows), rotate);
        kernels::addScaled(rows.values(), layer.self.output(text).values());
        const Matrix audio = attendToAudio(index, steps, layer.audio.norm(rows));
        kernels::addScaled(rows.values(), layer.audio.output(audio).values());
        layer.feedForward.addTo(rows);
    }
    return rows;
}

Matrix Decoder::embed(std::span<const Step::Pointer> steps) const
{
    const qsizetype width = m_embeddings.shape.at(1);
    Matrix rows(std::ssize(steps), width);
    for (const auto [row, step] : std::views::enumerate(steps)) {
        std::ranges::copy(m_embeddings.rows(step->token, 1).floats(), rows[row].begin());
        if (!m_positions.empty())
            kernels::addScaled(rows[row],
                               std::span(m_positions).subspan(step->position * width, width));
    }
    return rows;
}

Matrix Decoder::attendToText(int layer, std::span<const Step::Pointer> steps, const ByteRows &input,
                             const Rotation &rotate) const
{
    const AttentionWeights &self = m_layers[layer].self;
    const Matrix queries = rotate(self.query(input));
    const Matrix keys = rotate(self.key(input));
    const Matrix values = self.value(input);
    for (const auto [row, step] : std::views::enumerate(steps)) {
        std::ranges::copy(keys[row], step->cache[2 * layer].begin());
        std::ranges::copy(values[row], step->cache[2 * layer + 1].begin());
    }

    Matrix mixed(queries.rows(), queries.width());
    std::vector<const float *> past;
    for (const auto [row, step] : std::views::enumerate(steps)) {
        past.clear();
        for (const Step *earlier = step.get(); earlier; earlier = earlier->previous.get())
            past.push_back(earlier->cache[2 * layer].data());
        kernels::attend(queries[row], past, m_architecture.heads, mixed[row]);
    }
    return mixed;
}

Matrix Decoder::attendToAudio(int layer, std::span<const Step::Pointer> steps,
                              const ByteRows &input) const
{
    const Matrix queries = m_layers[layer].audio.query(input);
    Matrix mixed(queries.rows(), queries.width());
    // Head by head, so that steps on the same audio find its memory in the processor's cache.
    for (int head = 0; head < m_architecture.heads; ++head) {
        const bool keepsTime = m_timingHeads.contains(Head{layer, head});
        for (const auto [row, step] : std::views::enumerate(steps)) {
            const auto weights = (*step->audio)[layer].attend(head, queries[row], mixed[row]);
            if (keepsTime)
                kernels::addScaled(step->focus, weights, 1 / float(m_timingHeads.size()));
        }
    }
    return mixed;
}

} // namespace earmark
