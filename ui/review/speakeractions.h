#pragma once

#include <QAction>

namespace earmark {

class Desk;
class ReviewSession;
class TranscriptView;

/// Corrects who spoke in the open record, each with one key.
class SpeakerActions : public QObject
{
    Q_OBJECT

public:
    SpeakerActions(Desk &desk, ReviewSession &session, TranscriptView &transcript, QObject *parent);

    QList<QAction *> actions() const { return {m_reassign, m_swap}; }

private:
    void refresh();
    void reassign();

    Desk &m_desk;
    ReviewSession &m_session;
    TranscriptView &m_transcript;
    QAction *m_reassign;
    QAction *m_swap;
};

} // namespace earmark
