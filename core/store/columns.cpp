#include "core/store/columns.h"

#include <sqlite3.h>

namespace earmark {

QLocale localeNamed(const QString &name)
{
    thread_local std::pair<QString, QLocale> last{QString(), QLocale(QString())};
    if (last.first != name)
        last = {name, QLocale(name)};
    return last.second;
}

Columns::Columns(sqlite3_stmt *statement)
    : m_statement(statement)
{
}

int Columns::indexOf(const char *name) const
{
    auto known = m_indexes.constFind(name);
    if (known == m_indexes.cend()) {
        const auto indexes = std::views::iota(0, sqlite3_column_count(m_statement));
        const auto found = std::ranges::find(indexes, QByteArrayView(name), [this](int index) {
            return QByteArrayView(sqlite3_column_name(m_statement, index));
        });
        known = m_indexes.insert(name, int(found - indexes.begin()));
    }
    return *known;
}

QVariant Columns::value(int index) const
{
    sqlite3_value *value = sqlite3_column_value(m_statement, index);
    const auto bytes = [value] {
        const auto *data = static_cast<const char *>(sqlite3_value_blob(value));
        return QByteArrayView(data ? data : "", sqlite3_value_bytes(value));
    };
    switch (sqlite3_value_type(value)) {
    case SQLITE_INTEGER:
        return sqlite3_value_int64(value);
    case SQLITE_FLOAT:
        return sqlite3_value_double(value);
    case SQLITE_TEXT:
        return QString::fromUtf8(bytes());
    case SQLITE_BLOB:
        return bytes().toByteArray();
    default:
        return {};
    }
}

} // namespace earmark
