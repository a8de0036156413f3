#include "core/watch/folderevents.h"

#include <QFile>

#include <fcntl.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <csignal>

namespace earmark {

FolderEvents::FolderEvents(QObject *parent)
    : QObject(parent)
    , m_descriptor(inotify_init1(IN_NONBLOCK | IN_CLOEXEC))
    , m_notifier(QSocketNotifier::Read, this)
{
    m_notifier.setSocket(m_descriptor);
    m_notifier.setEnabled(true);
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        // What the events say does not matter, so it does no harm when the system drops some.
        std::array<char, 4096> events{};
        if (read(m_descriptor, events.data(), events.size()) > 0)
            emit changed();
    });
}

FolderEvents::~FolderEvents()
{
    m_notifier.setEnabled(false);
    close(m_descriptor);
}

bool FolderEvents::follow(const QString &folder)
{
    const int watch = inotify_add_watch(m_descriptor, QFile::encodeName(folder).constData(),
                                        IN_CREATE | IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVE | IN_DELETE
                                            | IN_DELETE_SELF | IN_MOVE_SELF);
    if (watch < 0)
        return errno != ENOSPC && errno != EBADF;
    m_renewed.insert(watch);
    return true;
}

void FolderEvents::dropTheRest()
{
    for (const int watch : m_followed - m_renewed)
        inotify_rm_watch(m_descriptor, watch);
    m_followed = std::exchange(m_renewed, {});
}

bool isOpenForWriting(const QString &path)
{
    QFile file(path);
    // A lease to read is refused while anyone writes. Should a writer come before this one ends,
    // the system's signal must be one that is ignored.
    return file.open(QIODevice::ReadOnly) && fcntl(file.handle(), F_SETSIG, SIGURG) == 0
           && fcntl(file.handle(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

} // namespace earmark
