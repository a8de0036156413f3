#pragma once

#include "core/model/record.h"

namespace earmark {

/// Shopify's product CSV, a draft for each record. It goes by the built-in product form's keys.
class ShopifyCsv
{
public:
    /// Whether the form has at least a title and a price.
    static bool suits(const Form &form);

    static QByteArray heading();
    QByteArray row(const Record &record);
    /// What a person should know of the rows so far before importing them.
    QStringList notes() const;

private:
    QString uniqueHandle(const QString &name, RecordId id);

    QSet<QString> m_handles;
    QStringList m_currencies;
    QStringList m_notes;
};

} // namespace earmark
