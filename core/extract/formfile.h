#pragma once

#include "core/model/form.h"
#include "core/model/result.h"

class QJsonObject;

namespace earmark {

/// Reads and validates a form file. The error names the key at fault.
Result<Form> parseForm(const QByteArray &file);

/// Only the first step of that.
Result<QJsonObject> parseFormJson(const QByteArray &file);

/// The fields that a machine fills from speech, as opposed to those that people write.
QList<FieldSpec> spokenFields(const Form &form);

/// The files of the forms that every workspace starts with.
QList<QByteArray> builtInFormFiles();

} // namespace earmark
