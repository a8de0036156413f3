// Qt is not built for the thread sanitizer, which therefore cannot see how Qt passes work between
// threads, and would call each hand-over a race. This file stands in front of Qt's functions and
// states each one: what came before this event, task or thread's end is known to whoever takes it.
// It orders nothing else. QMutex, and so a QFuture's result, is already annotated in Qt's headers.

#include <QAbstractEventDispatcher>
#include <QFutureInterface>
#include <QThread>
#include <QThreadPool>

#include <dlfcn.h>
#include <link.h>
#include <sanitizer/tsan_interface.h>

#include <span>

namespace {

void give(const void *token)
{
    __tsan_release(const_cast<void *>(token));
}

void take(const void *token)
{
    __tsan_acquire(const_cast<void *>(token));
}

template <class Function>
Function *qtOwn(const char *symbol)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, symbol));
}

constinit std::pair<quintptr, quintptr> qtCoreCode;

int findQtCore(dl_phdr_info *library, size_t, void *)
{
    for (const auto &segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
        const quintptr start = library->dlpi_addr + segment.p_vaddr;
        if (segment.p_flags & PF_X && QByteArrayView(library->dlpi_name).contains("libQt6Core."))
            qtCoreCode = {start, start + segment.p_memsz};
    }
    return 0;
}

bool beforeDelivery(void **receiverAndEvent)
{
    take(receiverAndEvent[1]);
    return false;
}

void watchEvents()
{
    dl_iterate_phdr(findQtCore, nullptr);
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeDelivery);
}
Q_CONSTRUCTOR_FUNCTION(watchEvents)

class HandedTask : public QRunnable
{
public:
    HandedTask(QRunnable *task, const QThreadPool *pool)
        : m_task(task)
        , m_owned(task->autoDelete() ? task : nullptr)
        , m_pool(pool)
    {
        give(this);
    }

    ~HandedTask() override
    {
        m_owned = nullptr;
        give(m_pool);
    }

    void run() override
    {
        take(this);
        m_task->run();
    }

private:
    QRunnable *m_task;
    std::unique_ptr<QRunnable> m_owned;
    const QThreadPool *m_pool;
};

} // namespace

// Qt posts events through calls that cannot be intercepted, but it allocates them here.
void *operator new(size_t size)
{
    void *block = std::malloc(size);
    if (!block)
        throw std::bad_alloc();
    const auto caller = quintptr(__builtin_return_address(0));
    if (qtCoreCode.first <= caller && caller < qtCoreCode.second)
        give(block);
    return block;
}

void QThreadPool::start(QRunnable *runnable, int priority)
{
    static auto *own =
        qtOwn<void(QThreadPool *, QRunnable *, int)>("_ZN11QThreadPool5startEP9QRunnablei");
    own(this, new HandedTask(runnable, this), priority);
}

bool QThreadPool::waitForDone(QDeadlineTimer deadline)
{
    static auto *own = qtOwn<bool(QThreadPool *, QDeadlineTimer)>(
        "_ZN11QThreadPool11waitForDoneE14QDeadlineTimer");
    const bool isDone = own(this, deadline);
    if (isDone)
        take(this);
    return isDone;
}

void QThread::start(Priority priority)
{
    static auto *own = qtOwn<void(QThread *, Priority)>("_ZN7QThread5startENS_8PriorityE");
    // A thread's dispatcher is the last thing that it destroys.
    const auto atEnd = [this] {
        connect(
            eventDispatcher(), &QObject::destroyed, this, [this] { give(this); },
            Qt::DirectConnection);
    };
    connect(this, &QThread::finished, this, atEnd, Qt::DirectConnection);
    own(this, priority);
}

bool QThread::wait(QDeadlineTimer deadline)
{
    static auto *own = qtOwn<bool(QThread *, QDeadlineTimer)>("_ZN7QThread4waitE14QDeadlineTimer");
    const bool hasEnded = own(this, deadline);
    if (hasEnded)
        take(this);
    return hasEnded;
}

// Whoever lets go of a future last destroys its results.
bool QFutureInterfaceBase::derefT() const noexcept
{
    static auto *own =
        qtOwn<bool(const QFutureInterfaceBase *)>("_ZNK20QFutureInterfaceBase6derefTEv");
    give(&resultStoreBase());
    const bool isShared = own(this);
    if (!isShared)
        take(&resultStoreBase());
    return isShared;
}

// The option that hides libraries' calls of memcpy also hides the compiler's, as in copying a
// struct. NOLINTBEGIN(readability-identifier-naming): the names are the linker's and the
// sanitizer's.
extern "C" void __tsan_read_range(const void *from, size_t size);
extern "C" void __tsan_write_range(void *to, size_t size);

extern "C" void *__wrap___tsan_memmove(void *to, const void *from, size_t size)
{
    __tsan_read_range(from, size);
    __tsan_write_range(to, size);
    return std::memmove(to, from, size);
}

extern "C" void *__wrap___tsan_memcpy(void *to, const void *from, size_t size)
{
    return __wrap___tsan_memmove(to, from, size);
}

extern "C" void *__wrap___tsan_memset(void *to, int byte, size_t size)
{
    __tsan_write_range(to, size);
    return std::memset(to, byte, size);
}
// NOLINTEND(readability-identifier-naming)
