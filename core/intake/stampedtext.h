#pragma once

#include "core/intake/passage.h"

#include <QStringList>

#include <optional>

namespace earmark::ready {

/// Reads plain text in which a meeting or transcription program has put the time before each turn.
/// Gives nothing if there are no such stamps, or if they may be times that somebody said.
std::optional<QList<Passage>> readStampedText(const QStringList &lines);

} // namespace earmark::ready
