#include "core/extract/search/rows.h"

namespace earmark::reading {
namespace {

constexpr qsizetype MaxGap = 4;
constexpr double MaxGapCost = 1.4;
constexpr double LeastCellScore = -3.6;
constexpr qsizetype KeptAtEachToken = 10;

class RowFinder
{
public:
    RowFinder(const Lattice &lattice, const FormRules &rules, const QList<Mention> &mentions)
        : m_lattice(lattice)
        , m_rules(rules)
        , m_cells(rules.fields.size())
    {
        for (const Mention &mention : mentions) {
            if (mention.field != NoField && rules.fields[mention.field].isColumn
                && mention.candidate->score > LeastCellScore)
                m_cells[mention.field] += mention;
        }
    }

    /// The best rows whose first value starts here.
    QList<RowMention> rowsAt(qsizetype at)
    {
        for (const TableRule &table : m_rules.tables) {
            double rarity = 0;
            for (const RowOrder &order : table.orders) {
                extend({.table = &table, .span = {at, at}, .gain = -rarity}, order.cells);
                rarity += 0.04;
            }
        }
        std::ranges::stable_sort(m_found, std::greater(), &RowMention::gain);
        QList<RowMention> kept;
        for (const RowMention &row : std::exchange(m_found, {})) {
            const auto same = [&](const RowMention &other) {
                return other.span.end == row.span.end && other.figures == row.figures;
            };
            if (kept.size() < KeptAtEachToken && std::ranges::none_of(kept, same))
                kept += row;
        }
        return kept;
    }

private:
    using Cells = std::span<const RowOrder::Cell>;

    void extend(const RowMention &row, Cells rest)
    {
        if (rest.empty()) {
            if (row.cells.size() > 1 || (row.cells.size() == 1 && row.table->columns.size() == 1))
                finish(row);
            return;
        }
        if (rest.front().optional)
            extend(row, rest.subspan(1));

        const bool opens = row.cells.isEmpty();
        const qsizetype at = row.span.end;
        for (const Mention &cell :
             startingIn(m_cells[rest.front().column], {at, at + (opens ? 1 : MaxGap + 2)})) {
            const double cost = opens ? 0 : costOfJoining(at, cell);
            if (cost > MaxGapCost)
                continue;
            RowMention longer = row;
            longer.cells += cell;
            longer.span.end = cell.withCue().end;
            longer.gain += cell.gain - cost;
            extend(longer, rest.subspan(1));
            extendCorrected(longer, rest.subspan(1));
        }
    }

    /// "Ninety five, no wait, eighty five."
    void extendCorrected(const RowMention &row, Cells rest)
    {
        const FieldId column = row.cells.last().field;
        for (const Marker &marker :
             startingIn(m_lattice.markers, {row.span.end, row.span.end + 3})) {
            if (!marker.is(Cue::Kind::Correction) || !m_rules.fields[column].isFigure())
                continue;
            for (const Mention &cell :
                 startingIn(m_cells[column], {marker.span.end, marker.span.end + 3})) {
                RowMention corrected = row;
                corrected.cells.last() = cell;
                corrected.span.end = cell.withCue().end;
                corrected.gain += cell.gain + 1
                                  - costOfGap(m_lattice, {row.span.end, marker.span.first})
                                  - costOfGap(m_lattice, {marker.span.end, cell.span.first});
                extend(corrected, rest);
            }
        }
    }

    double costOfJoining(qsizetype end, const Mention &next) const
    {
        const Span gap{end, next.withCue().first};
        if (gap.size() < 0 || gap.size() > MaxGap)
            return MaxGapCost + 1;
        const bool leavesTheRow =
            std::ranges::any_of(startingIn(m_lattice.markers, gap), [&](const Marker &marker) {
                const FieldId field = marker.cue->field;
                return marker.isPlainCue() && field != NoField && !m_rules.fields[field].isColumn;
            });
        return costOfGap(m_lattice, gap) + (leavesTheRow ? 1 : 0)
               + (m_lattice.isHeard() ? 0.2 : 0.6)
                     * double(m_lattice.stopsBetween(gap.first, gap.end));
    }

    bool isNegative(const RowMention &row, FieldId column) const
    {
        return std::ranges::any_of(
            startingIn(m_lattice.markers, {row.span.first - 3, row.span.end + 1}),
            [&](const Marker &marker) {
                return marker.is(Cue::Kind::Minus) && marker.cue->field == column
                       && m_lattice.stopsBetween(marker.span.end, row.span.first) == 0
                       && (marker.span.first < row.span.end || marker.cue->side == Cue::Side::After)
                       && (marker.span.first >= row.span.first
                           || marker.cue->side == Cue::Side::Before);
            });
    }

    void finish(RowMention row)
    {
        row.figures.resize(m_rules.fields.size());
        for (const Mention &cell : std::as_const(row.cells)) {
            if (const auto *figure = std::get_if<Decimal>(&cell.candidate->value))
                row.figures[cell.field] = *figure;
        }
        row.gain += weightOf(settle(m_rules, row.table->sums, row.figures));
        for (const FieldId column : row.table->columns) {
            if (row.figures[column] && isNegative(row, column))
                row.figures[column] = -row.figures[column]->abs();
        }
        row.isExtra =
            std::ranges::any_of(startingIn(m_lattice.markers, row.span), [](const Marker &marker) {
                return marker.is(Cue::Kind::Typical) || marker.is(Cue::Kind::Minus);
            });
        m_found += row;
    }

    const Lattice &m_lattice;
    const FormRules &m_rules;
    QList<QList<Mention>> m_cells; ///< By column.
    QList<RowMention> m_found;
};

} // namespace

QList<RowMention> findRows(const Lattice &lattice, const FormRules &rules,
                           const QList<Mention> &mentions)
{
    RowFinder finder(lattice, rules, mentions);
    QList<RowMention> rows;
    for (qsizetype at = 0; at < lattice.tokens.size(); ++at)
        rows += finder.rowsAt(at);
    return rows;
}

} // namespace earmark::reading
