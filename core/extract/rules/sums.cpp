#include "core/extract/rules/sums.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Sums)
};

constexpr Decimal Hundred{100};

Decimal compute(const Sum &sum, const Figures &figures)
{
    if (sum.kind == Sum::Kind::Add) {
        return std::ranges::fold_left(
            sum.terms, Decimal(), [&](Decimal total, FieldId id) { return total + *figures[id]; });
    }
    const Decimal product = *figures[sum.terms[0]] * *figures[sum.terms[1]];
    return (sum.kind == Sum::Kind::Percent ? product * Decimal(1, 2) : product).rounded(2);
}

/// Products are rounded by whoever wrote them, and a credit's sign may be on either factor.
bool agrees(const Sum &sum, Decimal expected, Decimal given)
{
    if (sum.kind == Sum::Kind::Add)
        return expected == given;
    const Decimal slack(sum.kind == Sum::Kind::Percent || given.abs() >= Decimal(1) ? 2 : 0, 2);
    return (expected.abs() - given.abs()).abs() <= slack;
}

std::optional<Decimal> solveForTerm(const Sum &sum, Figures figures, FieldId term)
{
    const Decimal result = *figures[sum.results[0]];
    if (sum.kind == Sum::Kind::Add) {
        figures[term] = Decimal();
        return result - compute(sum, figures);
    }
    const Decimal other = *figures[sum.terms[sum.terms[0] == term ? 1 : 0]];
    return (sum.kind == Sum::Kind::Percent ? result * Hundred : result).dividedBy(other, 2);
}

class Settler
{
public:
    Settler(const FormRules &rules, Figures &figures)
        : m_rules(rules)
        , m_figures(figures)
    {
    }

    QList<Outcome> settle(const QList<Sum> &sums)
    {
        // Testing comes first, so that nothing is derived that could have been checked.
        const auto settleOne = [&](auto attempt) {
            return std::ranges::any_of(sums, [&](const Sum &sum) {
                return !std::ranges::contains(m_outcomes, &sum, &Outcome::sum)
                       && (this->*attempt)(sum);
            });
        };
        while (settleOne(&Settler::test) || settleOne(&Settler::derive)) {
        }
        return m_outcomes;
    }

private:
    bool isKnown(FieldId id) const { return m_figures[id].has_value(); }

    void record(Outcome::Kind kind, const Sum &sum, FieldId field, Decimal expected, FieldId result)
    {
        Outcome outcome{kind, &sum, field, expected};
        for (const FieldId id : sum.terms + QList{result}) {
            const auto source = std::ranges::find_if(m_outcomes, [id](const Outcome &earlier) {
                return earlier.kind == Outcome::Kind::Derives && earlier.field == id;
            });
            if (source != m_outcomes.end())
                outcome.inputs += source->inputs;
            else if (isKnown(id))
                outcome.inputs += id;
        }
        m_outcomes += outcome;
    }

    bool test(const Sum &sum)
    {
        if (!std::ranges::all_of(sum.terms, [this](FieldId id) { return isKnown(id); }))
            return false;
        const Decimal expected = compute(sum, m_figures);
        for (const FieldId result : sum.results) {
            if (!isKnown(result) || !agrees(sum, expected, *m_figures[result]))
                continue;
            const bool trivial = std::ranges::any_of(sum.terms, [&](FieldId id) {
                return *m_figures[id] == expected && (sum.terms.size() > 1 || m_figures.rows < 2);
            });
            record(trivial ? Outcome::Kind::Repeats : Outcome::Kind::Holds, sum, result, expected,
                   result);
            return true;
        }
        if (isKnown(sum.results[0]))
            record(Outcome::Kind::Fails, sum, sum.results[0], expected, sum.results[0]);
        return isKnown(sum.results[0]);
    }

