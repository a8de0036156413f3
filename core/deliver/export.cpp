#include "core/deliver/export.h"

#include "core/deliver/destination.h"
#include "core/deliver/ledgercsv.h"
#include "core/deliver/recordcsv.h"
#include "core/deliver/recordjson.h"
#include "core/deliver/scorecard.h"
#include "core/deliver/selection.h"
#include "core/deliver/shopify.h"
#include "core/deliver/ubl.h"
#include "core/disk/writing.h"
#include "core/review/fingerprint.h"
#include "core/review/records.h"
#include "core/store/batchstore.h"
#include "core/store/supplierstore.h"
#include "core/store/workspace.h"

#include <QSaveFile>
#include <QtConcurrentRun>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Export)
};

/// Writing takes as long as loading, so another core writes each batch while the next is loaded.
Result<> writeJson(Workspace &workspace, const QList<RecordId> &ids, QIODevice &out)
{
    constexpr qsizetype BatchSize = 32;
    JsonArrayWriter array(out);
    const auto write = [&array](const QList<Record> &records) {
        for (const Record &record : records)
            array.append(toJson(record));
    };
    QList<Record> batch;
    QFuture<void> writing;
    const Result<> loaded = forEachRecord(workspace, ids, [&](const Record &record) {
        batch << record;
        if (batch.size() == BatchSize) {
            writing.waitForFinished();
            writing = QtConcurrent::run(write, std::exchange(batch, {}));
        }
    });
    writing.waitForFinished();
    return loaded.transform([&] { write(batch); });
}

Result<ExportReport> exportCopies(Workspace &workspace, ExportFormat format,
                                  const Selection &selection, const Destination &destination)
{
    const auto json = [&](QIODevice &out) { return writeJson(workspace, selection.ids, out); };
    const auto csv = [&](QIODevice &out) {
        // Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
        if (destination.isFile())
            out.write("\xEF\xBB\xBF");
        out.write(csvHeading(*selection.form));
        const auto add = [&](const Record &record) { out.write(csvRow(*selection.form, record)); };
        return forEachRecord(workspace, selection.ids, add,
                             isWordsOnly(*selection.form) ? Depth::Whole : Depth::Values);
    };
    return (format == ExportFormat::Json ? destination.write(json) : destination.write(csv))
        .transform([&selection] { return ExportReport{selection.ids.size()}; });
}

Result<ExportReport> exportProducts(Workspace &workspace, const Selection &selection,
                                    const Destination &destination)
{
    ShopifyCsv csv;
    const auto write = [&](QIODevice &out) {
        out.write(ShopifyCsv::heading());
        return forEachRecord(
            workspace, selection.ids, [&](const Record &record) { out.write(csv.row(record)); },
            Depth::Values);
    };
    return destination.write(write).transform(
        [&] { return ExportReport{.records = selection.ids.size(), .notes = csv.notes()}; });
}

Result<> writeBills(ExportFormat format, const QList<Bill> &bills, const Destination &destination)
{
    if (format != ExportFormat::Ubl)
        return destination.write(format == ExportFormat::Xero ? xeroCsv(bills)
                                                              : quickBooksCsv(bills));
    QMap<QString, QByteArray> documents;
    for (const Bill &bill : bills)
        documents.insert(ublFileName(bill), ublDocument(bill));
    return destination.writeEach(documents);
}

QStringList notesOn(const Bill &bill, ExportFormat format)
{
    if (format == ExportFormat::Ubl)
        return bill.notes;
    return bill.notes + (format == ExportFormat::Xero ? xeroNotes(bill) : quickBooksNotes(bill));
}

/// A file cannot be written in one transaction with its batch, so the number is first noted beside
/// the database. It comes up again only if that batch was never committed.
Result<> noteBegun(const Workspace &workspace, ExportReport &report)
{
    const QByteArray number = QByteArray::number(*report.batch);
    QSaveFile note(workspace.folder() + "/last-batch");
    if (QFile last(note.fileName()); last.open(QIODevice::ReadOnly) && last.readAll() == number) {
        report.notes.append(Text::tr("An earlier export did not finish, so its bills are exported "
                                     "again. Do not import a file that it left."));
    }
    if (note.open(QIODevice::WriteOnly))
        note.write(number);
    return commitDurably(note);
}

