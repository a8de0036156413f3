#pragma once

#include "core/model/recording.h"

#include <QFile>
#include <QLockFile>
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
    };

    explicit CopyJournal(const Workspace &workspace);
    /// By now each copy must have its row, or be gone.
    ~CopyJournal();

    /// Call it before the copy is begun.
    void note(RecordId id);
    const QSet<RecordId> &ids() const { return m_ids; }

    static bool existsIn(const Workspace &workspace);
    /// Reads the journals of dead processes, and removes them.
    static Survey collect(const Workspace &workspace);

private:
    QFile m_file;
    QLockFile m_lock;
    QSet<RecordId> m_ids;
};

} // namespace earmark
