#include "ui/window/actionfinder.h"

#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/theme/colors.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QTreeWidget>

namespace earmark {
namespace {

enum Column { NameColumn, PlaceColumn, KeysColumn, ColumnCount };

} // namespace

ActionFinder::ActionFinder(const QMenuBar &menuBar, QWidget *parent)
    : QDialog(parent, Qt::Popup)
    , m_query(makeSearchBox("actionQuery", tr("Find an action")))
    , m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setAccessibleName(tr("Actions"));
    m_list->setColumnCount(ColumnCount);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    setLayout(column({m_query, m_list}, space::S, {space::M, space::M, space::M, space::M}));
    collect(menuBar.actions(), {});
    narrow();

    resize(18 * controlHeight(), 14 * controlHeight());
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 3 * controlHeight())));
    m_query->setFocus();
    connect(m_query, &QLineEdit::textChanged, this, &ActionFinder::narrow);
    connect(m_list, &QTreeWidget::itemClicked, this, &ActionFinder::runCurrent);
}

void ActionFinder::collect(const QList<QAction *> &actions, const QString &place)
{
    for (QAction *action : actions) {
        if (const QMenu *menu = action->menu()) {
            collect(menu->actions(), action->iconText());
        } else if (!action->isSeparator() && action->isVisible()) {
            // What can be done now stands first.
            const auto at = action->isEnabled()
                                ? std::ranges::count_if(m_actions, &QAction::isEnabled)
                                : m_actions.size();
            auto *item = new QTreeWidgetItem({action->iconText(), place, keysOf(action)});
            m_list->insertTopLevelItem(int(at), item);
            item->setDisabled(!action->isEnabled());
            item->setTextAlignment(KeysColumn, Qt::AlignRight | Qt::AlignVCenter);
            for (const int column : {PlaceColumn, KeysColumn}) {
                item->setForeground(column, colors().muted);
                item->setFont(column, fontFor(TextStyle::Small));
            }
            m_actions.insert(at, action);
        }
    }
}

void ActionFinder::narrow()
{
    const QStringList words = m_query->text().split(u' ', Qt::SkipEmptyParts);
    m_list->setCurrentItem(nullptr);
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem *item = m_list->topLevelItem(row);
        const QString text = item->text(NameColumn) + u' ' + item->text(PlaceColumn);
        item->setHidden(!std::ranges::all_of(words, [&text](const QString &word) {
            return text.contains(word, Qt::CaseInsensitive);
        }));
        if (!m_list->currentItem() && !item->isHidden() && !item->isDisabled())
            m_list->setCurrentItem(item);
    }
}

void ActionFinder::runCurrent()
{
    if (QAction *action = m_actions.value(m_list->currentIndex().row())) {
        accept();
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    }
}

void ActionFinder::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(event)) {
        runCurrent();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int step = event->key() == Qt::Key_Up ? -1 : 1;
        int row = m_list->currentIndex().row() + step;
        for (QTreeWidgetItem *item = nullptr; (item = m_list->topLevelItem(row)); row += step) {
            if (!item->isHidden() && !item->isDisabled()) {
                m_list->setCurrentItem(item);
                break;
            }
        }
    } else {
        QDialog::keyPressEvent(event);
    }
}

void ActionFinder::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawBox(painter, rect(), colors().surface, colors().wash(Tone::Muted, 5), 0);
}

} // namespace earmark
