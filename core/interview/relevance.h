#pragma once

#include "core/interview/replies.h"

namespace earmark::interview {

/// A reply as evidence for one criterion.
struct Match
{
    const Reply *reply = nullptr;
    double odds = 0; ///< The log-odds that it is evidence.
};

/// What sets each criterion apart from the others in its rubric.
QList<Meaning> themesOf(const QList<FieldSpec> &criteria, const Embeddings &embeddings);

/// For each theme, every reply, best first.
QList<QList<Match>> rankReplies(const QList<Reply> &replies, const QList<Meaning> &themes);

/// The unbroken run of a reply's sentences that says most on a theme, and plays in under 45 s.
WordRange bestQuote(const Reply &reply, const Meaning &theme, const Transcript &transcript,
                    const Embeddings &embeddings);

} // namespace earmark::interview
