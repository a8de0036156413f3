#pragma once

#include "core/extract/extractor.h"

namespace earmark {

/// Sets what a language model read against what the device read from the same transcript.
///
/// The model's values stand, but are never grounds: one is checked only if the device read it too,
/// had grounds of its own, and the form's sums still hold. What only the device read is doubtful.
/// Scores are the model's alone.
Sheet corroborate(Sheet byModel, const Sheet &byDevice, const Form &form, const Setting &setting);

} // namespace earmark
