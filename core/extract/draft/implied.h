#pragma once

#include "core/extract/draft/draft.h"

/// What follows from the rest of a draft.
namespace earmark::reading {

/// The currency that its amounts were said in, or failing that the supplier's or the user's.
void chooseCurrency(Entry &entry, Draft &draft, const Context &context);

/// A date that was not said, but counts from another.
void countDays(Entry &entry, const Draft &draft, const Lattice &lattice);

/// A date that counts from another comes after it, and within a year unless a year was said.
void followStart(Entry &entry, const Draft &draft, const Lattice &lattice);

/// In "cast iron pan", the material is also part of the title.
void addAttributes(Entry &entry, const Lattice &lattice);

/// Makes a credit's amounts negative.
void reverseSigns(Draft &draft, const Lattice &lattice);

} // namespace earmark::reading
