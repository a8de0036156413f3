#include "core/extract/draft/audit.h"
#include "core/extract/draft/reconcile.h"
#include "core/extract/rules/talk.h"
#include "core/spoken/lexicon.h"
#include "core/spoken/numbers.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Adjustments)
};

constexpr qsizetype Reach = 6;

/// The size of the change that is said at a position: a percentage of the amount, or another.
std::optional<spoken::Reading<Decimal>> changeAt(qsizetype at, Decimal amount,
                                                 const Coverage &coverage, const Lattice &lattice)
{
    const spoken::Tokens &tokens = lattice.tokens;
    for (const auto &rate : spoken::readNumber(tokens, at)) {
        if (rate.cost < 1 && tokens.is(rate.end, {"percent", "per"})
            && isInPercentage(tokens, rate.end)) {
            return {{(amount * rate.value * Decimal(1, 2)).rounded(2),
                     tokens.skip(rate.end + 1, {"cent"})}};
        }
    }
    const Candidate *best = nullptr;
    // A "minus" before it is read as its sign.
    for (const Candidate &other : startingIn(lattice.candidates, {at - 1, at + 1})) {
        if (other.type == FieldType::Money && other.score > (best ? best->score : -1))
            best = &other;
    }
    // A deposit changes what is left to pay, and not the amount.
    if (!best || coverage.isIgnored(best->span))
        return {};
    return {{std::get<Decimal>(best->value).abs(), best->span.end}};
}

void adjust(Entry &entry, const Coverage &coverage, const Lattice &lattice)
{
    const Span said = entry.mentions.last().span;
    const auto isFiller = [&](qsizetype at) {
        return spoken::lexicon().common.contains(lattice.tokens[at].text);
    };
    for (const Marker &marker : startingIn(lattice.markers, {said.end, said.end + Reach})) {
        const QString &word = lattice.tokens[marker.span.first].text;
        const bool lowers = talk().lowering.contains(word);
        if (!marker.is(Cue::Kind::Qualifier) || marker.cue->field != entry.field
            || (!lowers && !talk().raising.contains(word))
            || !std::ranges::all_of(Span{said.end, marker.span.first}.positions(), isFiller))
            continue;
        const Decimal amount = *entry.figure();
        const auto change =
            changeAt(lattice.tokens.skip(marker.span.end, {"a", "on"}), amount, coverage, lattice);
        if (!change || (lowers && change->value >= amount))
            continue;
        entry.value = lowers ? amount - change->value : amount + change->value;
        entry.mended = true;
        entry.doubt(Text::tr("Not said, but worked out from “%1”.")
                        .arg(lattice.textOf({said.first, change->end})),
                    amount);
        return;
    }
}

} // namespace

void applyAdjustments(Draft &draft, const Coverage &coverage, const Context &context)
{
    const QList<Finding> findings = audit(draft, context.rules);
    for (Entry &entry : draft.fields) {
        const auto bearsItOut = [&](const Finding &finding) {
            return finding.kind == Outcome::Kind::Holds && finding.entries.contains(&entry);
        };
        if (entry.figure() && entry.candidate() && std::ranges::none_of(findings, bearsItOut))
            adjust(entry, coverage, context.lattice);
    }
}

} // namespace earmark::reading
