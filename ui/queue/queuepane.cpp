#include "ui/queue/queuepane.h"

#include "core/review/records.h"
#include "ui/desk/desk.h"
#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/placard.h"
#include "ui/queue/queuedelegate.h"

#include <QActionGroup>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

/// A table of one column, because unlike a list it does not lay out every row after each change.
class QueueList : public QTableView
{
protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override
    {
        // Without Ctrl, a table's Home and End stay in their row.
        const bool isToAnEnd = action == MoveHome || action == MoveEnd;
        return QTableView::moveCursor(action, isToAnEnd ? Qt::ControlModifier : modifiers);
    }
};

/// Short enough for three to stand side by side after years of work.
QString countOnTab(int count)
{
    constexpr int Thousand = 1000;
    return count < Thousand ? QLocale().toString(count)
                            : QueuePane::tr("%L1k").arg(count / Thousand);
}

} // namespace

QueuePane::QueuePane(Desk &desk, QueueModel &queue, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_queue(queue)
    , m_filter(queue)
    , m_search(makeSearchBox("search", tr("Search all recordings")))
    , m_tabs(new QTabBar)
    , m_list(new QueueList)
    , m_empty(new Placard)
{
    m_search->setClearButtonEnabled(true);
    m_tabs->setObjectName("queueTabs");
    m_tabs->setAccessibleName(tr("Which records to list"));
    m_tabs->setFont(fontFor(TextStyle::SmallStrong));
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    for (std::size_t tab = 0; tab < EnumNames<ReviewState>.size(); ++tab)
        m_tabs->addTab({});
    setUpList();
    makeActions();
    setLayout(column(
        {row({m_search, m_filterButton}, space::XS, {space::M, space::M, space::S, space::XS}),
         row({m_tabs}, 0, {space::S, 0, 0, 0}), rule(), Gap{space::XS}, Grow{m_list},
         Grow{m_empty}},
        0));
    setFocusProxy(m_list);

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { set(&QueueCriteria::review, ReviewState(tab)); });
    connect(m_search, &QLineEdit::textChanged, this, &QueuePane::search);
    connect(&queue, &QueueModel::updated, this, [this] {
        refresh();
        if (criteria().found)
            search();
    });
    refresh();
}

void QueuePane::setUpList()
{
    // Ahead of the view, which moves the selection off a row that is about to go.
    connect(&m_filter, &QueueFilter::rowsAboutToBeRemoved, this,
            [this] { m_isRearranging = true; });
    connect(&m_filter, &QueueFilter::rowsRemoved, this, [this] { m_isRearranging = false; });
    m_list->setModel(&m_filter);
    m_list->setObjectName("queue");
    m_list->setAccessibleName(tr("Recordings"));
    m_list->setItemDelegate(new QueueDelegate(m_filter, this));
    m_list->setSelectionMode(QTableView::ExtendedSelection);
    m_list->setVerticalScrollMode(QTableView::ScrollPerPixel);
    m_list->setTabKeyNavigation(false);
    m_list->setShowGrid(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->verticalHeader()->hide();
    m_list->verticalHeader()->setDefaultSectionSize(QueueDelegate::rowHeight());
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isRearranging)
            emit chosen();
    });
}

