#pragma once

#include "core/pipeline/housekeeper.h"
#include "core/pipeline/pipeline.h"
#include "core/queue/scheduler.h"
#include "core/queue/switchboard.h"
#include "core/store/workspace.h"
#include "core/watch/folderwatcher.h"

namespace earmark {

/// The part of QueueService that lives on its thread, and makes its resources there.
class QueueWorker : public QObject
{
    Q_OBJECT

public:
    QueueWorker(const QString &workspaceFolder, const QString &modelFolder);

    void start();
    void post(const Notice &notice);

signals:
    void received(const earmark::Notice &notice);
    void troubled(const earmark::Error &error);

private:
    void lead();
    void onNotice(const Notice &notice);

    QString m_workspaceFolder;
    QString m_modelFolder;
    // In this order, so that running jobs are handed back before the lock is freed.
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Switchboard> m_switchboard;
    std::unique_ptr<Pipeline> m_pipeline;
    std::unique_ptr<Housekeeper> m_housekeeper;
    std::unique_ptr<Scheduler> m_scheduler;
    std::unique_ptr<FolderWatcher> m_watcher;
};

} // namespace earmark
