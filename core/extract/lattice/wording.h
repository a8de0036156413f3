#pragma once

#include "core/extract/lattice/lattice.h"

/// Values that are made of words. These need the lattice's markers.
namespace earmark::reading {

/// Whatever could be the name of a firm or a brand.
QList<Candidate> findNames(const Lattice &lattice);
QList<Candidate> findSuppliers(const Lattice &lattice, const SupplierIndex &suppliers);
QList<Candidate> findDescriptions(const Lattice &lattice);
/// The values that the form's own phrases stand for.
QList<Candidate> findDeclaredValues(const Lattice &lattice, const FormRules &rules);

/// A word with a meaning of its own: not a number, a cue, or one of the words between them.
bool isContent(const Lattice &lattice, qsizetype at);

} // namespace earmark::reading
