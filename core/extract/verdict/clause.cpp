#include "core/extract/lattice/wording.h"
#include "core/extract/rules/talk.h"
#include "core/extract/verdict/verdict.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

using spoken::Gap;

/// There is no end to the words that can change what a value means: "total weight", "40 pounds
/// short", "the order was dated". So the words against a value must be known to leave it alone.
class Clause
{
    Q_DECLARE_TR_FUNCTIONS(Clause)

public:
    const Entry &entry;
    const Mention &said;
    const Coverage &coverage;
    const Lattice &lattice;
    const FormRules &rules;

    /// Why this mention does not plainly state the field, or nothing if it does.
    QString objection() const
    {
        if (const auto word =
                entry.rule->spec.type == FieldType::Choice ? negation() : strangeWord()) {
            return tr("The words around it may change its meaning: “%1”.")
                .arg(lattice.textOf(said.withCue().united({*word, *word + 1})));
        }
        if (isSupposed())
            return tr("It was asked or supposed, not stated.");
        return {};
    }

private:
    const spoken::Token &token(qsizetype at) const { return lattice.tokens[at]; }

    bool isCode() const { return entry.rule->spec.type == FieldType::Code; }

    bool isAccountedFor(qsizetype at) const
    {
        return !lattice.isClear(at) || coverage.isTaken({at, at + 1});
    }

    /// The "each" of "total 300 each" and the "order" of "total on the order" are cues that found
    /// no value of their own, unless it is this amount.
    bool isStrayCue(qsizetype at) const
    {
        const auto leadsHere = [&](const Marker &marker) {
            if (!marker.is(Cue::Kind::Prompt) || !marker.isPlainCue())
                return false;
            const FieldRule &its = rules.fields[marker.cue->field];
            return marker.cue->side == Cue::Side::After
                       ? its.isColumn && marker.span.first == said.span.end
                       : !its.isColumn && !its.isFigure() && !its.unprompted
                             && at < said.span.first;
        };
        return entry.rule->spec.type == FieldType::Money
               && std::ranges::any_of(overlapping(lattice.markers, {at, at + 1}), leadsHere);
    }

    /// Of the ordinary words, only some shift a value. Any other word may, unless it is known.
    bool isStrange(qsizetype at) const
    {
        const QString &text = token(at).text;
        if (!token(at).isWord() || isAccountedFor(at))
            return false;
        if (isStrayCue(at))
            return true;
        if (talk().shifters.contains(text))
            return !lattice.hasPlainCue({at, at + 1}) && !isInPercentage(lattice.tokens, at);
        const auto isKnown = [](const Marker &marker) {
            return !marker.is(Cue::Kind::Qualifier) && !marker.is(Cue::Kind::Typical);
        };
        // Any talk may surround a code: it is still the only thing that it could be.
        return !isCode() && isContent(lattice, at) && !token(at).isLetter()
               && !talk().vague.contains(text) && !talk().neutral.contains(text)
               && std::ranges::none_of(overlapping(lattice.markers, {at, at + 1}), isKnown);
    }

    /// The nearest word that is no mere link, going out from an edge within the clause.
    std::optional<qsizetype> neighbour(qsizetype edge, qsizetype step) const
    {
        for (; token(edge).gap < Gap::Comma; edge += step) {
            const qsizetype at = step > 0 ? edge : edge - 1;
            if (lattice.tokens.is(at, {"and", "so", "then", "for"}))
                break;
            if (!talk().links.contains(token(at).text))
                return at;
        }
        return {};
    }

    std::optional<qsizetype> strangeWord() const
    {
        const Span whole = said.withCue();
        if (entry.rule->isWording())
            return strangeWordAtName();
        for (const qsizetype at : whole.positions()) {
            if (!said.span.contains({at, at + 1}) && !said.cue->span.contains({at, at + 1})
                && isStrange(at))
                return at;
        }
        // Verbs of every kind lead up to "invoice" and to "due".
        const bool leadMatters = !isCode() && entry.rule->lean == spoken::Lean::Past;
        if (const auto before = neighbour(whole.first, -1);
            leadMatters && before && isStrange(*before))
            return before;
        const qsizetype after =
            lattice.tokens.is(whole.end + 1, {"something"}) ? whole.end + 1 : whole.end;
        if (lattice.tokens.gapCost(whole.end - 1, after + 1) == 0 && isStrange(after))
            return after;
        return {};
    }

    /// Among the words that lead up to the value, within its clause.
    std::optional<qsizetype> negation() const
    {
        constexpr qsizetype Reach = 5;
        const qsizetype first = said.span.first;
        for (qsizetype at = first - 1; at >= first - Reach && token(at + 1).gap < Gap::Comma;
             --at) {
            if (!coverage.isTaken({at, at + 1}) && isNegation(token(at).text))
                return at;
        }
        return {};
    }

    /// A listed name may be only part of another firm's, or the firm that this is not from.
    std::optional<qsizetype> strangeWordAtName() const
    {
        const Span name = said.span;
        if (const qsizetype before = said.withCue().first - 1;
            lattice.endsAt(before + 1, Cue::Kind::Denial) && token(before + 1).gap < Gap::Comma)
            return before;
        const auto isInName = [&](qsizetype at) {
            return token(at).capitalised && token(at).gap != Gap::Stop && isContent(lattice, at)
                   && !talk().neutral.contains(token(at).text) && !isAccountedFor(at);
        };
        if (token(name.first).gap < Gap::Comma && isInName(name.first - 1) && !lattice.isHeard())
            return name.first - 1;
        if (token(name.end).gap < Gap::Comma && talk().trades.contains(token(name.end).text)
            && isInName(name.end))
            return name.end;
        return {};
    }

    bool isSupposed() const
    {
        if (entry.rule->isWording())
            return false;
        const Span sentence = lattice.sentenceOf(said.withCue());
        const auto supposes = [&](qsizetype at) {
            // "If you could pay by Friday" is only polite.
            const bool polite = lattice.tokens.is(at + 2, {"could", "can", "would", "'d"});
            return talk().suppositions.contains(token(at).text) && !polite;
        };
        const Span near{std::max(sentence.first, said.withCue().first - 6),
                        std::min(sentence.end, said.withCue().end + 2)};
        return std::ranges::any_of(near.positions(), supposes)
               || (lattice.tokens.is(sentence.first, {"is", "was", "isn't", "wasn't"})
                   && lattice.words[token(sentence.end - 1).word].text.endsWith(u'?'));
    }
};

} // namespace

void weighClause(Entry &entry, const Coverage &coverage, const Context &context)
{
    // Counts, measures and wording come among the words for what they describe.
    const FieldRule &rule = *entry.rule;
    const bool standsAlone = rule.listed || rule.hidden || rule.spec.type == FieldType::Money
                             || rule.spec.type == FieldType::Date
                             || rule.spec.type == FieldType::Code
                             || rule.spec.type == FieldType::Choice;
    if (entry.addsUp || rule.isColumn || !standsAlone)
        return;
    QStringList objections;
    for (const Mention &said : std::as_const(entry.mentions))
        objections += Clause{entry, said, coverage, context.lattice, context.rules}.objection();
    if (!objections.contains(QString()))
        entry.doubt(objections.first());
}

} // namespace earmark::reading
