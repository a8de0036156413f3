#include "core/extract/draft/audit.h"
#include "core/extract/draft/reconcile.h"
#include "core/extract/lattice/resemblance.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Mending)
};

constexpr double MaxCost = 3;
constexpr double CostPerSlip = 0.8;
/// What a reading gains when one sum goes from failing to holding.
constexpr double UsualBenefit = 5.5;

struct Mend
{
    Entry *entry = nullptr;
    Decimal value;
    const Finding *failure = nullptr;
    double cost = 0;
};

/// How much it takes to believe that a figure was misheard.
double firmnessOf(const Entry &entry)
{
    if (entry.ragged)
        return 0;
    if (entry.mentions.size() > 1 || entry.candidate()->heard == Heard::Twice)
        return MaxCost + 1;
    return entry.candidate()->heard == Heard::Once ? 1 : 0;
}

double weightOf(const QList<Finding> &findings)
{
    return reading::weightOf({findings.begin(), findings.end()});
}

QList<Finding> auditWith(Entry &entry, const std::optional<Value> &value, Draft &draft,
                         const FormRules &rules)
{
    const std::optional<Value> heard = std::exchange(entry.value, value);
    const QList<Finding> findings = audit(draft, rules);
    entry.value = heard;
    return findings;
}

/// What the entry might have to be for a failing sum to hold.
QList<Decimal> impliedValues(Entry &entry, const Finding &failure, Draft &draft,
                             const FormRules &rules)
{
    const Decimal heard = *entry.figure();
    const Decimal miss = *failure.figures[failure.field] - failure.expected;
    QList<Decimal> values{heard + miss, heard - miss};
    for (const Finding &finding : auditWith(entry, {}, draft, rules)) {
        if (finding.subject == &entry && finding.kind == Outcome::Kind::Derives)
            values += finding.expected;
    }
    values.removeIf([&](Decimal value) { return value * heard <= Decimal(); });
    return values;
}

QList<Mend> possibleMends(const Finding &failure, double weightBefore, Draft &draft,
                          const FormRules &rules)
{
    QList<Mend> mends;
    for (Entry *entry : failure.entries) {
        for (const Decimal value : impliedValues(*entry, failure, draft, rules)) {
            const double benefit = weightOf(auditWith(*entry, value, draft, rules)) - weightBefore;
            const double cost = firmnessOf(*entry)
                                + CostPerSlip * std::min(slipsBetween(*entry->value, value), 3)
                                + 0.6 * (UsualBenefit - benefit);
            if (benefit > 2 && cost < MaxCost)
                mends += {entry, value, &failure, cost};
        }
    }
    return mends;
}

void apply(const Mend &mend, Draft &draft, const FormRules &rules)
{
    Entry &entry = *mend.entry;
    const Value heard = std::exchange(*entry.value, mend.value);
    entry.mended = true;

    const QList<Finding> findings = audit(draft, rules);
    const auto sum = std::ranges::find_if(findings, [&](const Finding &finding) {
        return finding.confirms() && finding.entries.contains(&entry);
    });
    const Finding &shown = sum != findings.end() ? *sum : *mend.failure;
    const QString working = arithmetic(rules, shown, shown.figures);
    entry.doubt(Text::tr("Heard %1, but %2.").arg(entry.rule->written(heard), working), heard);
    // The paper itself may be wrong.
    if (Entry *result = mend.failure->subject;
        result != &entry && mend.failure->sum->terms.size() > 1)
        result->doubt(Text::tr("It adds up only if another figure was misheard: %1.").arg(working));
}

} // namespace

void mend(Draft &draft, const FormRules &rules)
{
    // Each trial audits every row, and nobody dictates this many.
    constexpr std::size_t MaxRows = 60;
    while (draft.rows.size() <= MaxRows) {
        const QList<Finding> findings = audit(draft, rules);
        QList<Mend> mends;
        for (const Finding &finding : findings) {
            if (finding.kind == Outcome::Kind::Fails
                && std::ranges::none_of(finding.entries, &Entry::mended))
                mends += possibleMends(finding, weightOf(findings), draft, rules);
        }
        if (mends.isEmpty())
            return;
        apply(std::ranges::min(mends, {}, &Mend::cost), draft, rules);
    }
}

} // namespace earmark::reading