void QueuePane::makeActions()
{
    auto *filters = new QMenu(this);
    connect(filters, &QMenu::aboutToShow, this, [this, filters] { fillFilterMenu(*filters); });
    const auto inSight = [this](const ActionSpec &spec, const std::function<void()> &run) {
        return makeAction(this, spec, [this, run] {
            emit needed();
            run();
        });
    };
    QAction *filter = inSight(
        {"filter", tr("&Filter and Sort…"), u"Ctrl+Shift+Y"_s, u"filter"_s}, [this, filters] {
            refresh();
            filters->popup(m_filterButton->mapToGlobal(m_filterButton->rect().bottomLeft()));
        });
    m_filterButton = makeToolButton(filter);

    const auto showTab = [this](ReviewState review) {
        return [this, review] {
            m_tabs->setCurrentIndex(int(review));
            m_list->setFocus();
        };
    };
    addActions({
        inSight({"nextRecord", tr("&Next Recording"), u"Alt+Down"_s}, [this] { move(1); }),
        inSight({"previousRecord", tr("&Previous Recording"), u"Alt+Up"_s}, [this] { move(-1); }),
        makeSeparator(this),
        inSight({"showOpen", tr("&Inbox"), u"Ctrl+1"_s}, showTab(ReviewState::Open)),
        inSight({"showAccepted", tr("&Accepted"), u"Ctrl+2"_s}, showTab(ReviewState::Accepted)),
        inSight({"showRejected", tr("&Rejected"), u"Ctrl+3"_s}, showTab(ReviewState::Rejected)),
        inSight({"searchAll", tr("&Search All Recordings"), u"Ctrl+Shift+F"_s},
                [this] { m_search->setFocus(Qt::ShortcutFocusReason); }),
        filter,
    });
}

template <class T>
void QueuePane::set(T QueueCriteria::*criterion, const T &value)
{
    QueueCriteria changed = criteria();
    changed.*criterion = value;
    const QScopedValueRollback rearranging(m_isRearranging, true);
    m_filter.setCriteria(changed);
    refresh();
}

template <class T>
void QueuePane::addChoices(QMenu &menu, T QueueCriteria::*criterion,
                           const QList<std::pair<QString, T>> &choices)
{
    for (auto [text, value] : choices) {
        QAction *choice = menu.addAction(text.replace(u'&', "&&"_L1));
        connect(choice, &QAction::triggered, this,
                std::bind_front(&QueuePane::set<T>, this, criterion, value));
        choice->setCheckable(true);
        choice->setChecked(criteria().*criterion == value);
    }
    menu.addSeparator();
}

void QueuePane::fillFilterMenu(QMenu &menu)
{
    menu.clear();
    addChoices(menu, &QueueCriteria::order,
               {{tr("Oldest First"), QueueOrder::OldestFirst},
                {tr("Newest First"), QueueOrder::NewestFirst},
                {tr("Most Doubtful First"), QueueOrder::MostDoubtfulFirst},
                {tr("Least Doubtful First"), QueueOrder::LeastDoubtfulFirst}});
    addChoices(menu, &QueueCriteria::standing,
               {{tr("Whole Inbox"), std::nullopt},
                {tr("Ready to Review"), Standing::Ready},
                {tr("Waiting"), Standing::Waiting},
                {tr("Failed"), Standing::Failed},
                {tr("On Hold"), Standing::OnHold}});

    QList<std::pair<QString, QString>> forms{{tr("All Forms"), {}}};
    for (const auto &form : m_desk.forms())
        forms.emplaceBack(form->title, form->id);
    addChoices(menu, &QueueCriteria::formId, forms);

    QList<std::pair<QString, QString>> tenants{{tr("All Tenants"), {}}};
    for (const QString &tenant : m_queue.tenants())
        tenants.emplaceBack(tenant, tenant);
    addChoices(menu, &QueueCriteria::tenant, tenants);
}

void QueuePane::setOrder(QueueOrder order)
{
    set(&QueueCriteria::order, order);
}

void QueuePane::search()
{
    const QString words = m_search->text().trimmed();
    if (words.isEmpty()) {
        set(&QueueCriteria::found, {});
        return;
    }
    if (std::exchange(m_isSearching, true))
        return;
    m_desk.survey(
        this, [words](Workspace &workspace) { return searchRecords(workspace, words); },
        [this, words](const Result<QList<RecordId>> &ids) {
            m_isSearching = false;
            if (words != m_search->text().trimmed())
                search();
            else if (ids)
                set(&QueueCriteria::found, std::optional(QSet(ids->begin(), ids->end())));
            else
                m_desk.report(ids.error());
        });
}

