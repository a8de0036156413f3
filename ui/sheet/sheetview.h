#pragma once

#include "core/model/record.h"

#include <QPointer>
#include <QScrollArea>

namespace earmark {

class Desk;
class FieldEditor;
class LineTable;
class ReviewSession;
class RowActions;
class SheetPage;
class SupplierCompleter;

/// The open record's fields and tables, as its form describes them, and the keyboard's way through
/// them. Every edit goes to the session as it is made.
class SheetView : public QScrollArea
{
    Q_OBJECT

public:
    /// Tab comes to the first field from `before`.
    SheetView(Desk &desk, ReviewSession &session, QWidget &before, QWidget *parent = nullptr);

    /// In reading order.
    QList<FieldEditor *> editors() const;
    /// The editor that has the focus, or last had it.
    FieldEditor *current() const { return m_current; }
    const QList<LineTable *> &tables() const;
    /// Null unless the current editor is a cell.
    LineTable *currentTable() const;
    /// As it is on the screen, drafts included.
    Sheet sheet() const;
    /// What is wrong with that.
    QList<Problem> problems() const;

    /// Returns the first editor whose draft could not be saved.
    FieldEditor *commitDrafts();
    /// Goes to the next field that needs a person, or else emits finished().
    void advance();
    /// The same, from the top.
    void restart();

signals:
    /// A value, a draft or the current editor has changed.
    void changed();
    void visited(earmark::FieldEditor *editor);
    /// Enter has ended the work on a field. The next is yet to be visited.
    void settled();
    void finished();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showRecord(bool isAnother);
    void build(const Form &form);
    void showFields();
    void adopt(FieldEditor *editor);
    void setCurrent(FieldEditor *editor);
    void revealCurrent();
    void noteChange();
    void confirmAndAdvance(FieldEditor *editor);
    void step(FieldEditor *editor, int rows);

    void makeActions();
    void updateActions();

    Desk &m_desk;
    ReviewSession &m_session;
    QWidget &m_before;
    SupplierCompleter *m_suppliers;
    std::shared_ptr<const Form> m_form;
    RowActions *m_rows;
    SheetPage *m_page;
    QPointer<FieldEditor> m_current;
    QList<QAction *> m_picks;

    bool m_suggestsFirst = false;
    bool m_isShowing = false;
};

} // namespace earmark
