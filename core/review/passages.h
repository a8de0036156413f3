#pragma once

#include "core/model/field.h"

namespace earmark {

inline QList<Evidence> withoutPassagesIn(QList<Evidence> evidence, WordRange words)
{
    evidence.removeIf([words](const Evidence &passage) { return passage.words.overlaps(words); });
    return evidence;
}

/// The new passage comes first, and takes the place of any that it overlaps.
inline QList<Evidence> withPassage(const QList<Evidence> &evidence, const Evidence &passage)
{
    return QList{passage} + withoutPassagesIn(evidence, passage.words);
}

} // namespace earmark
