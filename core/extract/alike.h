#pragma once

#include "core/model/value.h"

namespace earmark {

/// Text less its case, spacing and punctuation.
QString lettersOf(const QString &text);

/// Whether two values differ in no more than that.
bool isAlike(const Value &one, const Value &other);

} // namespace earmark
