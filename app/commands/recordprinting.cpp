#include "app/commands/recordprinting.h"

#include "app/commands/invocation.h"
#include "core/deliver/recordjson.h"
#include "core/review/records.h"

namespace earmark {
namespace {

constexpr int KeyWidth = 20;
constexpr int ValueWidth = 32;

QString heading(const Recording &recording, const Job &job, ReviewState review)
{
    return QString("%1  %2  %3  %4")
        .arg(recording.id.toString(QUuid::WithoutBraces), nameOf(job.state).leftJustified(9),
             nameOf(review).leftJustified(8), recording.name);
}

QString whyUnfinished(const Job &job, const std::optional<Hold> &hold)
{
    return hold ? hold->cause.message : job.failure.value_or(Error()).message;
}

QString line(const RecordSummary &summary)
{
    const Digest &digest = summary.digest;
    QStringList parts{heading(summary.recording, summary.job, digest.review), digest.headline,
                      whyUnfinished(summary.job, summary.hold)};
    if (digest.figure)
        parts.append((digest.figure->toString() + u' ' + digest.currency).trimmed());
    if (digest.review == ReviewState::Open && digest.toCheck > 0)
        parts.append(Command::tr("%n to check", nullptr, digest.toCheck));
    parts.removeAll(QString());
    return parts.join("  ");
}

QString fieldLine(const QString &key, const Field &field)
{
    QStringList remarks = field.reasons;
    if (field.status == FieldStatus::Doubtful && !field.alternatives.isEmpty()) {
        QStringList alternatives;
        for (const Value &alternative : field.alternatives)
            alternatives.append(toText(alternative));
        remarks.append(Command::tr("Or: %1").arg(alternatives.join("; ")));
    }
    const QString value = field.value.transform(toText).value_or("-");
    return "  "
           + QString("%1 %2 %3 %4")
                 .arg(key.leftJustified(KeyWidth), value.leftJustified(ValueWidth),
                      nameOf(field.status).leftJustified(9), remarks.join(u' '))
                 .trimmed();
}

QStringList sheetLines(const Form &form, const Sheet &sheet)
{
    QStringList lines;
    for (const FieldSpec &field : form.fields)
        lines.append(fieldLine(field.key, sheet.fields[field.key]));
    for (const TableSpec &table : form.tables) {
        for (int number = 1; const Row &row : sheet.tables[table.key]) {
            const QString prefix = QString("%1.%2.").arg(table.key).arg(number++);
            for (const FieldSpec &column : table.columns) {
                if (row.cells[column.key].value)
                    lines.append(fieldLine(prefix + column.key, row.cells[column.key]));
            }
        }
    }
    return lines;
}

QString whole(const Record &record)
{
    QStringList lines{heading(record.recording, record.job, record.decision.state)};
    QStringList remarks{whyUnfinished(record.job, record.hold), record.decision.note};
    remarks += record.notes;
    if (record.transcript || !record.history.isEmpty()) {
        lines += sheetLines(*record.form, record.sheet);
        for (const Problem &problem : record.problems)
            remarks.append(problem.message);
    }
    remarks.removeAll(QString());
    for (const QString &remark : std::as_const(remarks))
        lines.append("  ! " + remark);
    if (record.transcript && !record.transcript->words.isEmpty())
        lines.append("\n  " + record.transcript->text());
    return lines.join(u'\n') + u'\n';
}

} // namespace

void printRecord(Invocation &invocation, const Record &record)
{
    if (invocation.wantsJson())
        invocation.printJson(toJson(record));
    else
        invocation.print(whole(record));
}

Result<> printRecords(Invocation &invocation, Workspace &workspace, const QList<RecordId> &ids,
                      Detail detail)
{
    if (invocation.wantsJson()) {
        JsonArrayWriter array(invocation.out());
        return forEachRecord(workspace, ids,
                             [&array](const Record &record) { array.append(toJson(record)); });
    }
    if (detail == Detail::Whole) {
        return forEachRecord(workspace, ids,
                             [&](const Record &record) { invocation.print(whole(record)); });
    }
    return loadSummaries(workspace, ids).transform([&](const QList<RecordSummary> &summaries) {
        for (const RecordSummary &summary : summaries)
            invocation.print(line(summary));
    });
}

} // namespace earmark
