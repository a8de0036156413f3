#pragma once

#include "core/extract/search/mentions.h"

namespace earmark::reading {

/// What a mention does to its field.
enum class Role { States, Repeats, Corrects, AddsTo };

/// What a field holds at some point in the words.
struct Holding
{
    const Mention &mention;
    std::optional<Decimal> figure; ///< With any parts added up.
    qsizetype lastSaid = 0;        ///< Where it was last stated or repeated.
    bool isLatest = false;         ///< No other field has been mentioned since.

    bool is(const Candidate &candidate) const;
};

struct Restatement
{
    Role role = Role::Repeats;
    double gain = 0;
};

/// What a mention may do to a field that already has a value. One with no field of its own can
/// still be a read-back or a correction.
QList<Restatement> restatements(const Mention &mention, const Holding &held, const FieldRule &rule,
                                const Lattice &lattice);

} // namespace earmark::reading
