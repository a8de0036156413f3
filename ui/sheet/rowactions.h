#pragma once

#include <QObject>

class QAction;

namespace earmark {

class LineTable;
class ReviewSession;
class SheetView;

/// Adds, moves and removes the rows of a sheet's tables, at its current cell.
class RowActions : public QObject
{
    Q_OBJECT

public:
    RowActions(ReviewSession &session, SheetView &sheet);

    QAction *addAction() const { return m_add; }
    const QList<QAction *> &onCurrentRow() const { return m_onCurrentRow; }
    void add(LineTable *table);
    void refresh();

private:
    void move(int by);
    void remove();

    ReviewSession &m_session;
    SheetView &m_sheet;
    QAction *m_add;
    QList<QAction *> m_onCurrentRow;
};

} // namespace earmark
