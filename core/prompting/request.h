#pragma once

#include "core/extract/extractor.h"

#include <QJsonObject>

/// What a language model is asked. Both come from the form alone, and hold none of the transcript.
namespace earmark {

QString instructionsFor(const Form &form, const Setting &setting);

/// Of the reply. It has no optional or nullable member, since vendors limit how many there can be.
QJsonObject schemaFor(const Form &form);

} // namespace earmark
