#include "core/deliver/recordcsv.h"

#include "core/deliver/csv.h"

namespace earmark {
namespace {

QString tableText(const TableSpec &table, const QList<Row> &rows)
{
    QStringList lines;
    for (const Row &row : rows) {
        QStringList cells;
        for (const FieldSpec &column : table.columns) {
            if (const auto value = row.cells.value(column.key).value)
                cells.append(column.key + ": " + toText(*value));
        }
        lines.append(cells.join(", "));
    }
    return lines.join(u'\n');
}

} // namespace

bool isWordsOnly(const Form &form)
{
    return form.fields.isEmpty() && form.tables.isEmpty();
}

QByteArray csvHeading(const Form &form)
{
    QList<Value> cells{"id", "file", "recorded"};
    for (const FieldSpec &field : form.fields)
        cells.append(field.key);
    for (const TableSpec &table : form.tables)
        cells.append(table.key);
    if (isWordsOnly(form))
        cells.append("transcript");
    return csvLine(cells);
}

QByteArray csvRow(const Form &form, const Record &record)
{
    const Recording &recording = record.recording;
    QList<Value> cells{recording.id.toString(QUuid::WithoutBraces), recording.name,
                       recording.recorded};
    for (const FieldSpec &field : form.fields)
        cells.append(record.sheet.fields.value(field.key).value.value_or(QString()));
    for (const TableSpec &table : form.tables)
        cells.append(tableText(table, record.sheet.tables.value(table.key)));
    if (isWordsOnly(form))
        cells.append(record.transcript.value_or(Transcript()).text());
    return csvLine(cells);
}

} // namespace earmark
