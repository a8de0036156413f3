#include "core/extract/draft/reconcile.h"

#include "core/extract/draft/audit.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

using enum Outcome::Kind;

/// Among enough bare numbers and pieces of numbers, some add up by chance. Far more of them make
/// a round rate or occur twice, so these count only where nothing else is amiss.
bool isTelling(const Finding &finding, const QList<Finding> &findings)
{
    const auto isSuspect = [&](const Entry *entry) {
        const Candidate &candidate = *entry->candidate();
        const auto failsElsewhere = [&](const Finding &other) {
            return other.contradicts() && other.entries.contains(entry);
        };
        return (candidate.cost >= 1 && candidate.heard != Heard::Twice)
               || (entry->rule->isColumn && std::ranges::any_of(findings, failsElsewhere));
    };
    const auto isDamaged = [&](const Entry *entry) {
        return entry->mended || entry->ragged || (finding.kind != Holds && isSuspect(entry));
    };
    const auto isSurelyAFigure = [](const Entry *entry) {
        return entry->candidate()->marked || entry->mentions.first().support > 1;
    };
    return std::ranges::none_of(finding.entries, isDamaged)
           && std::ranges::any_of(finding.entries, isSurelyAFigure);
}

bool lacksCue(const Entry *entry)
{
    return !entry->rule->isColumn && entry->candidate()->onlyFor == NoField
           && std::ranges::none_of(entry->mentions + entry->withdrawn, &Mention::cue);
}

bool derivesATerm(const Finding &finding)
{
    return finding.kind == Derives && finding.sum->terms.contains(finding.field);
}

class Reconciler
{
    Q_DECLARE_TR_FUNCTIONS(Reconciler)

public:
    Reconciler(Draft &draft, const Context &context)
        : m_draft(draft)
        , m_rules(context.rules)
        , m_heard(context.lattice.isHeard())
        , m_findings(audit(draft, m_rules))
    {
    }

    void run()
    {
        for (const Finding &finding : m_findings) {
            if (finding.confirms() && isTelling(finding, m_findings))
                confirm(finding);
        }
        for (const Finding &finding : m_findings) {
            if (finding.contradicts())
                report(finding);
            else if (finding.kind == Derives && isSafeToDerive(finding))
                derive(finding);
        }
        for (const Sum &sum : m_rules.sums) {
            if (sum.kind == Sum::Kind::Percent)
                weighShare(m_draft.fields[sum.results[0]]);
        }
    }

private:
    QString workingOf(const Finding &finding) const
    {
        return arithmetic(m_rules, finding, finding.figures);
    }
    std::span<const Finding> after(const Finding &finding) const
    {
        return {&finding + 1, m_findings.constData() + m_findings.size()};
    }

    void confirm(const Finding &finding) const
    {
        // A sum shows what an amount is only when all its other amounts are known for what they
        // are. A deposit and a balance also add up to the total, and often at a round rate.
        const bool namesThem =
            finding.kind != Plausible && std::ranges::count_if(finding.entries, lacksCue) < 2;
        for (Entry *entry : finding.entries) {
            if (!namesThem && lacksCue(entry))
                continue;
            if (finding.kind == Repeats) {
                entry->recurs = entry->figure() != Decimal();
            } else {
                entry->addsUp = true;
                entry->grounds += tr("The sum works out: %1.").arg(workingOf(finding));
            }
        }
    }

    void report(const Finding &failure) const
    {
        const QString reason = complaint(m_rules, failure, failure.figures);
        if (failure.kind == Fails)
            failure.subject->alternatives += failure.expected;
        for (Entry *entry : failure.entries) {
            if (!entry->addsUp || failure.kind == Implausible)
                entry->doubt(reason);
        }

        // Unless a recogniser lost a piece, the paper is wrong, and so is all that builds on it.
        const auto isSure = [](const Entry *entry) {
            return entry->addsUp || entry->candidate()->heard == Heard::Twice;
        };
        if (m_heard && !std::ranges::all_of(failure.entries, isSure))
            return;
        failure.subject->doubt(reason);
        for (const Finding &later : after(failure)) {
            if (!later.confirms() || !later.entries.contains(failure.subject))
                continue;
            for (Entry *entry : later.entries) {
                if (entry->rule->spec.required
                    || (entry == later.subject && later.sum->kind == Sum::Kind::Add))
                    entry->doubt(reason);
            }
        }
    }

    /// Rows may be incomplete, so their total is not taken when it leaves an unexplained rest, and
    /// nor is that rest.
    bool isSafeToDerive(const Finding &finding) const
    {
        if (finding.subject->rule->isColumn)
            return true;
        const auto contradicts = [&](const Finding &other) {
            return other.contradicts()
                   && std::ranges::find_first_of(other.entries, finding.entries)
                          != other.entries.end();
        };
        const auto findsARest = [&](const Finding &later) {
            return derivesATerm(later) && later.sum->kind == Sum::Kind::Add
                   && later.sum->terms.contains(finding.field);
        };
        const auto isSaid = [&](FieldId term) {
            return term == finding.field || m_draft.fields[term].candidate();
        };
        return std::ranges::none_of(m_findings, contradicts)
               && std::ranges::none_of(after(finding), findsARest)
               && (!derivesATerm(finding) || std::ranges::all_of(finding.sum->terms, isSaid));
    }

    void derive(const Finding &finding)
    {
        Entry &entry = *finding.subject;
        entry.value = finding.expected;
        entry.sources = {finding.entries.begin(), finding.entries.end()};
        entry.grounds += tr("Not said, but worked out: %1.").arg(workingOf(finding));

        for (const FieldId other : finding.sum->results.mid(1)) {
            if (Entry &needed = m_draft.fields[other];
                needed.rule->spec.required && !finding.figures[other]) {
                needed.value = entry.value;
                needed.sources = entry.sources;
                needed.doubt(
                    tr("Not said. If nothing is to be added, %1.").arg(workingOf(finding)));
            }
        }
    }

    /// A share such as tax nearly always fits a sum or a round rate, unless it was misheard, or
    /// a bare number is the rate itself.
    void weighShare(Entry &share) const
    {
        const bool mayBeRate = share.candidate() && !share.candidate()->marked
                               && share.figure() <= std::optional(HighestRate);
        if (!m_heard && !mayBeRate)
            return;
        const bool fits =
            share.addsUp
            || (!share.sources.isEmpty() && std::ranges::all_of(share.sources, &Entry::addsUp));
        if (!fits && share.figure().value_or(Decimal()) != Decimal() && share.doubts.isEmpty())
            share.doubt(tr("No sum or usual rate bears it out."));
    }

    Draft &m_draft;
    const FormRules &m_rules;
    bool m_heard;
    const QList<Finding> m_findings;
};

} // namespace

void reconcile(Draft &draft, const Context &context)
{
    Reconciler(draft, context).run();
}

} // namespace earmark::reading
