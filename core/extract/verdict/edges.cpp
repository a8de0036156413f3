#include "core/extract/verdict/verdict.h"
#include "core/spoken/lexicon.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

using spoken::lexicon;

class Edges
{
    Q_DECLARE_TR_FUNCTIONS(Edges)

public:
    const Entry &entry;
    const Coverage &coverage;
    const Lattice &lattice;

    bool isRagged(const Mention &mention) const
    {
        const Span span = mention.span;
        if (mention.candidate->onlyFor != NoField)
            return false;
        if (type() == FieldType::Money && isCutShort(*mention.candidate))
            return true;
        // The first listen's words say nothing about the edges of what only the second heard.
        return mention.candidate->heard != Heard::OnlySecond
               && (hasStrayBefore(span.first) || hasStrayAfter(span.end));
    }

private:
    FieldType type() const { return entry.rule->spec.type; }

    /// The words read better as a longer amount, and no clear value accounts for the rest.
    bool isCutShort(const Candidate &candidate) const
    {
        const auto isClear = [this](const Entry &other) {
            const Mention &said = other.mentions.first();
            return &other != &entry && !other.rule->hidden
                   && (said.isClearlyCued() || said.candidate->score > -0.8);
        };
        const auto isBetter = [&](const Candidate &longer) {
            return longer.type == candidate.type && longer.span.contains(candidate.span)
                   && longer.span != candidate.span && longer.value != candidate.value
                   && longer.score > candidate.score + (lattice.isHeard() ? -0.8 : 0.5)
                   && !coverage.isTaken(longer.span, isClear);
        };
        return !entry.rule->isColumn
               && std::ranges::any_of(overlapping(lattice.candidates, candidate.span), isBetter);
    }

    bool isUnexplained(qsizetype at) const
    {
        const Span span{at, at + 1};
        const auto isStrong = [](const Marker &marker) { return !marker.cue->weak; };
        return !coverage.isTaken(span) && !coverage.isIgnored(span)
               && !lattice.disputed.contains(at)
               && std::ranges::none_of(overlapping(lattice.markers, span), isStrong);
    }

    bool couldBePiece(qsizetype at) const
    {
        const spoken::Token &token = lattice.tokens[at];
        const bool spelling = (token.isLetter() && !lattice.tokens.is(at, {"a", "i"}))
                              || lexicon().separators.contains(token.text);
        return lattice.tokens.isNumeric(at) || lexicon().repeats.contains(token.text)
               || (type() == FieldType::Code && spelling);
    }

    bool hasStrayBefore(qsizetype first) const
    {
        const spoken::Token &token = lattice.tokens[first];
        const bool homophone =
            type() == FieldType::Code && lattice.isHeard()
            && lexicon().misheardNumbers.contains(lattice.tokens[first - 1].text);
        return token.gapCost <= 0.5
               && (couldBePiece(first - 1) || homophone || token.gap == spoken::Gap::Joined)
               && isUnexplained(first - 1);
    }

    bool hasStrayAfter(qsizetype end) const
    {
        const spoken::Token &token = lattice.tokens[end];
        const qsizetype next = type() == FieldType::Money ? lattice.tokens.skip(end, {"and"}) : end;
        const bool joined = token.gap == spoken::Gap::Joined && token.text != u"'s";
        return token.gapCost <= 0.5 && (couldBePiece(next) || joined) && isUnexplained(next);
    }
};

} // namespace

void weighEdges(Entry &entry, const Coverage &coverage, const Context &context)
{
    const Edges edges{entry, coverage, context.lattice};
    if (entry.rule->isWording()
        || !std::ranges::all_of(entry.mentions, std::bind_front(&Edges::isRagged, edges)))
        return;
    const Span span = entry.mentions.first().span;
    const Span around{std::max<qsizetype>(0, span.first - 1),
                      std::min(context.lattice.tokens.size(), span.end + 1)};
    entry.ragged = true;
    entry.doubt(Edges::tr("Part of it may be missing: “%1”.").arg(context.lattice.textOf(around)));
}

} // namespace earmark::reading
