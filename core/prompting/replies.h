#pragma once

#include "core/model/field.h"
#include "core/model/result.h"
#include "core/prompting/showntext.h"

#include <QJsonObject>

namespace earmark {

/// Validates a model's reply about a part of the shown text. A reply of the wrong shape, or for
/// another form or version, is the server's fault. A value of the wrong type, or whose quote is not
/// in that part, is dropped, and its field says why. Every other value is doubtful.
Result<Sheet> readReply(const QJsonObject &reply, const Form &form, const ShownText &shown,
                        WordRange part);

/// Adds what was read from the next part of the same text.
void appendPart(Sheet &whole, const Sheet &part, const Form &form);

/// Whether some of the words of one passage are in the other.
bool sharesWords(const Evidence &one, const Evidence &other);

/// Adds those of the values that are news to the alternatives of a field that has a value.
void offer(Field &field, const QList<Value> &values);

} // namespace earmark
