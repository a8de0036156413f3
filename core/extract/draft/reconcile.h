#pragma once

#include "core/extract/draft/coverage.h"

namespace earmark::reading {

/// Works out "ninety, less five percent". The result is doubtful, and offers what was said.
void applyAdjustments(Draft &draft, const Coverage &coverage, const Context &context);

/// Changes the figures that a recogniser probably misheard to those that make the sums hold.
/// Each is then doubtful, and says what was heard.
void mend(Draft &draft, const FormRules &rules);

/// Applies the form's sums to a draft. They bear figures out, cast doubt on them, and supply
/// those that were never said.
void reconcile(Draft &draft, const Context &context);

} // namespace earmark::reading
