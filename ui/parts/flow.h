#pragma once

#include <QLayout>

namespace earmark {

/// A row of widgets that goes on below itself where there is no more room.
class Flow : public QLayout
{
    Q_OBJECT

public:
    Flow(const QWidgetList &widgets, int across, int down);
    ~Flow() override;

    void addItem(QLayoutItem *item) override { m_items.append(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    void setGeometry(const QRect &rect) override;

private:
    QList<QRect> placesWithin(int width) const;
    QSize sizeWithin(int width) const;

    QList<QLayoutItem *> m_items;
    int m_across;
    int m_down;
};

} // namespace earmark