void QueuePane::refresh()
{
    std::array<int, EnumNames<ReviewState>.size()> counts{};
    for (const RecordSummary &summary : m_queue.summaries())
        counts.at(std::size_t(summary.digest.review)) += criteria().admits(summary) ? 1 : 0;
    const std::array titles{tr("Inbox"), tr("Accepted"), tr("Rejected")};
    for (std::size_t tab = 0; tab < titles.size(); ++tab) {
        const QString count =
            counts.at(tab) > 0 ? u'\u2002' + countOnTab(counts.at(tab)) : QString();
        m_tabs->setTabText(int(tab), titles.at(tab) + count);
    }
    m_filterButton->setCheckable(criteria().narrows());
    m_filterButton->setChecked(criteria().narrows());

    if (criteria().found || criteria().narrows())
        m_empty->setMessage({u"search"_s, Tone::Muted, tr("No matches")},
                            tr("Try another tab, other words or fewer filters."));
    else
        m_empty->setMessage({u"folder"_s, Tone::Muted, tr("Nothing here")},
                            criteria().review == ReviewState::Open
                                ? tr("Drop recordings on the window to add them.")
                                : tr("Recordings move here from the inbox as you review them."));
    m_empty->setVisible(m_filter.rowCount() == 0);
    m_list->setVisible(m_filter.rowCount() > 0);
    if (selection().size() <= 1)
        mark(m_marked);
}

int QueuePane::rowOf(RecordId id) const
{
    return m_filter.mapFromSource(m_queue.indexOf(id)).row();
}

QList<const RecordSummary *> QueuePane::selection() const
{
    QList<const RecordSummary *> selected;
    for (const QItemSelectionRange &range : m_list->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            selected << &m_filter.summary(row);
    }
    return selected;
}

void QueuePane::mark(RecordId id)
{
    const QScopedValueRollback rearranging(m_isRearranging, true);
    m_marked = id;
    const QModelIndex index = m_filter.index(rowOf(id), 0);
    m_list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void QueuePane::reveal(RecordId id)
{
    if (const QModelIndex index = m_queue.indexOf(id); index.isValid()) {
        const RecordSummary &summary = m_queue.summaries().at(index.row());
        if (!criteria().admits(summary)) {
            m_filter.setCriteria({.review = criteria().review, .order = criteria().order});
            m_search->clear();
        }
        m_tabs->setCurrentIndex(int(summary.digest.review));
    }
    refresh();
}

RecordId QueuePane::nextReady(RecordId id) const
{
    const int rows = m_filter.rowCount();
    const int from = rowOf(id);
    for (int step = 1; step <= rows; ++step) {
        const RecordSummary &summary = m_filter.summary((from + step) % rows);
        if (standingOf(summary) == Standing::Ready && summary.recording.id != id)
            return summary.recording.id;
    }
    return {};
}

void QueuePane::move(int rows)
{
    const QModelIndex target = m_filter.index(std::max(rowOf(m_marked) + rows, 0), 0);
    if (target.isValid() && target.row() != rowOf(m_marked)) {
        m_list->selectionModel()->setCurrentIndex(target, QItemSelectionModel::ClearAndSelect);
        emit entered();
    }
}

void QueuePane::keyPressEvent(QKeyEvent *event)
{
    if (m_search->hasFocus() && (isEnter(event) || event->key() == Qt::Key_Down)) {
        m_list->setFocus();
        m_list->setCurrentIndex(m_filter.index(0, 0));
    } else if (isEnter(event)) {
        m_list->selectionModel()->select(m_list->currentIndex(),
                                         QItemSelectionModel::ClearAndSelect);
        emit entered();
    } else if (event->key() == Qt::Key_Escape && !m_search->text().isEmpty()) {
        m_search->clear();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace earmark
