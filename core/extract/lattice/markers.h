#pragma once

#include "core/extract/lattice/lattice.h"

namespace earmark::reading {

/// Where the form's phrases are said, in order. The lattice must already have its numerals.
QList<Marker> findMarkers(const Lattice &lattice, const FormRules &rules);

} // namespace earmark::reading
