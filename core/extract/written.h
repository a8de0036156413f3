#pragma once

#include "core/extract/extractor.h"

namespace earmark {

/// Reads the description that came with a recording as the recording was read, and sets the two
/// side by side. It fills what was not said, confirms what was, and puts in doubt what differs.
Extraction withDescription(Extraction spoken, const Form &form, const Setting &setting);

} // namespace earmark
