#include "ui/parts/flow.h"

#include <QWidget>

namespace earmark {

Flow::Flow(const QWidgetList &widgets, int across, int down)
    : m_across(across)
    , m_down(down)
{
    setContentsMargins({});
    for (QWidget *widget : widgets) {
        addChildWidget(widget);
        m_items.append(new QWidgetItem(widget));
    }
}

Flow::~Flow()
{
    qDeleteAll(m_items);
}

QLayoutItem *Flow::takeAt(int index)
{
    return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
}

int Flow::heightForWidth(int width) const
{
    return sizeWithin(width).height();
}

QSize Flow::sizeHint() const
{
    return sizeWithin(QWIDGETSIZE_MAX);
}

QSize Flow::minimumSize() const
{
    QSize least(0, 0);
    for (const QLayoutItem *item : m_items)
        least = least.expandedTo(item->minimumSize());
    return least;
}

void Flow::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    for (const auto &[item, place] : std::views::zip(m_items, placesWithin(rect.width())))
        item->setGeometry(place.translated(rect.topLeft()));
}

QList<QRect> Flow::placesWithin(int width) const
{
    QList<QRect> places;
    QPoint next;
    int bottom = 0;
    for (const QLayoutItem *item : m_items) {
        const QSize size = item->sizeHint().boundedTo({width, QWIDGETSIZE_MAX});
        if (size.isEmpty()) {
            places.emplaceBack();
            continue;
        }
        if (next.x() + size.width() > width)
            next = {0, bottom + m_down};
        places.emplaceBack(next, size);
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += size.width() + m_across;
    }
    return places;
}

QSize Flow::sizeWithin(int width) const
{
    QRect all;
    for (const QRect &place : placesWithin(width))
        all |= place;
    return all.size();
}

} // namespace earmark
