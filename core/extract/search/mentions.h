#pragma once

#include "core/extract/lattice/lattice.h"

namespace earmark::reading {

/// A candidate taken as the value of a field, or with NoField as the value of none.
struct Mention
{
    FieldId field = NoField;
    const Candidate *candidate = nullptr;
    Span span;                   ///< The candidate's.
    const Marker *cue = nullptr; ///< Null when nothing prompts it.
    double support = 0;          ///< For this field over any other.
    double gain = 0;             ///< The support, the candidate's score, and the words it explains.

    Span withCue() const { return cue ? span.united(cue->span) : span; }
    /// A hint, or a cue that is far off or hardly heard, is not enough for this.
    bool isClearlyCued() const { return support >= 2.5; }
};

/// Every field that each candidate could be for, in order.
QList<Mention> findMentions(const Lattice &lattice, const FormRules &rules);

/// A rate is an aside: "VAT at twenty per cent is ..." loses nothing by it.
bool isInPercentage(const spoken::Tokens &tokens, qsizetype at);

/// Of words that stand between two things that belong together.
double costOfGap(const Lattice &lattice, Span gap);

} // namespace earmark::reading
