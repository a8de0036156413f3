#pragma once

#include "core/extract/rules/sums.h"
#include "core/extract/search/mentions.h"

namespace earmark::reading {

/// Neighbouring mentions taken as one row of a table.
struct RowMention
{
    const TableRule *table = nullptr;
    QList<Mention> cells;
    Span span;
    Figures figures; ///< With their signs, and with those that the row's sums derive.
    double gain = 0;
    bool isExtra = false;     ///< It is of a kind that can follow a subtotal, such as shipping.
    FieldId addsTo = NoField; ///< The total of the rows that was said before it, and without it.
};

/// Every run of mentions that fits one of a table's orders, in order.
QList<RowMention> findRows(const Lattice &lattice, const FormRules &rules,
                           const QList<Mention> &mentions);

} // namespace earmark::reading
