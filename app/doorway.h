#pragma once

#include "core/intake/intake.h"
#include "core/queue/seat.h"

namespace earmark {

/// What a start of the program asks of the window.
struct Visit
{
    QStringList paths;                   ///< Absolute.
    std::optional<IntakeOptions> intake; ///< Empty leaves it to the window's top bar.
    QByteArray activationToken;          ///< Wayland raises a window only with the launcher's.
};

/// Keeps a workspace to one window, by handing what a later start was given to that one.
class Doorway : public QObject
{
    Q_OBJECT

public:
    explicit Doorway(const QString &workspaceFolder, QObject *parent = nullptr);

    /// True once an open window has taken the visit. Otherwise this process is to show one, and
    /// gets the later visits, unless the other window is still there but does not answer.
    bool handOver(const Visit &visit);

signals:
    void visited(const earmark::Visit &visit);

private:
    void admit(QLocalSocket *visitor);

    QString m_folder;
    Seat m_seat;
};

} // namespace earmark
