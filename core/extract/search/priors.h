#pragma once

#include "core/extract/lattice/lattice.h"

namespace earmark::reading {

/// Of a value that belongs to no field. Other supports count only by how far they exceed this.
constexpr double LeftOverSupport = -0.7;

/// How likely a candidate is to be meant for a field when no cue is near. Empty if it cannot be.
std::optional<double> supportWithoutCue(const Candidate &candidate, const FieldRule &rule);

/// What a name's or a text's own words say for a field, with or without a cue.
double supportOfWording(const Candidate &candidate, FieldId field, const Lattice &lattice,
                        const FormRules &rules);

} // namespace earmark::reading
