#include "core/pipeline/queueworker.h"

namespace earmark {

QueueWorker::QueueWorker(const QString &workspaceFolder, const QString &modelFolder)
    : m_workspaceFolder(workspaceFolder)
    , m_modelFolder(modelFolder)
{
}

void QueueWorker::start()
{
    auto opened = Workspace::open(m_workspaceFolder);
    if (!opened) {
        emit troubled(opened.error());
        return;
    }
    m_workspace = std::move(*opened);
    m_switchboard = std::make_unique<Switchboard>(m_workspace->folder());
    connect(m_switchboard.get(), &Switchboard::becameLeader, this, &QueueWorker::lead);
    connect(m_switchboard.get(), &Switchboard::received, this, &QueueWorker::onNotice);
    connect(m_switchboard.get(), &Switchboard::troubled, this, &QueueWorker::troubled);
    m_switchboard->join();
}

void QueueWorker::post(const Notice &notice)
{
    if (m_switchboard)
        m_switchboard->post(notice);
}

void QueueWorker::lead()
{
    m_pipeline = std::make_unique<Pipeline>(*m_workspace, m_modelFolder);
    for (const ModelLibrary *library : m_pipeline->libraries()) {
        connect(library, &ModelLibrary::downloadProgress, this,
                [this](qint64 bytes, qint64 total) { post(DownloadProgress{bytes, total}); });
    }

    m_housekeeper = std::make_unique<Housekeeper>(*m_workspace);
    connect(m_housekeeper.get(), &Housekeeper::changed, this, &QueueWorker::post);
    connect(m_housekeeper.get(), &Housekeeper::troubled, this, &QueueWorker::troubled);

    m_scheduler = std::make_unique<Scheduler>(*m_workspace, *m_pipeline);
    const Scheduler *scheduler = m_scheduler.get();
    connect(scheduler, &Scheduler::recordsChanged, this,
            [this](const QList<RecordId> &ids) { post(RecordsChanged{ids}); });
    connect(scheduler, &Scheduler::holdsChanged, this, [this] { post(QueueChanged()); });
    connect(scheduler, &Scheduler::progressed, this,
            [this](RecordId id, double fraction) { post(JobProgress{id, fraction}); });
    connect(scheduler, &Scheduler::troubled, this, &QueueWorker::troubled);
    m_scheduler->turn();

    m_watcher = std::make_unique<FolderWatcher>(*m_workspace);
    const FolderWatcher *watcher = m_watcher.get();
    connect(watcher, &FolderWatcher::added, this,
            [this](const QList<RecordId> &ids) { post(RecordsChanged{ids}); });
    connect(watcher, &FolderWatcher::troublesChanged, this, [this] { post(QueueChanged()); });
    connect(watcher, &FolderWatcher::troubled, this, &QueueWorker::troubled);
    connect(scheduler, &Scheduler::recordsChanged, watcher, &FolderWatcher::followQueue);
}

void QueueWorker::onNotice(const Notice &notice)
{
    const bool rowsChanged = std::holds_alternative<RecordsChanged>(notice)
                             || std::holds_alternative<QueueChanged>(notice);
    if (m_scheduler && rowsChanged) {
        m_scheduler->wake();
        m_housekeeper->wake();
    }
    if (m_watcher && std::holds_alternative<QueueChanged>(notice))
        m_watcher->followSettings();
    emit received(notice);
}

} // namespace earmark
