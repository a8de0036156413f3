#pragma once

#include "core/model/record.h"

/// What reviewing comes to when several people do it. All of it is idle outside a team.
namespace earmark {

class ReviewLog;
class Workspace;

/// On a form with scores, each interviewer has their own values and decision. How the recording is
/// filed, who spoke, and the fields before the first score, such as the candidate, are everyone's.
bool isPartOfScorecard(const Form &form, const FieldPath &target);

/// Leaves in the record's history what counts for this desk's person, and returns the rest.
QList<ReviewEntry> takeOthersScorecards(Workspace &workspace, Record &record);
QList<Scorecard> foldScorecards(const Form &form, const QList<ReviewEntry> &entries);

/// Why the record's decision no longer stands, given what other desks did meanwhile. Empty if it
/// does.
QString whyOvertaken(const Record &record, const ReviewLog &log);

/// What a person's acceptance amounts to. Above the tenant's limit, the first is only an approval.
Result<Decision> acceptanceBy(Workspace &workspace, const Record &record, const QString &note);

} // namespace earmark
