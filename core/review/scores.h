#pragma once

#include "core/model/field.h"
#include "core/model/form.h"
#include "core/model/result.h"

/// A score is a person's judgement. The machine only suggests one, and finds the passages.
namespace earmark {

class ReviewLog;

/// Completes a folded sheet's scores: the passages chosen before scoring, and after scoring what
/// had been suggested, in the reasons that follow the first.
void foldScores(const Form &form, const ReviewLog &log, const Sheet &machine, Sheet &sheet);

/// The labels of the criteria that have neither a person's score nor their "no evidence".
QStringList unscored(const Form &form, const Sheet &sheet);

/// Refuses a value that is not one of the criterion's levels.
Result<> checkScore(const FieldSpec &criterion, const std::optional<Value> &value);

} // namespace earmark
