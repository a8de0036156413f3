#include "ui/transcript/findbar.h"

#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/label.h"
#include "ui/parts/layout.h"
#include "ui/transcript/transcriptview.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace earmark {

FindBar::FindBar(TranscriptView &text, QWidget *parent)
    : QWidget(parent)
    , m_text(text)
    , m_query(makeSearchBox("findInTranscript", tr("Find in the transcript")))
    , m_count(new Label({}, TextStyle::Small, Tone::Muted))
{
    QAction *previous = makeAction(this, {"findPrevious", tr("Previous Match"), {}, u"up"_s},
                                   [this] { find(Direction::Backward); });
    QAction *next = makeAction(this, {"findNext", tr("Next Match"), {}, u"down"_s},
                               [this] { find(Direction::Forward); });
    QAction *close = makeAction(this, {"endFind", tr("Close"), {}, u"close"_s}, [this] { end(); });
    setLayout(row({Grow{m_query}, Gap{space::S}, m_count, Gap{space::S}, makeToolButton(previous),
                   makeToolButton(next), makeToolButton(close)},
                  0, {space::XL, space::M, space::L, space::S}));
    connect(m_query, &QLineEdit::textChanged, this, [this] { find(Direction::Here); });
    hide();
}

void FindBar::begin()
{
    show();
    m_query->setFocus();
    m_query->selectAll();
}

void FindBar::end()
{
    m_text.setFocus();
    hide();
}

void FindBar::find(Direction direction)
{
    const QString query = m_query->text();
    const QString text = m_text.toPlainText();
    QList<qsizetype> matches;
    for (qsizetype at = 0;
         !query.isEmpty() && (at = text.indexOf(query, at, Qt::CaseInsensitive)) >= 0;)
        matches << at++;

    QTextCursor cursor = m_text.textCursor();
    if (matches.isEmpty()) {
        cursor.setPosition(cursor.selectionStart());
        m_count->setText(query.isEmpty() ? QString() : tr("Not found"));
    } else {
        const int from = cursor.selectionStart() + (direction == Direction::Forward ? 1 : 0);
        const qsizetype ahead = std::ranges::lower_bound(matches, from) - matches.begin();
        const qsizetype back = direction == Direction::Backward ? 1 : 0;
        const qsizetype chosen = (ahead - back + matches.size()) % matches.size();
        cursor.setPosition(int(matches.at(chosen)));
        cursor.setPosition(int(matches.at(chosen) + query.size()), QTextCursor::KeepAnchor);
        m_count->setText(tr("%L1 of %L2").arg(chosen + 1).arg(matches.size()));
    }
    m_text.select(cursor);
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(event))
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Backward
                                                            : Direction::Forward);
    else if (event->key() == Qt::Key_Escape)
        end();
    else
        QWidget::keyPressEvent(event);
}

} // namespace earmark
