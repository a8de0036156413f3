#include "core/review/speakers.h"

#include "core/review/reviewlog.h"

namespace earmark {

QList<Turn> assignedTurns(const QList<ReviewEntry> &history, const Transcript &transcript)
{
    const auto said = ReviewLog(history).current<SetSpeakers>(SetSpeakers::target());
    QList<Turn> turns;
    for (const SetSpeakers::Span &span : said.value_or(SetSpeakers()).spans)
        turns.append({transcript.locate(span.words, span.time), span.speaker});
    return turns;
}

} // namespace earmark
