#pragma once

#include "core/model/decimal.h"
#include "core/model/names.h"

#include <QDate>

#include <variant>

namespace earmark {

enum class FieldType { Text, Name, Code, Currency, Money, Number, Date, Measure, Choice, Score };
template <>
inline constexpr std::array EnumNames<FieldType>{"text",   "name", "code",    "currency", "money",
                                                 "number", "date", "measure", "choice",   "score"};

/// Money, numbers and scores are Decimals, dates are QDates, and the rest is text.
using Value = std::variant<QString, Decimal, QDate>;

/// As the record's JSON spells it, in every locale: "540.00", "2026-05-27".
QString toText(const Value &value);

/// The inverse of toText(). Text that does not fit the type stays text, so that nothing is lost.
Value valueFromText(FieldType type, const QString &text);

} // namespace earmark
