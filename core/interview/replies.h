#pragma once

#include "core/interview/meaning.h"

namespace earmark::interview {

/// The candidate's answer to one question, or a minute or so of a longer answer.
struct Reply
{
    QList<Sentence> sentences; ///< With gaps, where something was left out.
    Meaning meaning;
    Meaning question;

    QString text() const;
    qsizetype wordCount() const;
};

/// What could be evidence, in a transcript whose speakers are roles. That leaves out the rubric's
/// own words said back, pleas for a score, and stories of what somebody else did.
QList<Reply> findReplies(const Transcript &transcript, const QList<FieldSpec> &criteria,
                         const Embeddings &embeddings);

} // namespace earmark::interview
