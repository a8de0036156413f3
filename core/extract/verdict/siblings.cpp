#include "core/extract/verdict/verdict.h"

namespace earmark::reading {

bool hasSibling(const Entry &entry, const Coverage &coverage, const Context &context)
{
    if (!entry.candidate() || entry.rule->spec.type != FieldType::Code || !entry.rule->unprompted)
        return false;
    const Lattice &lattice = context.lattice;
    const Span first = entry.candidate()->span;
    const QString code = toText(entry.candidate()->key());
    const auto isSettled = [](const Entry &other) {
        return other.addsUp || other.mentions.first().isClearlyCued();
    };
    const auto isMoney = [](const Candidate &other) { return other.marked && other.cost < 1; };

    return std::ranges::any_of(lattice.candidates, [&](const Candidate &other) {
        const Span span = other.span;
        if (other.type != FieldType::Code || other.score < -1.4 || span.first <= first.end
            || !lattice.tokens.is(span.first - 1, {"and"}))
            return false;
        const QString its = toText(other.key());
        const bool listed = span.first == first.end + 1;
        const bool parallel = lattice.tokens[span.end].isWord()
                              && lattice.tokens[span.end].text == lattice.tokens[first.end].text;
        const bool consecutive = code.size() > 2 && its.startsWith(code.chopped(1));
        return its != code && its.size() == code.size() && (listed || parallel || consecutive)
               && !coverage.isTaken(span, isSettled)
               && std::ranges::none_of(overlapping(lattice.candidates, span), isMoney);
    });
}

} // namespace earmark::reading
