#pragma once

#include "core/model/retention.h"
#include "core/queue/switchboard.h"

#include <QTimer>

namespace earmark {

class Workspace;
class WorkspaceThread;

/// The leader's chores, on a thread of their own: it runs the retention clocks, scrubs out what was
/// erased, and sweeps up after a process that was killed while copying.
class Housekeeper : public QObject
{
    Q_OBJECT

public:
    explicit Housekeeper(Workspace &workspace);
    /// Waits for the chores that are under way.
    ~Housekeeper() override;

    /// Call it when rows have changed. It costs little unless there is something to do.
    void wake();

signals:
    void changed(const earmark::Notice &notice);
    void troubled(const earmark::Error &error);

private:
    bool hasChores();
    void doChores();
    void conclude(const Result<> &outcome);

    Workspace &m_workspace;
    std::unique_ptr<WorkspaceThread> m_thread;
    QTimer m_nextRound;
    Retention m_retention; ///< As it was when last seen.
    bool m_isBusy = false;
    bool m_hasFailed = false;
};

} // namespace earmark
