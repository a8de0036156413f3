#include "ui/parts/texttable.h"

#include "ui/parts/label.h"

#include <QHeaderView>
#include <QScrollBar>

namespace earmark {

TextTable::TextTable(const char *name, const QString &purpose, const QStringList &headings,
                     QWidget *parent)
    : QTreeWidget(parent)
{
    setObjectName(name);
    setAccessibleName(purpose);
    setHeaderLabels(headings);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    header()->setFont(fontFor(TextStyle::Small));
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(int(headings.size()) - 1, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] { emit chosen(chosenId()); });
}

void TextTable::setRows(const QList<Row> &rows)
{
    if (rows == m_rows)
        return;
    const QString id = chosenId();
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker quiet(this);
    m_rows = rows;
    setHeaderHidden(rows.isEmpty());
    clear();
    for (const Row &row : rows) {
        auto *item = new QTreeWidgetItem(this, row.cells);
        const int last = columnCount() - 1;
        for (int column = 0; column <= last; ++column)
            item->setSizeHint(
                column,
                {fontMetrics().horizontalAdvance(item->text(column)) + space::XL, controlHeight()});
        item->setToolTip(last, plainToolTip(item->text(last)));
    }
    choose(id);
    verticalScrollBar()->setValue(scrolled);
}

QString TextTable::chosenId() const
{
    return m_rows.value(indexOfTopLevelItem(selectedItems().value(0))).id;
}

void TextTable::choose(const QString &id)
{
    const QSignalBlocker quiet(this);
    const auto found = id.isEmpty() ? m_rows.end() : std::ranges::find(m_rows, id, &Row::id);
    setCurrentItem(topLevelItem(int(found - m_rows.begin())));
}

void TextTable::chooseFirstIfNone()
{
    if (chosenId().isEmpty())
        choose(m_rows.value(0).id);
}

void TextTable::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (!m_rows.isEmpty())
        return;
    QPainter painter(viewport());
    drawBox(painter, viewport()->rect(), colors().wash(Tone::Muted, 0.45),
            hasFocus() ? colors().border : QColor(Qt::transparent));
    painter.setPen(colors().muted);
    painter.drawText(viewport()->rect().adjusted(space::L, 0, -space::L, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace earmark
