#pragma once

#include "core/store/workspacethread.h"
#include "core/watch/folderevents.h"
#include "core/watch/sweeper.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace earmark {

/// Sweeps the watched folders when it starts, and whenever the system says that one has changed.
/// The sweeps have a thread of their own, so that copying never holds up the queue.
class FolderWatcher : public QObject
{
    Q_OBJECT

public:
    explicit FolderWatcher(Workspace &workspace, Millis settlingTime = SettlingTime,
                           QObject *parent = nullptr);
    ~FolderWatcher() override;

    /// Call when the list of folders, or a setting, may have changed.
    void followSettings();
    /// Call when jobs have moved, which may end a backlog.
    void followQueue();

signals:
    void added(const QList<earmark::RecordId> &ids);
    /// A folder's trouble has come, changed or gone.
    void troublesChanged();
    void troubled(const earmark::Error &error);

private:
    void sweepSoon();
    void sweep();
    void conclude(const Result<Sweep> &sweep);

    Workspace &m_workspace;
    Millis m_settlingTime;
    Sweep m_last;
    QDeadlineTimer m_rest;
    QTimer m_timer;
    bool m_isSweeping = false;
    bool m_isStale = false; ///< Something changed after the running sweep began.
    std::atomic_bool m_isClosing = false;
    FolderEvents m_events;
    Sweeper m_sweeper;
    WorkspaceThread m_thread; ///< Last, as it waits for a sweep that uses the rest.
};

} // namespace earmark
