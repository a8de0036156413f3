#pragma once

#include "core/model/value.h"

namespace earmark::reading {

/// How many slips of the tongue or the ear lie between two values: digits or letters that are
/// changed, swapped, lost or added. "Fifteen" for "fifty" is one.
int slipsBetween(const Value &a, const Value &b);

/// Whether it is short enough to be only the part of the whole that needed saying again.
bool isPartOf(const Value &part, const Value &whole);

/// Whether it is what is left of the whole when some digits or letters are lost.
bool isLeftOf(const Value &rest, const Value &whole);

/// Whether one could be a slip for the other.
bool resembles(const Value &a, const Value &b);

} // namespace earmark::reading
