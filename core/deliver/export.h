#pragma once

#include "core/model/record.h"

class QIODevice;

namespace earmark {

class Workspace;

enum class ExportFormat { Csv, Json, Xero, QuickBooks, Ubl, Shopify, Scorecard };
template <>
inline constexpr std::array EnumNames<ExportFormat>{"csv", "json",    "xero",     "quickbooks",
                                                    "ubl", "shopify", "scorecard"};

/// What goes to a ledger goes once, as a numbered batch. The others are copies, and hold all.
constexpr bool isForLedger(ExportFormat format)
{
    return format == ExportFormat::Xero || format == ExportFormat::QuickBooks
           || format == ExportFormat::Ubl;
}

/// Whether the form's records have what the format needs.
bool canExport(const Form &form, ExportFormat format);

/// One tenant's accepted records of one form. Either may be left empty if only one can be meant.
struct ExportRequest
{
    ExportFormat format = ExportFormat::Csv;
    QString tenant;
    QString formId;
    std::optional<QList<RecordId>> only; ///< Narrows the export to a selection.
    std::optional<qint64> batch;         ///< Writes a past batch's records again.
};

struct ExportReport
{
    qsizetype records = 0;
    std::optional<qint64> batch;
    QStringList notes; ///< What a person should know before importing it.
};

Result<ExportReport> exportRecords(Workspace &workspace, const ExportRequest &request,
                                   QIODevice &out);

/// The file is written whole or not at all. UBL has a file for each record, so its path is a
/// folder, unless there is one record and the path ends in ".xml".
Result<ExportReport> exportRecords(Workspace &workspace, const ExportRequest &request,
                                   const QString &path);

/// Says that the ledger has been corrected by hand to match the record.
Result<> markCorrected(Workspace &workspace, RecordId id);

} // namespace earmark
