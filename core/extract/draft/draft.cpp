#include "core/extract/draft/draft.h"

#include "core/model/doubt.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

constexpr qsizetype MaxEvidence = 4;
constexpr qsizetype Breath = 8; // In tokens.

Entries emptyEntries(const FormRules &rules)
{
    Entries entries;
    for (const FieldId field : rules.fieldIds())
        entries.emplace_back(field, &rules.fields[field]);
    return entries;
}

void state(Entry &entry, const Statement &statement)
{
    const Value &value = statement.mention.candidate->value;
    switch (statement.role) {
    case Role::Corrects:
        entry.withdrawn += std::exchange(entry.mentions, {});
        [[fallthrough]];
    case Role::States:
        entry.value = value;
        break;
    case Role::AddsTo:
        entry.value = *entry.figure() + std::get<Decimal>(value);
        break;
    case Role::Repeats:
        break;
    }
    entry.mentions += statement.mention;
}

/// The rows must add up to their total, so it takes in one that was said after it. Where no rows
/// came before, the amount that was said becomes one.
void addLateRow(Draft &draft, const RowMention &row, const FormRules &rules)
{
    Entry &total = draft.fields[row.addsTo];
    const FieldId column = rules.sumOfRows(*row.table)->terms[0];
    if (draft.rows.empty())
        state(draft.rows.emplace_back(row.table, emptyEntries(rules)).cells[column],
              {total.mentions.first()});
    const Value &said = total.candidate()->value;
    total.value = *total.figure() + *row.figures[column];
    total.doubt(
        QCoreApplication::translate("Draft", "Said as %1, to which the later rows were added.")
            .arg(total.rule->written(said)),
        said);
}

QList<Mention> mentionsBehind(const Entry &entry)
{
    QList<Mention> mentions = entry.mentions + entry.withdrawn;
    for (const Entry *source : entry.sources)
        mentions += mentionsBehind(*source);
    return mentions;
}

/// What a value was worked out from is heard in one go, where it was said in one breath.
QList<Span> spansBehind(const Entry &entry)
{
    QList<Span> spans;
    for (const Mention &mention : mentionsBehind(entry)) {
        const auto near = std::ranges::find_if(spans, [&mention](Span span) {
            return span.overlaps({mention.span.first - Breath, mention.span.end + Breath});
        });
        if (entry.mentions.isEmpty() && near != spans.end())
            *near = near->united(mention.span);
        else
            spans += mention.span;
    }
    return spans;
}

Field toField(const Entry &entry, int moneyPlaces, const Context &context)
{
    if (!entry.value)
        return {};
    const auto written = [&](const Value &value) {
        const auto *figure = std::get_if<Decimal>(&value);
        return figure ? Value(figure->trimmed(
                            entry.rule->spec.type == FieldType::Money ? moneyPlaces : 0))
                      : value;
    };
    const bool trusted = entry.isTrusted();
    Field field{written(*entry.value), trusted ? FieldStatus::Checked : FieldStatus::Doubtful};
    field.reasons = entry.doubts.isEmpty() || !entry.sources.isEmpty()
                        ? entry.grounds + entry.doubts
                        : entry.doubts;
    field.reasons.removeDuplicates();
    for (const Value &other : entry.alternatives) {
        if (!trusted && other != entry.value && !field.alternatives.contains(other)
            && field.alternatives.size() < MostAlternatives)
            field.alternatives += written(other);
    }
    for (const Span span : spansBehind(entry).mid(0, MaxEvidence))
        field.evidence += Evidence::of(context.transcript, context.lattice.wordsOf(span));
    return field;
}

} // namespace

std::optional<Decimal> Entry::figure() const
{
    const auto *figure = value ? std::get_if<Decimal>(&*value) : nullptr;
    return figure ? std::optional(*figure) : std::nullopt;
}

void Entry::doubt(const QString &reason, const std::optional<Value> &alternative)
{
    doubts += reason;
    if (alternative)
        alternatives += *alternative;
}

bool Entry::isTrusted() const
{
    return doubts.isEmpty() && !grounds.isEmpty()
           && std::ranges::all_of(sources, &Entry::isTrusted);
}

Draft::Draft(const FormRules &rules, const Account &account)
    : fields(emptyEntries(rules))
    , span(account.span)
{
    for (const Statement &statement : account.statements)
        state(fields[statement.mention.field], statement);
    for (const RowMention &said : account.rows) {
        if (said.addsTo != NoField)
            addLateRow(*this, said, rules);
        DraftRow &row = rows.emplace_back(said.table, emptyEntries(rules));
        for (const Mention &cell : said.cells) {
            state(row.cells[cell.field], {cell});
            if (const auto signedFigure = said.figures[cell.field])
                row.cells[cell.field].value = *signedFigure;
        }
    }
}

QList<Entry *> Draft::filled()
{
    QList<Entry *> found;
    const auto collect = [&](Entries &entries) {
        for (Entry &entry : entries) {
            if (entry.value)
                found += &entry;
        }
    };
    collect(fields);
    for (DraftRow &row : rows)
        collect(row.cells);
    return found;
}

QList<Entry *> Draft::amounts()
{
    QList<Entry *> found = filled();
    found.removeIf([](const Entry *entry) { return entry->rule->spec.type != FieldType::Money; });
    return found;
}

Supplier Draft::supplier() const
{
    const auto found = std::ranges::find_if(fields, [](const Entry &entry) {
        return entry.candidate() && entry.candidate()->likeness >= SureLikeness;
    });
    return found == fields.end() ? Supplier() : *found->candidate()->supplier;
}

Sheet toSheet(const Draft &draft, const Context &context)
{

    int places = 2;
    for (const Entry &entry : draft.fields) {
        if (entry.value && entry.rule->spec.type == FieldType::Currency)
            places = spoken::currencyPlaces(toText(*entry.value));
    }
    const auto write = [&](const Entry &entry, QMap<QString, Field> &fields) {
        if (!entry.rule->hidden)
            fields.insert(entry.rule->spec.key, toField(entry, places, context));
    };

    Sheet sheet;
    for (const Entry &entry : draft.fields) {
        if (!entry.rule->isColumn)
            write(entry, sheet.fields);
    }
    for (const DraftRow &drafted : draft.rows) {
        QList<Row> &rows = sheet.tables[drafted.table->key];
        Row row{QString::number(rows.size() + 1)};
        for (const FieldId id : drafted.table->columns)
            write(drafted.cells[id], row.cells);
        rows += row;
    }
    return sheet;
}

} // namespace earmark::reading
