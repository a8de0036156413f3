#pragma once

#include "core/model/field.h"

namespace earmark {

/// The most alternatives that a machine offers for one field.
inline constexpr qsizetype MostAlternatives = 3;

/// The grounds that made it checked go, since they no longer explain it.
inline void makeDoubtful(Field &field)
{
    if (std::exchange(field.status, FieldStatus::Doubtful) == FieldStatus::Checked)
        field.reasons.clear();
}

} // namespace earmark
