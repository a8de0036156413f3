#pragma once

#include "core/extract/lattice/lattice.h"

namespace earmark::reading {

/// Every amount, number, date, code, measure and currency that the form could use, in order.
QList<Candidate> findNumerals(const spoken::Tokens &tokens, const FormRules &rules,
                              const Setting &setting);

} // namespace earmark::reading
