#pragma once

#include "core/extract/rules/rules.h"

namespace earmark::reading {

/// In percent. No tax is higher.
constexpr Decimal HighestRate{35};

/// The known amounts and numbers of a sheet or of one row, by FieldId.
struct Figures : QList<std::optional<Decimal>>
{
    using QList::QList;

    int rows = 0; ///< How many went into the totals of the columns.
};

/// What became of one sum.
struct Outcome
{
    enum class Kind {
        Holds,
        Repeats,     ///< It holds, but only because one figure was said twice.
        Plausible,   ///< It implies a round percentage, which wrong figures seldom do.
        Derives,     ///< It gave a figure that was missing.
        Implausible, ///< It implies a figure that cannot be.
        Fails,
    };

    Kind kind = Kind::Holds;
    const Sum *sum = nullptr;
    FieldId field = NoField; ///< The result, or the figure that was derived.
    Decimal expected;        ///< What the sum makes that field.
    QList<FieldId> inputs;   ///< The given figures that it rests on, through any derived ones.

    bool contradicts() const { return kind >= Kind::Implausible; }
    bool confirms() const { return kind <= Kind::Plausible; }
};

/// Tests every sum that can be tested, filling in the figures that follow from the others.
QList<Outcome> settle(const FormRules &rules, const QList<Sum> &sums, Figures &figures);

/// Adds a settled row to the totals of its columns.
void addRow(const TableRule &table, const Figures &row, Figures &totals);

/// The evidence that the outcomes give for a reading, in the units of the search.
double weightOf(const QList<Outcome> &outcomes);

/// Says what is wrong, for an outcome that fails or is implausible.
QString complaint(const FormRules &rules, const Outcome &outcome, const Figures &figures);

/// "450.00 + 90.00 = 540.00"
QString arithmetic(const FormRules &rules, const Outcome &outcome, const Figures &figures);

} // namespace earmark::reading
