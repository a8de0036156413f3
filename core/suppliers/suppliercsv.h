#pragma once

#include "core/model/result.h"
#include "core/model/supplier.h"

namespace earmark {

struct SupplierFile
{
    QList<Supplier> suppliers;
    QStringList notices; ///< Which columns were read, and what was left out.

    bool operator==(const SupplierFile &) const = default;
};

/// Reads a supplier list as Xero, QuickBooks or a spreadsheet saves it. Columns are found by their
/// headings, so titles above them and columns of no use to us do not matter.
Result<SupplierFile> readSupplierCsv(const QByteArray &file);

/// Reads "GBP", "gbp" or "British Pound". A sign that several currencies share is an error.
Result<QString> readCurrency(const QString &text);

} // namespace earmark
