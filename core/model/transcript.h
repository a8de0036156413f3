#pragma once

#include "core/model/timespan.h"

#include <QList>
#include <QString>

namespace earmark {

struct Word
{
    QString text; ///< As written, with its punctuation, and without spaces.
    TimeSpan time;
    double confidence = 1; ///< From 0 to 1.
    QString speaker;       ///< Empty when not known.

    bool operator==(const Word &) const = default;
};

/// Consecutive words of a transcript, by index. Spans are tied to words, never to characters.
struct WordRange
{
    qsizetype first = 0;
    qsizetype count = 0;

    qsizetype end() const { return first + count; }
    bool contains(qsizetype index) const { return first <= index && index < end(); }
    bool overlaps(WordRange other) const { return first < other.end() && other.first < end(); }
    bool operator==(const WordRange &) const = default;
};

/// The speakers of an interview.
namespace role {
inline constexpr QLatin1StringView Interviewer("interviewer");
inline constexpr QLatin1StringView Candidate("candidate");
} // namespace role

/// Consecutive words of one speaker.
struct Turn
{
    WordRange words;
    QString speaker;

    bool operator==(const Turn &) const = default;
};

/// The engine of a transcript that was added as text.
inline constexpr QLatin1StringView FromFile("file");

/// What one engine heard. Once stored it never changes; hearing again adds another.
struct Transcript
{
    QString engine; ///< OnDevice, FromFile or a provider's name.
    QString model;
    QString language; ///< An ISO 639-1 code, or empty when nothing tells.
    QList<Word> words;
    QList<TimeSpan> unheard; ///< Where there was speech that the engine could not make out.
    /// In a part of a split recording, the words that are its own. Any others were said once for
    /// all the parts.
    std::optional<WordRange> own;

    QString text() const { return text({0, words.size()}); }
    QString text(WordRange range) const;
    TimeSpan time(WordRange range) const;
    /// The words whose middles fall in that time.
    WordRange wordsIn(TimeSpan span) const;
    /// Finds words again that may have been marked in an earlier transcript of the recording.
    WordRange locate(WordRange marked, TimeSpan span) const;
    QList<Turn> turns() const;
    /// A copy in which those words have those speakers. Where turns overlap, the later stands.
    Transcript withSpeakers(const QList<Turn> &assigned) const;
    bool operator==(const Transcript &) const = default;
};

} // namespace earmark
