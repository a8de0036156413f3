#pragma once

#include <QDialog>

class QPushButton;

namespace earmark {

/// A title, labelled controls, whatever stands under them, and its buttons. `cancel` may be
/// null. The dialog deletes itself when it closes.
void layOutDialog(QDialog &dialog, const QString &title,
                  const QList<std::pair<QString, QWidget *>> &controls, const QWidgetList &beneath,
                  QPushButton *cancel, QPushButton *primary);

} // namespace earmark
