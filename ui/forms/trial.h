#pragma once

#include "core/forms/formdraft.h"
#include "core/model/result.h"

namespace earmark {

/// What a draft reads from a typed sentence: a text for each field, table and column, in the
/// draft's order. The error says what keeps the draft from being a form.
Result<QStringList> tryDraft(const FormDraft &draft, const QString &sentence);

} // namespace earmark
