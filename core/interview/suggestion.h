#pragma once

#include "core/interview/relevance.h"

namespace earmark::interview {

struct Suggestion
{
    int score = 0;
    QStringList reasons;
};

/// Judges how specific and first-hand the matches are, the best counting most. There must be one.
Suggestion suggestScore(const FieldSpec &criterion, const QList<Match> &matches,
                        const Embeddings &embeddings);

} // namespace earmark::interview
