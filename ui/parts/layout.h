#pragma once

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QWidget>

#include <variant>

namespace earmark {

struct Stretch
{
};

struct Gap
{
    int size;
};

/// Takes the room that its neighbours leave.
struct Grow
{
    QWidget *widget;
};

using LayoutItem = std::variant<QWidget *, QLayout *, Grow, Gap, Stretch>;

QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing = space::S,
                QMargins margins = {});
QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing = space::S,
                   QMargins margins = {});

/// A widget that holds this layout and nothing else.
QWidget *boxed(QLayout *layout);

/// A hairline between the parts of a column.
QWidget *rule();
/// The same, between the parts of a row.
QWidget *upright();

/// Puts the widget on the colour of what is read and edited.
void useSurface(QWidget *widget);

/// Puts a window in front, even if it was minimised.
void bringForward(QWidget &window);

} // namespace earmark
