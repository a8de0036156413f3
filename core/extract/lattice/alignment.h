#pragma once

#include "core/extract/lattice/lattice.h"

namespace earmark::reading {

/// Lines up two hearings of one passage by their spelling, with numbers as digits. Word times
/// will not do: one listen's "$540" is the other's "five hundred forty dollars".
class Alignment
{
public:
    Alignment(const spoken::Tokens &first, Span passage, const spoken::Tokens &second);

    /// The tokens of the first hearing that stand where these of the second do. Empty where the
    /// first heard nothing.
    Span project(Span second) const;

    /// The numerals of the first hearing in whose place the second has letters.
    const QSet<qsizetype> &disputed() const { return m_disputed; }

private:
    const spoken::Tokens &m_first;
    Span m_passage;
    QSet<qsizetype> m_disputed;
    QList<Span> m_places; ///< For each token of the second. Empty where the first has nothing.
};

} // namespace earmark::reading
