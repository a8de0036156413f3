#pragma once

#include "core/model/field.h"

/// A small rubric and an interview for it, as a machine might have read it.
namespace earmark::test::baker {

inline constexpr QLatin1StringView FormId("baker");

/// Has the criteria "dough" and "hygiene", each from 1 to 3.
QByteArray rubric();

/// Each turn is a line that starts with its speaker, as in a meeting's transcript.
QByteArray talk();

/// Four turns, interviewer first. Each word lasts a second.
Transcript transcript();

/// Suggests 3 for "dough" from the second turn, and finds nothing for "hygiene".
Sheet sheet();

} // namespace earmark::test::baker
