#pragma once

#include "core/interview/sentences.h"
#include "core/model/embedding.h"
#include "core/model/form.h"

#include <span>
#include <valarray>

namespace earmark::interview {

/// An embedding, or a blend of several, to compute with.
using Meaning = std::valarray<float>;

constexpr std::size_t MeaningSize = 384;

/// A text that was not embedded means nothing, and is like nothing else.
Meaning meaningOf(const QString &text, const Embeddings &embeddings);
/// A blend serves better than embedding them together does, and each is then embedded only once.
Meaning meaningOf(std::span<const Sentence> sentences, const Embeddings &embeddings);

Meaning normalized(const Meaning &meaning);
double likeness(const Meaning &a, const Meaning &b);

/// A criterion's name and description, and then its anchors.
QStringList textsOf(const FieldSpec &criterion);

/// Reads one quality of an answer off its meaning, on about 0 to 1, whatever the rubric.
struct Probe
{
    Meaning weights;
    double bias = 0;

    double operator()(const Meaning &meaning) const { return bias + likeness(weights, meaning); }
};

/// From resources/probes.json, which fit_probes writes.
struct Probes
{
    Probe substance; ///< It shows how someone works, as small talk and a career's outline do not.
    Probe merit;     ///< From the lowest level to the highest.
};

const Probes &probes();

} // namespace earmark::interview
