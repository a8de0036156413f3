#pragma once

#include "core/model/field.h"
#include "core/model/form.h"

namespace earmark {

/// The form's sums that fail on this sheet, and its required fields that are missing.
QList<Problem> findProblems(const Form &form, const Sheet &sheet);

/// Whether a person has given the criterion one of its scores, or their "no evidence". A score
/// from an earlier version of the rubric counts only if this one has it too.
bool isScored(const FieldSpec &criterion, const Field &field);

} // namespace earmark
