#include "ui/parts/layout.h"

#include "ui/theme/colors.h"

#include <QPainter>

namespace earmark {
namespace {

class Rule : public QWidget
{
protected:
    void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(rect(), colors().border); }
};

QBoxLayout *arrange(QBoxLayout *box, std::initializer_list<LayoutItem> items, int spacing,
                    QMargins margins)
{
    box->setSpacing(spacing);
    box->setContentsMargins(margins);
    for (const LayoutItem &item : items) {
        if (const auto *widget = std::get_if<QWidget *>(&item))
            box->addWidget(*widget);
        else if (const auto *layout = std::get_if<QLayout *>(&item))
            box->addLayout(*layout);
        else if (const auto *grow = std::get_if<Grow>(&item))
            box->addWidget(grow->widget, 1);
        else if (const auto *gap = std::get_if<Gap>(&item))
            box->addSpacing(gap->size);
        else
            box->addStretch(1);
    }
    return box;
}

} // namespace

QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return arrange(new QHBoxLayout, items, spacing, margins);
}

QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return arrange(new QVBoxLayout, items, spacing, margins);
}

QWidget *boxed(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget *rule()
{
    auto *line = new Rule;
    line->setFixedHeight(1);
    return line;
}

QWidget *upright()
{
    auto *line = new Rule;
    line->setFixedWidth(1);
    return line;
}

void useSurface(QWidget *widget)
{
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
}

void bringForward(QWidget &window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

} // namespace earmark
