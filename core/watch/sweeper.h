#pragma once

#include "core/watch/watchedfolders.h"

#include <QCoreApplication>

class QFileInfo;

namespace earmark {

/// How long a file must have stayed as it is before it is taken.
inline constexpr Millis SettlingTime{4000};

/// What a look through the watched folders came to.
struct Sweep
{
    QList<WatchedFolder> folders; ///< With their troubles as they are now.
    qsizetype added = 0;
    bool hasNewcomers = false; ///< Files that the next look will take, if they have not changed.
    bool isHeld = false;       ///< By a backlog.
};

/// Looks through the watched folders, and adds each new file that is as it was at the look before.
/// It only ever reads the originals.
class Sweeper
{
    Q_DECLARE_TR_FUNCTIONS(Sweeper)

public:
    /// Told of each folder before it is read. It returns false if changes there will go unnoticed.
    using Follow = std::function<bool(const QString &folder)>;

    Sweeper(IntakeProgress progress, Follow follow);

    Result<Sweep> sweep(Workspace &workspace);

private:
    /// These return the folder's trouble.
    Result<QString> sweepFolder(Workspace &workspace, const WatchedFolder &folder);
    QString take(Workspace &workspace, const WatchedFolder &folder,
                 const QMap<QString, QByteArray> &stamps);
    bool hasSettled(const QFileInfo &file, const QByteArray &stamp);

    IntakeProgress m_progress;
    Follow m_follow;
    Sweep m_sweep;
    QSet<QByteArray> m_seen;
    QSet<QByteArray> m_seenBefore;
};

/// Takes what is in the watched folders now, which takes the settling time if there is anything.
Result<Sweep> sweepOnce(Workspace &workspace, const IntakeProgress &progress);

} // namespace earmark
