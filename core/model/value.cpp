#include "core/model/value.h"

namespace earmark {

QString toText(const Value &value)
{
    if (const auto *number = std::get_if<Decimal>(&value))
        return number->toString();
    if (const auto *date = std::get_if<QDate>(&value))
        return date->toString(Qt::ISODate);
    return std::get<QString>(value);
}

Value valueFromText(FieldType type, const QString &text)
{
    if (type == FieldType::Money || type == FieldType::Number || type == FieldType::Score) {
        if (const auto number = Decimal::fromString(text))
            return *number;
    } else if (type == FieldType::Date) {
        if (const QDate date = QDate::fromString(text, Qt::ISODate); date.isValid())
            return date;
    }
    return text;
}

} // namespace earmark
