#pragma once

#include "core/disk/filelock.h"
#include "core/model/recording.h"

#include <QSet>

namespace earmark {

class Workspace;

/// Names the copies that a process makes before their rows are committed. If it is killed in
/// between, those copies can be told from a living process's, and from files that are not ours.
class CopyJournal
{
    Q_DISABLE_COPY_MOVE(CopyJournal)

public:
    struct Survey
    {
        bool isAnyoneCopying = false;
        QSet<RecordId> abandoned; ///< Some of these will have been committed.
        QStringList journals;     ///< Theirs, to be removed once those have been dealt with.
    };

    explicit CopyJournal(const Workspace &workspace);
    /// By now each copy must have its row, or be gone.
    ~CopyJournal();

    /// Call it before the copy is begun.
    void note(RecordId id);
    const QSet<RecordId> &ids() const { return m_ids; }

    static bool existsIn(const Workspace &workspace);
    /// Reads the journals of dead processes.
    static Survey survey(const Workspace &workspace);

private:
    FileLock m_lock;
    QSet<RecordId> m_ids;
};

} // namespace earmark
