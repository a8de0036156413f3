#pragma once

#include "core/model/field.h"

namespace earmark {

/// Every field and every table cell of a sheet, with its path.
inline QList<std::pair<FieldPath, Field>> allFields(const Sheet &sheet)
{
    QList<std::pair<FieldPath, Field>> all;
    for (const auto &[key, field] : sheet.fields.asKeyValueRange())
        all.append({{key}, field});
    for (const auto &[key, rows] : sheet.tables.asKeyValueRange()) {
        for (const Row &row : rows) {
            for (const auto &[column, cell] : row.cells.asKeyValueRange())
                all.append({{key, row.id, column}, cell});
        }
    }
    return all;
}

/// The problems, and the doubtful fields that are not already a problem by themselves.
inline int countToCheck(const Sheet &sheet, const QList<Problem> &problems)
{
    const auto isDoubt = [&problems](const std::pair<FieldPath, Field> &entry) {
        return entry.second.status == FieldStatus::Doubtful
               && !std::ranges::contains(problems, QList{entry.first}, &Problem::fields);
    };
    return int(problems.size() + std::ranges::count_if(allFields(sheet), isDoubt));
}

} // namespace earmark
