#pragma once

#include "core/extract/lattice/lattice.h"

namespace earmark::reading {

/// Adds to the first listen's lattice all that the answers heard, so that one search can choose
/// from both. What only one listen heard is marked as such, and scores less.
void addSecondListen(Lattice &lattice, const FormRules &rules, const Setting &setting);

} // namespace earmark::reading
