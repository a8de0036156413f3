#pragma once

#include <QObject>

class QWidget;

namespace earmark {

/// The system's notifications, for a window that is not being looked at. A click raises it.
class Notifier : public QObject
{
    Q_OBJECT

public:
    explicit Notifier(QWidget *parent);

    /// Others can read a locked screen, and the system keeps these, so name nothing from a record.
    void notify(const QString &title, const QString &text);

private slots:
    void answer(uint id);

private:
    QWidget *m_widget;
    uint m_shown = 0;
};

} // namespace earmark
