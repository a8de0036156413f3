#pragma once

#include "core/extract/draft/draft.h"

namespace earmark::reading {

/// What became of a sum, tied to the entries that it is about.
struct Finding : Outcome
{
    Figures figures;
    Entry *subject = nullptr; ///< The entry for `field`.
    QList<Entry *> entries;   ///< Those for `inputs`, all of which were said.
};

/// Settles each row's sums and then the form's, and changes nothing.
QList<Finding> audit(Draft &draft, const FormRules &rules);

} // namespace earmark::reading
