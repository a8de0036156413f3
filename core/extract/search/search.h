#pragma once

#include "core/extract/search/restatements.h"
#include "core/extract/search/rows.h"

namespace earmark::reading {

struct Statement
{
    Mention mention;
    Role role = Role::States;
};

/// What was said about one record, in order.
struct Account
{
    QList<Statement> statements;
    QList<RowMention> rows;
    Span span;
};

/// Chooses the mentions and rows that together make the most sense of the words: by their cues,
/// by how few numbers they leave unexplained, and by the form's sums. There is always an account,
/// and there are several when the words go on to another record.
QList<Account> search(const Lattice &lattice, const FormRules &rules,
                      const QList<Mention> &mentions);

} // namespace earmark::reading
