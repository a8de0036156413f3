#include "core/review/reviewlog.h"

#include <QSet>

namespace earmark {
namespace {

/// A value outranks a mere choice of passages, and that an undo. Ids settle the rest, alike on
/// every desk.
std::pair<int, QUuid> rankOf(const ReviewEntry &entry)
{
    const Change &change = entry.edit.change;
    if (std::holds_alternative<Withdrawal>(change))
        return {0, entry.id};
    return {std::holds_alternative<SetEvidence>(change) ? 1 : 2, entry.id};
}

/// Corrections to different passages all stand.
SetSpeakers mergeSpeakers(const QList<ReviewEntry> &entries)
{
    SetSpeakers merged;
    for (const ReviewEntry &entry : entries) {
        const auto *said = std::get_if<SetSpeakers>(&entry.edit.change);
        for (const SetSpeakers::Span &span : said ? said->spans : QList<SetSpeakers::Span>()) {
            if (!merged.spans.contains(span))
                merged.spans.append(span);
        }
    }
    return merged;
}

} // namespace

ReviewLog::ReviewLog(const QList<ReviewEntry> &entries)
{
    QSet<QUuid> superseded;
    for (const ReviewEntry &entry : entries)
        superseded.unite({entry.supersedes.begin(), entry.supersedes.end()});
    for (const ReviewEntry &entry : entries) {
        if (!superseded.contains(entry.id))
            m_heads[entry.edit.target].append(entry);
    }
    for (auto &[target, heads] : m_heads)
        std::ranges::sort(heads, {}, rankOf);
}

QList<QUuid> ReviewLog::heads(const FieldPath &target) const
{
    QList<QUuid> ids;
    std::ranges::transform(entriesFor(target), std::back_inserter(ids), &ReviewEntry::id);
    return ids;
}

QList<ReviewEntry> ReviewLog::entriesFor(const FieldPath &target) const
{
    const auto found = m_heads.find(target);
    return found == m_heads.end() ? QList<ReviewEntry>() : found->second;
}

bool ReviewLog::isDisputed(const FieldPath &target) const
{
    const QList<ReviewEntry> entries = entriesFor(target);
    return entries.size() > 1 && std::ranges::any_of(entries, [&](const ReviewEntry &entry) {
               const auto *rival = std::get_if<SetValue>(&entry.edit.change);
               return rival && rival->value != current<SetValue>(target).value_or(*rival).value;
           });
}

Change ReviewLog::current(const FieldPath &target) const
{
    const QList<ReviewEntry> entries = entriesFor(target);
    if (entries.size() > 1 && target == SetSpeakers::target())
        return mergeSpeakers(entries);
    return entries.isEmpty() ? Change() : entries.last().edit.change;
}

std::optional<double> ReviewLog::position(const FieldPath &row) const
{
    if (const auto placed = current<PlaceRow>(row))
        return placed->position;
    bool isNumbered = false;
    const int number = row.row.toInt(&isNumbered);
    return isNumbered ? std::optional<double>(number) : std::nullopt;
}

Sheet ReviewLog::fold(const Form &form, const Sheet &machine, const SheetOf &sheetOf) const
{
    Sheet sheet;
    for (const FieldSpec &field : form.fields)
        sheet.fields[field.key] = foldField({field.key}, machine.fields.value(field.key));
    for (const TableSpec &table : form.tables) {
        const auto kept = current<KeepRows>({table.key});
        const Sheet source = kept ? sheetOf(kept->extraction) : machine;
        sheet.tables[table.key] = foldTable(table, source.tables.value(table.key));
    }
    return sheet;
}

Field ReviewLog::foldField(const FieldPath &path, const Field &machine) const
{
    const auto set = current<SetValue>(path);
    if (!set)
        return machine;

    Field field{set->value, FieldStatus::Confirmed, {}, machine.alternatives, set->evidence};
    const QString author = m_heads.at(path).last().author;
    if (set->value == machine.value) {
        field.reasons = {tr("Confirmed by %1").arg(author)};
    } else {
        field.reasons = {tr("Set by %1").arg(author)};
        if (machine.value)
            field.alternatives.prepend(*machine.value);
        field.alternatives.removeAll(set->value);
    }
    if (isDisputed(path))
        keepRivals(path, field);
    return field;
}

void ReviewLog::keepRivals(const FieldPath &path, Field &field) const
{
    field.status = FieldStatus::Doubtful;
    field.reasons.clear();
    for (const ReviewEntry &entry : entriesFor(path)) {
        const auto *set = std::get_if<SetValue>(&entry.edit.change);
        if (!set)
            continue;
        field.reasons.prepend(set->value ? tr("%1 set %2.").arg(entry.author, toText(*set->value))
                                         : tr("%1 emptied it.").arg(entry.author));
        if (set->value && set->value != field.value) {
            field.alternatives.removeAll(set->value);
            field.alternatives.prepend(*set->value);
        }
    }
    field.reasons = {tr("Changed at two desks at once: %1").arg(field.reasons.join(u' '))};
}

QList<Row> ReviewLog::foldTable(const TableSpec &table, QList<Row> rows) const
{
    for (const auto &[target, heads] : m_heads) {
        const bool isRow = target.key == table.key && !target.row.isEmpty() && !target.isCell();
        if (isRow && !std::ranges::contains(rows, target.row, &Row::id))
            rows.append({target.row});
    }
    const auto positionOf = [&](const Row &row) { return position({table.key, row.id}); };
    rows.removeIf([&](const Row &row) { return !positionOf(row); });
    std::ranges::stable_sort(rows, {}, positionOf);

    for (Row &row : rows) {
        for (const FieldSpec &column : table.columns) {
            Field &cell = row.cells[column.key];
            cell = foldField({table.key, row.id, column.key}, cell);
        }
    }
    return rows;
}

} // namespace earmark
