#pragma once

#include "core/model/review.h"

namespace earmark {

/// Who people have said spoke which words of this transcript. It outranks the machine's turns.
QList<Turn> assignedTurns(const QList<ReviewEntry> &history, const Transcript &transcript);

} // namespace earmark
