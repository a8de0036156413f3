#pragma once

#include "core/model/recording.h"

#include <QWidget>

namespace earmark {

class Banner;
class Button;
class Desk;
class ReviewSession;
class TextTable;

/// What the team has to do with the open record: who else has it open, why it stays on this desk,
/// and the other interviewers' scores. It takes no room while there is none of that.
class TeamNotes : public QWidget
{
    Q_OBJECT

public:
    TeamNotes(Desk &desk, ReviewSession &session, QWidget *parent = nullptr);

private:
    void refresh();
    void showScorecards();

    Desk &m_desk;
    ReviewSession &m_session;
    QAction *m_share;
    Button *m_shareButton;
    Banner *m_company;
    Banner *m_kept;
    TextTable *m_scorecards;
    QStringList m_people;
};

} // namespace earmark
