#pragma once

#include "core/model/record.h"

/// A score is a person's judgement. The machine only suggests one, and finds the passages.
namespace earmark {

class ReviewLog;

/// Completes a folded sheet's scores: the passages chosen before scoring, and after scoring what
/// had been suggested, in the reasons that follow the first.
void foldScores(const Form &form, const ReviewLog &log, const Sheet &machine, Sheet &sheet);

/// The labels of the criteria that are not yet scored.
QStringList unscored(const Form &form, const Sheet &sheet);

/// Adds a problem for each score whose evidence is not the candidate's own words.
void flagMisquotes(Record &record);

/// Refuses a value that is not one of the criterion's levels.
Result<> checkScore(const FieldSpec &criterion, const std::optional<Value> &value);

} // namespace earmark
