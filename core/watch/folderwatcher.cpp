#include "core/watch/folderwatcher.h"

namespace earmark {
namespace {

/// The system tells of a file's closing a moment before it counts the file as closed.
constexpr Millis LeastDelay{250};

} // namespace

FolderWatcher::FolderWatcher(Workspace &workspace, Millis settlingTime, QObject *parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_settlingTime(settlingTime)
    , m_sweeper(
          [this](const QList<RecordId> &batch, qsizetype) {
              if (!batch.isEmpty())
                  QMetaObject::invokeMethod(this, &FolderWatcher::added, batch);
              return !m_isClosing;
          },
          [this](const QString &folder) { return m_events.follow(folder); })
    , m_thread(workspace.folder())
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &FolderWatcher::sweep);
    connect(&m_events, &FolderEvents::changed, this, &FolderWatcher::sweepSoon);
    followSettings();
}

FolderWatcher::~FolderWatcher()
{
    m_isClosing = true;
}

void FolderWatcher::followSettings()
{
    const auto isTroubled = [](const WatchedFolder &folder) { return !folder.trouble.isEmpty(); };
    if (m_isSweeping || loadWatchedFolders(m_workspace) != m_last.folders
        || std::ranges::any_of(m_last.folders, isTroubled))
        sweepSoon();
}

void FolderWatcher::followQueue()
{
    if (m_last.isHeld)
        sweepSoon();
}

/// Sweeps are a settling time apart, so a file that is the same in two of them has settled.
void FolderWatcher::sweepSoon()
{
    m_isStale = true;
    if (!m_isSweeping && !m_timer.isActive())
        m_timer.start(std::max(Millis(m_rest.remainingTime()), LeastDelay));
}

void FolderWatcher::sweep()
{
    m_isSweeping = true;
    m_isStale = false;
    m_thread
        .run([this](Workspace &workspace) {
            const auto tidy = qScopeGuard([this] { m_events.dropTheRest(); });
            return m_sweeper.sweep(workspace);
        })
        .then(this, [this](const Result<Sweep> &sweep) { conclude(sweep); });
}

void FolderWatcher::conclude(const Result<Sweep> &sweep)
{
    m_isSweeping = false;
    m_rest.setRemainingTime(m_settlingTime);
    if (!sweep) {
        emit troubled(sweep.error());
        return;
    }
    const bool hasNews = std::exchange(m_last, *sweep).folders != sweep->folders;
    if (m_isStale || sweep->hasNewcomers)
        sweepSoon();
    if (hasNews)
        emit troublesChanged();
}

} // namespace earmark
