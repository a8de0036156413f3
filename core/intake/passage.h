#pragma once

#include "core/model/timespan.h"

#include <QList>
#include <QString>

/// What the readers of ready transcripts have in common.
namespace earmark::ready {

/// What one speaker says in one cue, or one line of plain text.
struct Passage
{
    TimeSpan time;
    QString speaker;
    QString text;
};

/// Patterns, without groups, for a time such as 1:02:03.400 and for what stands between two.
/// Word turns "-->" into a dash or an arrow.
inline const QString ClockPattern = R"((?:\d{1,3}:)?\d{1,3}:\d{1,2}(?:[.,]\d{1,9})?)";
inline const QString ArrowPattern = R"(\s*(?:[-–—]{1,2} ?>|→)\s*)";

/// Reads what ClockPattern matched.
Millis readClock(QString clock);

/// Gives each passage its share of the time, by its length.
QList<Passage> spreadOver(TimeSpan time, QList<Passage> passages);

/// Two people or more who each speak again, and one of whom asks something. A dictation may well
/// say "Total: 540" or "Delivered 10:30", but not like that.
bool isConversation(const QList<Passage> &passages);

} // namespace earmark::ready
