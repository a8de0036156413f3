#include "ui/review/speakeractions.h"

#include "core/review/speakers.h"
#include "ui/desk/desk.h"
#include "ui/desk/reviewsession.h"
#include "ui/parts/actions.h"
#include "ui/parts/wording.h"
#include "ui/transcript/transcriptview.h"

using namespace Qt::StringLiterals;

namespace earmark {

SpeakerActions::SpeakerActions(Desk &desk, ReviewSession &session, TranscriptView &transcript,
                               QObject *parent)
    : QObject(parent)
    , m_desk(desk)
    , m_session(session)
    , m_transcript(transcript)
    , m_reassign(makeAction(this,
                            {"reassignTurn", tr("Give This Turn to the &Other Speaker"), u"F6"_s},
                            [this] { reassign(); }))
    , m_swap(makeAction(this, {"swapSpeakers", tr("S&wap the Speakers"), u"Shift+F6"_s}, [this] {
        m_session.revise(
            tr("Swap the Speakers"), [](Reviewer &reviewer) { return reviewer.swapSpeakers(); },
            [this] { m_desk.tell(tr("The speakers are swapped.")); });
    }))
{
    connect(&session, &ReviewSession::changed, this, &SpeakerActions::refresh);
    refresh();
}

void SpeakerActions::refresh()
{
    const qsizetype speakers = m_session.record() ? speakersOf(*m_session.record()).size() : 0;
    m_reassign->setEnabled(speakers > 1);
    m_swap->setEnabled(speakers == 2);
}

/// The selected words, or else the whole turn that is being heard or looked at.
void SpeakerActions::reassign()
{
    const Record &record = *m_session.record();
    WordRange words = m_transcript.selectedWords();
    if (words.count == 0) {
        const QList<Turn> turns = record.transcript->turns();
        words = std::ranges::find_if(turns, [at = m_transcript.wordInHand()](const Turn &turn) {
                    return turn.words.contains(at);
                })->words;
    }
    const QStringList speakers = speakersOf(record);
    const qsizetype now = speakers.indexOf(record.transcript->words.at(words.first).speaker);
    const Turn turn{words, speakers.at((now + 1) % speakers.size())};
    // Told, since the turn's label may have scrolled away with the audio.
    const QString news =
        tr("Given to %1: “%2”").arg(Wording::speaker(turn.speaker), record.transcript->text(words));
    m_session.revise(
        tr("Change the Speaker"),
        [turn](Reviewer &reviewer) { return reviewer.assignSpeakers({turn}); },
        [this, news] { m_desk.tell(news); });
}

} // namespace earmark
