#pragma once

#include "core/model/transcript.h"

#include <QByteArray>
#include <QDate>

#include <optional>

namespace earmark {

/// What a file says about itself.
struct MediaInfo
{
    std::optional<Millis> duration; ///< Empty when the header does not tell.
    QDate recorded;                 ///< From the file's tags; invalid when it has none.
};

/// A stretch of a recording that has been heard. Pieces arrive in order and leave no gap, so the
/// end of the last one is where to resume.
struct Piece
{
    TimeSpan time;
    QList<Word> words;
    QList<TimeSpan> unheard;
};

/// One voice speaks from here until the next change.
struct VoiceChange
{
    Millis start{};
    int voice = 0;
};

/// What is known once a whole recording has been heard.
struct Hearing
{
    QString model;
    QString language; ///< An ISO 639-1 code, or empty when nobody spoke.
    Millis duration{};
    QList<VoiceChange> turns; ///< Of the whole recording, also when hearing was resumed.

    /// Calls the voices "A", "B" and so on, in the order in which they first say a word.
    void nameSpeakers(QList<Word> &words) const;
};

/// The loudness of a recording from start to end, for drawing.
struct Peaks
{
    Millis duration{};
    Millis step{};     ///< What each level covers.
    QByteArray levels; ///< From 0 to 255.
};

/// A stretch of a recording, cut at pauses and written as 16 kHz mono WAV for a provider.
struct AudioPart
{
    TimeSpan time;
    QString path;
};

} // namespace earmark
