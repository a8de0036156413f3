#pragma once

#include "ui/queue/queuefilter.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QStackedWidget;
class QTabBar;
class QTableView;
class QToolButton;

namespace earmark {

class Placard;

/// The list of records, with its search, tabs and filters.
class QueuePane : public QWidget
{
    Q_OBJECT

public:
    QueuePane(Desk &desk, QueueModel &queue, QWidget *parent = nullptr);

    const QueueCriteria &criteria() const { return m_filter.criteria(); }
    void setOrder(QueueOrder order);

    /// Good until the queue next changes.
    QList<const RecordSummary *> selection() const;
    /// Marks the open record whenever it is listed, without emitting chosen().
    void mark(RecordId id);
    /// Changes tab, and drops filters, as far as is needed to list the record.
    void reveal(RecordId id);
    /// The first listed record after this one that is ready for review, going round; or null.
    RecordId nextReady(RecordId id) const;

signals:
    /// A person has changed the selection.
    void chosen();
    void entered();
    /// An action is about to use the list, perhaps while another page is showing.
    void needed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void setUpList();
    void makeActions();
    void fillFilterMenu(QMenu &menu);
    template <class T>
    void addChoices(QMenu &menu, T QueueCriteria::*criterion,
                    const QList<std::pair<QString, T>> &choices);
    template <class T>
    void set(T QueueCriteria::*criterion, const T &value);
    void search();
    void move(int rows);
    void refresh();
    int rowOf(RecordId id) const;

    Desk &m_desk;
    QueueModel &m_queue;
    QueueFilter m_filter;
    QLineEdit *m_search;
    QToolButton *m_filterButton = nullptr;
    QTabBar *m_tabs;
    QTableView *m_list;
    Placard *m_empty;
    RecordId m_marked;
    bool m_isRearranging = false; ///< Selections that change meanwhile are not a person's.
    bool m_isSearching = false;
};

} // namespace earmark
