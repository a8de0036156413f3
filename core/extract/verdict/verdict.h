#pragma once

#include "core/extract/draft/coverage.h"

/// Each of these adds grounds or doubts of one kind to a value that was said.
namespace earmark::reading {

/// Whether a stray digit or letter lies against it, which is probably a piece that was misheard.
/// A sum of such values holds only by chance, so this comes before the sums.
void weighEdges(Entry &entry, const Coverage &coverage, const Context &context);

/// Whether it is meant for this field.
void weighMeaning(Entry &entry, const Coverage &coverage, const Context &context);

/// Whether the words around it change it, or give it to someone else. No sum settles this.
void weighQualifiers(Entry &entry, const Coverage &coverage, const Context &context);

/// Whether it was plainly stated, with no unknown word against it.
void weighClause(Entry &entry, const Coverage &coverage, const Context &context);

/// Whether a name is the listed firm's, and that firm is the sender.
void weighFirm(Entry &entry, const Coverage &coverage, const Context &context);

/// Whether it was heard right.
void weighHearing(Entry &entry, const Coverage &coverage, const Context &context);

/// Whether something else that was said contradicts it. This also takes a derived value.
void weighContradictions(Entry &entry, const Coverage &coverage, const Context &context);

/// Whether a code is listed with another like it, as in "invoices 17 and 18".
bool hasSibling(const Entry &entry, const Coverage &coverage, const Context &context);

/// Doubts amounts whose scale may have gone unsaid, as in "the total is two and a half".
void weighShorthand(Draft &draft, const Coverage &coverage, const Context &context);

/// Doubts whatever the speaker was unsure of.
void weighHedges(Draft &draft, const Context &context);

} // namespace earmark::reading
