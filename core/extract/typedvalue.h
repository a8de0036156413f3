#pragma once

#include "core/extract/extractor.h"
#include "core/model/result.h"

namespace earmark {

/// Reads what a person typed for a field. Text, names and codes are kept verbatim, and toText()'s
/// spelling means the same in every locale. Anything ambiguous is an error that names the cause.
Result<Value> parseTypedValue(FieldType type, const QString &text, const Setting &setting);

/// Likewise, and takes a choice in any case, or by a start that only one of them has.
Result<Value> parseTypedValue(const FieldSpec &field, const QString &text, const Setting &setting);

} // namespace earmark
