#pragma once

#include "core/extract/draft/draft.h"

namespace earmark::reading {

/// Which words a draft accounts for, and which values it leaves over.
class Coverage
{
public:
    Coverage(Draft &draft, const Context &context);

    /// Whether any of the words belong to a value for which `test` holds.
    bool isTaken(Span span, const std::function<bool(const Entry &)> &test = {}) const;
    /// Whether any of the words are a value, its cue, or lie between the two.
    bool isUsed(Span span) const;
    /// Whether a cue such as "account number" claims the words more strongly than `support`.
    bool isIgnored(Span span, double support = 0) const;

    /// The plain readings of words that are neither taken nor ignored.
    const QList<Mention> &spare() const { return m_spare; }

private:
    struct Claim
    {
        Span span;
        const Entry *entry = nullptr;
    };

    const QList<Mention> &m_mentions;
    QList<Claim> m_values;
    QList<Claim> m_statements;
    QList<Mention> m_spare;
};

} // namespace earmark::reading
