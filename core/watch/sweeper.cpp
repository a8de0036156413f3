#include "core/watch/sweeper.h"

#include "core/erasure/erase.h"
#include "core/intake/description.h"
#include "core/intake/sourcefiles.h"
#include "core/queue/report.h"
#include "core/store/workspace.h"
#include "core/watch/folderevents.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QThread>
#include <QTimeZone>

namespace earmark {
namespace {

/// Changes whenever the file does, even if a copy has kept its size and its modification time.
QByteArray stampOf(const QFileInfo &file)
{
    QByteArray facts;
    QDataStream stream(&facts, QIODevice::WriteOnly);
    stream << file.filePath() << file.size()
           << file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch()
           << file.metadataChangeTime(QTimeZone::UTC).toMSecsSinceEpoch();
    return QCryptographicHash::hash(facts, QCryptographicHash::Sha256);
}

/// A link could lead whoever may write to the folder to any file of this user's. A description goes
/// with its recording. The others are what browsers and copying programs leave until they are done.
bool isPassedOver(const QFileInfo &file)
{
    static const QStringList unfinished{"crdownload", "download", "filepart",
                                        "part",       "partial",  "tmp"};
    return file.isSymLink() || (file.isFile() && file.size() == 0) || isDescription(file)
           || unfinished.contains(file.suffix(), Qt::CaseInsensitive);
}

QString nearestFolderAbove(QString path)
{
    while (!QFileInfo(path).isDir())
        path = QFileInfo(path).path();
    return path;
}

} // namespace

Sweeper::Sweeper(IntakeProgress progress, Follow follow)
    : m_progress(std::move(progress))
    , m_follow(std::move(follow))
{
}

Result<Sweep> Sweeper::sweep(Workspace &workspace)
{
    m_sweep = {};
    m_seenBefore = std::exchange(m_seen, {});
    return loadWatchedFolders(workspace).and_then(
        [&](const QList<WatchedFolder> &folders) -> Result<Sweep> {
            for (WatchedFolder folder : folders) {
                const Result<QString> swept = sweepFolder(workspace, folder);
                const QString trouble = swept ? *swept : swept.error().message;
                if (std::exchange(folder.trouble, trouble) != trouble) {
                    const Result<> noted = workspace.database().write(
                        [&] { WatchStore(workspace.database()).setTrouble(folder.path, trouble); });
                    if (!noted)
                        return std::unexpected(noted.error());
                }
                m_sweep.folders << folder;
            }
            return m_sweep;
        });
}

Result<QString> Sweeper::sweepFolder(Workspace &workspace, const WatchedFolder &folder)
{
    if (!QFileInfo(folder.path).isDir()) {
        m_follow(nearestFolderAbove(folder.path));
        return tr("It is not there. Its files are added when it is back.");
    }
    return workspace.database()
        .read([&] { return WatchStore(workspace.database()).stamps(folder.path); })
        .transform([&](const QSet<QByteArray> &dealtWith) {
            bool isFollowed = true;
            const auto enter = [&](const QFileInfo &inner) {
                if (inner.isSymLink() && inner.filePath() != folder.path)
                    return false;
                isFollowed &= m_follow(inner.filePath());
                return true;
            };
            QMap<QString, QByteArray> settled;
            for (const QFileInfo &file :
                 listSourceFiles({folder.path}, workspace.folder(), enter)) {
                const QByteArray stamp = stampOf(file);
                if (!dealtWith.contains(stamp) && !isPassedOver(file) && hasSettled(file, stamp))
                    settled.insert(file.filePath(), stamp);
            }
            const QString trouble =
                settled.isEmpty() ? QString() : take(workspace, folder, settled);
            return isFollowed || !trouble.isEmpty()
                       ? trouble
                       : tr("The system will watch no more folders, so new files may go unseen.");
        });
}

bool Sweeper::hasSettled(const QFileInfo &file, const QByteArray &stamp)
{
    m_seen.insert(stamp);
    // One that is still open needs no further look until the system says that it was closed.
    if (file.isFile() && isOpenForWriting(file.filePath()))
        return false;
    m_sweep.hasNewcomers |= !m_seenBefore.contains(stamp);
    return m_seenBefore.contains(stamp);
}

QString Sweeper::take(Workspace &workspace, const WatchedFolder &folder,
                      const QMap<QString, QByteArray> &stamps)
{
    if (findHoldingBacklog(workspace, folder.engine).value_or(std::nullopt)) {
        m_sweep.isHeld = true;
        return tr("Its new files are held until the queue catches up.");
    }
    const auto wants = [&](const QString &path, const Recording &recording) {
        // A file that changed while it was being copied is a newcomer again.
        if (stampOf(QFileInfo(path)) != stamps.value(path)) {
            m_sweep.hasNewcomers = true;
            return false;
        }
        WatchStore store(workspace.database());
        return store.remember(folder.path, stamps.value(path), recording.id)
               && !store.hasYielded(folder.path, recording.sha256)
               && !wasErased(workspace, recording.sha256).value_or(true);
    };
    const Result<IntakeReport> report =
        addFiles(workspace, stamps.keys(),
                 {folder.formId, folder.tenant, folder.engine, folder.extractor, folder.locale},
                 m_progress, wants);
    if (!report)
        return report.error().message;
    m_sweep.added += report->records.size() - report->alreadyThere;
    if (report->refusals.size() > 1)
        return tr("%1 Other files that could not be added: %L2.")
            .arg(report->refusals.first().message)
            .arg(report->refusals.size() - 1);
    return report->refusals.value(0).message;
}

Result<Sweep> sweepOnce(Workspace &workspace, const IntakeProgress &progress)
{
    Sweeper sweeper(progress, [](const QString &) { return true; });
    const Result<Sweep> first = sweeper.sweep(workspace);
    if (!first || !first->hasNewcomers)
        return first;
    QThread::sleep(SettlingTime);
    return sweeper.sweep(workspace);
}

} // namespace earmark
