#pragma once

#include "core/extract/draft/coverage.h"

namespace earmark::reading {

/// The passages of a first listen that hold a value in doubt, or may have before it was misheard.
QList<Question> askAbout(Draft &draft, const Coverage &coverage, const Form &form,
                         const Context &context);

} // namespace earmark::reading
