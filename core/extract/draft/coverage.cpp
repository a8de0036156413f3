#include "core/extract/draft/coverage.h"

namespace earmark::reading {

Coverage::Coverage(Draft &draft, const Context &context)
    : m_mentions(context.mentions)
{
    for (const Entry *entry : draft.filled()) {
        for (const Mention &mention : entry->mentions + entry->withdrawn) {
            m_values += {mention.span, entry};
            m_statements += {mention.withCue(), entry};
        }
    }
    sortByStart(m_values);
    sortByStart(m_statements);
    for (const Mention &mention : startingIn(m_mentions, draft.span)) {
        if (mention.candidate->score >= -1.4 && !isTaken(mention.span)
            && !isIgnored(mention.span, mention.support))
            m_spare += mention;
    }
}

bool Coverage::isTaken(Span span, const std::function<bool(const Entry &)> &test) const
{
    return std::ranges::any_of(overlapping(m_values, span),
                               [&](const Claim &claim) { return !test || test(*claim.entry); });
}

bool Coverage::isUsed(Span span) const
{
    return !overlapping(m_statements, span).empty();
}

bool Coverage::isIgnored(Span span, double support) const
{
    return std::ranges::any_of(overlapping(m_mentions, span), [&](const Mention &other) {
        return other.field == NoField && other.support > std::max(0.0, support - 0.5);
    });
}

} // namespace earmark::reading