/// The batch is recorded in the caller's transaction, which commits only once the file is whole.
Result<ExportReport> exportBills(Workspace &workspace, const ExportRequest &request,
                                 const Selection &selection, const Destination &destination,
                                 std::optional<qint64> &begun)
{
    ExportReport report{.batch = request.batch, .notes = selection.notes};
    BatchStore batches = workspace.batches();
    QList<Bill> bills;
    const auto add = [&](const Record &record) {
        const auto name = record.sheet.fields.value(record.form->supplierField).as<QString>();
        const Result<Bill> bill =
            billOf(record, workspace.suppliers(selection.tenant).find(name.value_or(QString())));
        for (const QString &note :
             bill ? notesOn(*bill, request.format) : QStringList(bill.error().message))
            report.notes.append(record.recording.name + ": " + note);
        if (!bill)
            return;
        bills.append(*bill);
        if (!report.batch)
            report.batch = batches.open(selection.tenant, nameOf(request.format), workspace.now());
        if (!request.batch)
            batches.add(*report.batch, bill->record, fingerprintOf(record));
    };
    return forEachRecord(workspace, selection.ids, add, Depth::Values)
        .and_then([&] {
            if (request.batch || !report.batch)
                return Result<>();
            return noteBegun(workspace, report).transform([&] { begun = report.batch; });
        })
        .and_then([&] { return writeBills(request.format, bills, destination); })
        .transform([&] {
            report.records = bills.size();
            return report;
        });
}

Result<ExportReport> exportTo(Workspace &workspace, const ExportRequest &request,
                              const Destination &destination)
{
    std::optional<qint64> begun;
    const auto work = [&] {
        return selectForExport(workspace, request).and_then([&](const Selection &selection) {
            if (request.format == ExportFormat::Shopify)
                return exportProducts(workspace, selection, destination);
            if (request.format == ExportFormat::Scorecard)
                return exportScorecards(workspace, selection, destination);
            return isForLedger(request.format)
                       ? exportBills(workspace, request, selection, destination, begun)
                       : exportCopies(workspace, request.format, selection, destination);
        });
    };
    if (!isForLedger(request.format))
        return workspace.database().read(work);
    // A disk that fails in a commit may have taken it all the same.
    return workspace.database().write(work, Durability::Synced).transform_error([&](Error error) {
        if (begun && error.kind == ErrorKind::Storage) {
            error.message += u' '
                             + Text::tr("Do not import a file from this export, unless batch %1 "
                                        "is among the past exports.")
                                   .arg(*begun);
        }
        return error;
    });
}

} // namespace

bool canExport(const Form &form, ExportFormat format)
{
    if (format == ExportFormat::Shopify)
        return ShopifyCsv::suits(form);
    if (format == ExportFormat::Scorecard)
        return form.hasScores();
    return !isForLedger(format) || !form.supplierField.isEmpty();
}

Result<ExportReport> exportRecords(Workspace &workspace, const ExportRequest &request,
                                   QIODevice &out)
{
    return exportTo(workspace, request, Destination(out));
}

Result<ExportReport> exportRecords(Workspace &workspace, const ExportRequest &request,
                                   const QString &path)
{
    return exportTo(workspace, request, Destination(path));
}

Result<> markCorrected(Workspace &workspace, RecordId id)
{
    return workspace.database().write(
        [&] {
            return loadRecord(workspace, id).and_then([&](const Record &record) {
                workspace.batches().markCorrected(id, fingerprintOf(record));
                return refreshRecord(workspace, id).transform([](const Record &) {});
            });
        },
        Durability::Synced);
}

} // namespace earmark
