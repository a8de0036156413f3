#include "core/interview/meaning.h"

#include "core/spoken/lexicon.h"

#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace earmark::interview {
namespace {

Probe readProbe(const QJsonValue &stored)
{
    Probe probe{Meaning(MeaningSize), stored["bias"].toDouble()};
    const QJsonArray weights = stored["weights"].toArray();
    for (std::size_t i = 0; i < MeaningSize; ++i)
        probe.weights[i] = float(weights.at(qsizetype(i)).toDouble());
    return probe;
}

} // namespace

Meaning meaningOf(const QString &text, const Embeddings &embeddings)
{
    const Embedding found = embeddings.value(text);
    return found.size() == MeaningSize ? Meaning(found.data(), MeaningSize) : Meaning(MeaningSize);
}

Meaning meaningOf(std::span<const Sentence> sentences, const Embeddings &embeddings)
{
    Meaning sum(MeaningSize);
    for (const Sentence &sentence : sentences)
        sum += std::sqrt(float(sentence.words.count)) * meaningOf(sentence.text, embeddings);
    return normalized(sum);
}

Meaning normalized(const Meaning &meaning)
{
    return meaning / float(std::sqrt(likeness(meaning, meaning)) + 1e-9);
}

double likeness(const Meaning &a, const Meaning &b)
{
    return std::transform_reduce(std::begin(a), std::end(a), std::begin(b), 0.F);
}

QStringList textsOf(const FieldSpec &criterion)
{
    QStringList texts{(criterion.label + ". " + criterion.description).trimmed()};
    for (const Level &level : criterion.levels)
        texts += level.anchor;
    return texts;
}

const Probes &probes()
{
    static const Probes fitted = [] {
        const QJsonObject stored = spoken::readWords(":/probes.json");
        return Probes{readProbe(stored["substance"]), readProbe(stored["merit"])};
    }();
    return fitted;
}

} // namespace earmark::interview
