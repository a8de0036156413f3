#pragma once

#include <QListWidget>

namespace earmark {

/// A narrow list at the side of a page, for choosing what the rest of it shows.
class SideList : public QListWidget
{
    Q_OBJECT

public:
    SideList(const char *name, const QString &purpose, QWidget *parent = nullptr);
};

} // namespace earmark
