#pragma once

#include "core/model/result.h"

#include <QFile>

namespace earmark {

/// A lock between processes and threads, which the system frees when its holder dies. QLockFile
/// guesses that from a process id in the file, and a kill can leave the file without one.
class FileLock
{
public:
    /// The file is created when need be, and may hold anything.
    explicit FileLock(const QString &path);

    /// False while another has it. Either fails if the file cannot be written.
    Result<bool> tryLock();
    Result<> lock();
    void unlock() { m_file.close(); }

    /// Open while the lock is held.
    QFile &file() { return m_file; }

private:
    Result<bool> take(bool waits);

    QFile m_file;
};

} // namespace earmark
