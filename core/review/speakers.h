#pragma once

#include "core/model/record.h"

namespace earmark {

/// Who people have said spoke which words of this transcript. It outranks the machine's turns.
QList<Turn> assignedTurns(const QList<ReviewEntry> &history, const Transcript &transcript);

/// Who a turn can be given to: an interview's two roles, or else all who were heard.
QStringList speakersOf(const Record &record);

} // namespace earmark