    bool derive(const Sum &sum)
    {
        const FieldId result = sum.results[0];
        QList<FieldId> unknown = sum.terms + QList{result};
        unknown.removeIf([this](FieldId id) { return isKnown(id); });
        if (unknown.size() != 1 || (unknown[0] != result && m_rules.fields[unknown[0]].isColumn))
            return false;

        const FieldId field = unknown[0];
        const auto value =
            field == result ? compute(sum, m_figures) : solveForTerm(sum, m_figures, field);
        if (!value)
            return false;
        const Outcome::Kind kind =
            field == result ? Outcome::Kind::Derives : judgeTerm(sum, field, *value);
        record(kind, sum, field, *value, result);
        if (kind == Outcome::Kind::Derives)
            m_figures[field] = value;
        return true;
    }

    Outcome::Kind judgeTerm(const Sum &sum, FieldId term, Decimal value) const
    {
        using enum Outcome::Kind;
        const Decimal result = *m_figures[sum.results[0]];
        if (sum.kind == Sum::Kind::Add && value == Decimal())
            return term == sum.terms[0] ? Implausible : Repeats;
        if (value * result < Decimal() && sum.kind == Sum::Kind::Add)
            return Implausible;
        if (sum.kind != Sum::Kind::Percent || term != sum.terms[1])
            return Derives;
        if (value.abs() > HighestRate)
            return Implausible;

        // Only low rates come in quarters. With small amounts, any figure fits some quarter.
        const bool fine = result.abs() >= Decimal(10);
        const Decimal step = fine && value < Decimal(10)   ? Decimal(25, 2)
                             : fine && value < Decimal(18) ? Decimal(5, 1)
                                                           : Decimal(1);
        Figures rounded = m_figures;
        rounded[term] = *value.dividedBy(step, 0) * step;
        const bool round = value >= Decimal(4) && compute(sum, rounded) == result;
        return round ? Plausible : Derives;
    }

    const FormRules &m_rules;
    Figures &m_figures;
    QList<Outcome> m_outcomes;
};

} // namespace

QList<Outcome> settle(const FormRules &rules, const QList<Sum> &sums, Figures &figures)
{
    return Settler(rules, figures).settle(sums);
}

void addRow(const TableRule &table, const Figures &row, Figures &totals)
{
    ++totals.rows;
    for (const FieldId column : table.columns) {
        if (row[column])
            totals[column] = totals[column].value_or(Decimal()) + *row[column];
    }
}

double weightOf(const QList<Outcome> &outcomes)
{
    // In the order of Outcome::Kind.
    constexpr std::array Weights{4.0, 1.5, 1.5, 0.0, -2.5, -1.5};
    return std::ranges::fold_left(outcomes, 0.0, [&](double total, const Outcome &outcome) {
        return total + Weights.at(std::size_t(outcome.kind));
    });
}

QString complaint(const FormRules &rules, const Outcome &outcome, const Figures &figures)
{
    const FieldRule &rule = rules.fields[outcome.field];
    const QString working = arithmetic(rules, outcome, figures);
    if (outcome.kind == Outcome::Kind::Fails)
        return Text::tr("%1 is %2, but %3.")
            .arg(rule.spec.label, rule.written(*figures[outcome.field]), working);
    return Text::tr("The amounts fit together only if %1.").arg(working);
}

QString arithmetic(const FormRules &rules, const Outcome &outcome, const Figures &figures)
{
    const Sum &sum = *outcome.sum;
    QStringList terms;
    for (const FieldId id : sum.terms)
        terms += rules.fields[id].written(figures[id].value_or(outcome.expected));
    const FieldId result = sum.results[0];
    const QString makes = rules.fields[result].written(
        sum.terms.contains(outcome.field) ? *figures[result] : outcome.expected);

    if (sum.kind == Sum::Kind::Percent)
        return Text::tr("%1% of %2 = %3").arg(terms[1], terms[0], makes);
    if (terms.size() == 1 && rules.fields[sum.terms[0]].isColumn)
        return Text::tr("the rows add up to %1").arg(makes);
    return terms.join(sum.kind == Sum::Kind::Add ? u" + " : u" × ") + u" = " + makes;
}

} // namespace earmark::reading
