#include "core/deliver/csv.h"
#include "core/deliver/destination.h"
#include "core/deliver/selection.h"
#include "core/evaluate/corpus.h"
#include "core/review/records.h"
#include "core/store/recordingstore.h"
#include "core/store/supplierstore.h"
#include "core/store/workspace.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Corpus)
};

QJsonObject valuesOf(const QMap<QString, Field> &fields)
{
    QJsonObject values;
    for (const auto &[key, field] : fields.asKeyValueRange())
        values[key] = field.value ? toText(*field.value) : QJsonValue();
    return values;
}

QByteArray scriptLine(const Record &record, const QString &id)
{
    QJsonObject truth = valuesOf(record.sheet.fields);
    for (const auto &[key, rows] : record.sheet.tables.asKeyValueRange()) {
        QJsonArray table;
        for (const Row &row : rows)
            table.append(valuesOf(row.cells));
        truth[key] = table;
    }
    const QJsonObject turn{{"text", record.transcript.value_or(Transcript()).text()}};
    const QJsonObject script{
        {"id", id},
        {"locale", record.recording.locale.name(QLocale::TagSeparator::Dash)},
        {"recorded", toText(record.recording.recorded)},
        {"turns", QJsonArray{turn}},
        {"truth", truth},
    };
    return QJsonDocument(script).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray supplierCsv(const QList<Supplier> &suppliers)
{
    QByteArray csv = csvLine({"name", "aliases", "currency", "terms"});
    for (const Supplier &supplier : suppliers) {
        csv += csvLine({supplier.name, supplier.aliases.join(u';'), supplier.currency,
                        supplier.termsDays ? Value(Decimal(*supplier.termsDays)) : Value()});
    }
    return csv;
}

Result<> fill(const QDir &root, Workspace &workspace, const Selection &selection)
{
    const QString name = corpusName(selection.form->id);
    const QDir audio(root.filePath("audio/" + name));
    QByteArray scripts;
    bool copiedAll = audio.mkpath(".");
    const auto add = [&](const Record &record) {
        const Recording &recording = record.recording;
        const QString id = recording.id.toString(QUuid::WithoutBraces);
        scripts += scriptLine(record, id);
        copiedAll &= QFile::copy(workspace.copyPath(recording.id),
                                 audio.filePath(id + u'.' + QFileInfo(recording.name).suffix()));
    };
    return forEachRecord(workspace, selection.ids, add)
        .and_then([&]() -> Result<> {
            if (!copiedAll)
                return fail(ErrorKind::Storage,
                            Text::tr("The recordings could not all be copied."));
            return Destination(root.filePath(name + ".jsonl")).write(scripts);
        })
        .and_then([&] {
            const QList<Supplier> suppliers = workspace.suppliers(selection.tenant).all();
            return suppliers.isEmpty()
                       ? Result<>()
                       : Destination(root.filePath("suppliers.csv")).write(supplierCsv(suppliers));
        });
}

} // namespace

Result<qsizetype> writeSnapshot(Workspace &workspace, const QString &tenant, const QString &formId,
                                const QString &folder)
{
    const auto cannotCreate = fail(
        ErrorKind::Input, Text::tr("%1 cannot be created. Name a folder that does not exist yet.")
                              .arg(QDir::toNativeSeparators(folder)));
    // Built aside and renamed, so that no half of a corpus is ever taken for the whole.
    const QTemporaryDir draft(QDir::cleanPath(folder) + "-XXXXXX");
    if (QFileInfo::exists(folder) || !draft.isValid())
        return cannotCreate;

    const auto isIncomplete = [&workspace](RecordId id) {
        return workspace.recordings().find(id).value_or(Recording()).transcriptRemoved
               || !QFile::exists(workspace.copyPath(id));
    };
    const auto write = [&](Selection selection) -> Result<qsizetype> {
        selection.ids.removeIf(isIncomplete);
        if (selection.ids.isEmpty()) {
            return fail(ErrorKind::Input,
                        Text::tr("No accepted record has its recording and transcript here."));
        }
        return fill(draft.path(), workspace, selection).and_then([&]() -> Result<qsizetype> {
            if (!QDir().rename(draft.path(), folder))
                return cannotCreate;
            return selection.ids.size();
        });
    };
    return workspace.database().read([&] {
        return selectForExport(workspace, {.tenant = tenant, .formId = formId}).and_then(write);
    });
}

} // namespace earmark
