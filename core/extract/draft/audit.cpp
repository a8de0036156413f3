#include "core/extract/draft/audit.h"

namespace earmark::reading {
namespace {

/// What a column's total rests on.
QList<Entry *> cellsBehind(FieldId column, Draft &draft, const QList<Finding> &findings)
{
    QList<Entry *> cells;
    for (DraftRow &row : draft.rows) {
        Entry *cell = &row.cells[column];
        if (cell->value)
            cells += cell;
        else if (const auto source = std::ranges::find(findings, cell, &Finding::subject);
                 source != findings.end())
            cells += source->entries;
    }
    return cells;
}

} // namespace

QList<Finding> audit(Draft &draft, const FormRules &rules)
{
    QList<Finding> findings;
    const auto settleOn = [&](Entries &entries, const QList<Sum> &sums, Figures figures) {
        for (const Entry &entry : entries) {
            if (entry.figure())
                figures[entry.field] = entry.figure();
        }
        for (const Outcome &outcome : settle(rules, sums, figures)) {
            Finding finding{outcome, figures, &entries[outcome.field]};
            for (const FieldId input : outcome.inputs)
                finding.entries += entries[input].value ? QList{&entries[input]}
                                                        : cellsBehind(input, draft, findings);
            findings += finding;
        }
        return figures;
    };

    const Figures none(rules.fields.size());
    Figures totals = none;
    for (DraftRow &row : draft.rows)
        addRow(*row.table, settleOn(row.cells, row.table->sums, none), totals);
    settleOn(draft.fields, rules.sums, totals);
    return findings;
}

} // namespace earmark::reading
