#pragma once

#include "core/model/form.h"
#include "core/model/result.h"

class QJsonObject;

namespace earmark::reading {

/// Makes a form, with its rules, of a file that has fields and is no rubric.
Result<Form> parseFields(const QJsonObject &file);

} // namespace earmark::reading
