#pragma once

#include "core/audio/audioreader.h"

#include <QList>

namespace earmark {

/// A stretch of a recording from one pause to another.
struct Passage
{
    Clip audio;
    QList<TimeSpan> sounds; ///< Empty when there is nothing but background.
    QList<TimeSpan> lost;   ///< Where the file broke off in mid-sound.
    QList<Side> sides;      ///< The sounds again, cut where they change channel.
};

/// Cuts a recording at its pauses, up to `until`, into passages that leave no gap.
Result<> cutAtPauses(AudioReader &reader, Millis longest,
                     const std::function<Result<>(Passage)> &take, Millis until = Millis::max());

} // namespace earmark
