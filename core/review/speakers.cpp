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

QStringList speakersOf(const Record &record)
{
    if (!record.transcript || record.transcript->words.isEmpty())
        return {};
    if (record.form->hasScores())
        return {role::Interviewer, role::Candidate};
    QStringList speakers;
    for (const Turn &turn : record.transcript->turns()) {
        if (!turn.speaker.isEmpty() && !speakers.contains(turn.speaker))
            speakers << turn.speaker;
    }
    return speakers;
}

} // namespace earmark
