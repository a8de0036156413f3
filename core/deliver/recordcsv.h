#pragma once

#include "core/model/record.h"

namespace earmark {

/// A form with nothing to fill in is there for its words, so its rows hold the transcript.
bool isWordsOnly(const Form &form);

/// The form's keys, after the record's id, file and date.
QByteArray csvHeading(const Form &form);

/// One row for each record, so that a column of totals adds up. A table fills one cell.
QByteArray csvRow(const Form &form, const Record &record);

} // namespace earmark
