#include "core/disk/system.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace earmark::disk {

int syncFile(int handle)
{
    // Some file systems have no such thing, least of all for a folder.
    return ::fsync(handle) == 0 || errno == EINVAL ? 0 : errno;
}

int syncFolder(const QString &path)
{
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    // A drop box may be written to, and not read.
    if (handle < 0)
        return errno == EACCES ? 0 : errno;
    const int error = syncFile(handle);
    ::close(handle);
    return error;
}

int lock(int handle, bool waits)
{
    while (::flock(handle, waits ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
        if (errno != EINTR)
            return errno;
    }
    struct stat file{};
    return ::fstat(handle, &file) == 0 && file.st_nlink == 0 ? ENOENT : 0;
}

} // namespace earmark::disk
