#pragma once

#include "core/extract/rules/rules.h"

namespace earmark::reading {

/// The words, with a full stop wherever an amount runs into a count. "Ten dollars, forty in stock"
/// would otherwise read best as 10.40, and both listens would agree on that.
QList<Word> withCountsApart(QList<Word> words, spoken::Source source, const FormRules &rules);

} // namespace earmark::reading
