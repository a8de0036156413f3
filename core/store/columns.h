#pragma once

#include "core/model/decimal.h"
#include "core/model/names.h"
#include "core/model/timespan.h"

#include <QDate>
#include <QHash>
#include <QLocale>
#include <QUuid>
#include <QVariant>

struct sqlite3_stmt;

namespace earmark {

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

/// How each of our types is kept in a column. Only an empty optional is NULL.
template <class T>
QVariant toColumn(const T &value)
{
    if constexpr (Optional<T>)
        return value ? toColumn(*value) : QVariant();
    else if constexpr (NamedEnum<T>)
        return nameOf(value);
    else if constexpr (std::is_enum_v<T>)
        return int(value);
    else if constexpr (std::same_as<T, QUuid>)
        return value.toString(QUuid::WithoutBraces);
    else if constexpr (std::same_as<T, QDate>)
        return value.toString(Qt::ISODate);
    else if constexpr (std::same_as<T, QLocale>)
        return value.name(QLocale::TagSeparator::Dash);
    else if constexpr (std::same_as<T, Decimal>)
        return value.toString();
    else if constexpr (std::same_as<T, Millis>)
        return qint64(value.count());
    else if constexpr (std::same_as<T, Instant>)
        return toColumn(value.time_since_epoch());
    else if constexpr (std::convertible_to<T, QString> && !std::same_as<T, QByteArray>)
        return QString(value).isNull() ? QString("") : QString(value);
    else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, QByteArray>)
        return QVariant(value);
    else
        static_assert(false, "No column holds this type");
}

/// Remembers the last one, since finding a locale by its name is slow and rows share a few.
QLocale localeNamed(const QString &name);

template <class T>
T fromColumn(const QVariant &column)
{
    if constexpr (Optional<T>)
        return column.isNull() ? T() : fromColumn<typename T::value_type>(column);
    else if constexpr (NamedEnum<T>)
        return fromName<T>(column.toString()).value_or(T());
    else if constexpr (std::is_enum_v<T>)
        return T(column.toInt());
    else if constexpr (std::same_as<T, QLocale>)
        return localeNamed(column.toString());
    else if constexpr (std::same_as<T, Decimal>)
        return Decimal::fromString(column.toString()).value_or(Decimal());
    else if constexpr (std::same_as<T, Millis>)
        return Millis(column.toLongLong());
    else if constexpr (std::same_as<T, Instant>)
        return Instant(fromColumn<Millis>(column));
    else
        return column.value<T>();
}

/// The current row of a query, read by column name.
class Columns
{
public:
    explicit Columns(sqlite3_stmt *statement);

    template <class T>
    T get(const char *name) const
    {
        return fromColumn<T>(value(indexOf(name)));
    }

    /// Like get(), with the type taken from where the value goes.
    template <class T>
    void read(const char *name, T &into) const
    {
        into = get<T>(name);
    }

    template <class T>
    T first() const
    {
        return fromColumn<T>(value(0));
    }

private:
    int indexOf(const char *name) const;
    QVariant value(int index) const;

    sqlite3_stmt *m_statement;
    /// By the literal's address: a search by name costs more than the row does.
    mutable QHash<const char *, int> m_indexes;
};

} // namespace earmark
