#pragma once

#include "core/model/form.h"
#include "core/model/result.h"

class QJsonObject;
class QJsonValue;

namespace earmark {

/// What every interview carries beside its scores. The machine leaves these to the person.
namespace interview {
inline constexpr QLatin1StringView CandidateKey("candidate");
inline constexpr QLatin1StringView RoleKey("role");
inline constexpr QLatin1StringView NotesKey("notes");
inline constexpr QLatin1StringView RecommendationKey("recommendation");
inline constexpr QLatin1StringView CandidateToldKey("candidate_told");
} // namespace interview

/// A rubric has criteria where another form file has fields.
bool isRubric(const QJsonObject &file);

/// Validates a rubric, and makes a form of it with a score for each criterion.
Result<Form> parseRubric(const QJsonObject &file);

/// Validates the "levels" of the score called `name`, and puts the lowest first.
Result<QList<Level>> parseLevels(const QJsonValue &levels, const QString &name);

} // namespace earmark
