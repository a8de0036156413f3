#include "core/disk/filelock.h"

#include "core/disk/system.h"
#include "core/disk/writing.h"

namespace earmark {

FileLock::FileLock(const QString &path)
    : m_file(path)
{
}

Result<bool> FileLock::tryLock()
{
    return take(false);
}

Result<> FileLock::lock()
{
    return take(true).transform([](bool) {});
}

Result<bool> FileLock::take(bool waits)
{
    while (!m_file.isOpen()) {
        if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            return cannotWrite(m_file.fileName(), m_file.errorString());
        const int error = disk::lock(m_file.handle(), waits);
        if (error == 0)
            break;
        m_file.close();
        if (error == EWOULDBLOCK)
            return false;
        if (error != ENOENT)
            return cannotWrite(m_file.fileName(), qt_error_string(error));
    }
    return true;
}

} // namespace earmark
