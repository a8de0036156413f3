// Commits the fault that its argument names, or with "none" hands values between threads rightly.

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QThread>
#include <QtConcurrentRun>

namespace {

/// Lets one thread follow another without telling the sanitizer of any order between them.
class Turn
{
public:
    void pass() { m_isPassed.store(true, std::memory_order_relaxed); }
    void await() const
    {
        while (!m_isPassed.load(std::memory_order_relaxed))
            QThread::yieldCurrentThread();
    }

private:
    std::atomic_bool m_isPassed = false;
};

/// Writes a value on each side of a queued call.
int writeAroundEvent(bool races)
{
    QThread thread;
    QObject worker;
    worker.moveToThread(&thread);
    thread.start();
    int value = 1;
    Turn turn;
    QMetaObject::invokeMethod(&worker, [&] {
        turn.await();
        ++value;
    });
    if (races)
        ++value;
    turn.pass();
    QMetaObject::invokeMethod(&worker, [&] { thread.quit(); });
    thread.wait();
    return value;
}

/// Copies a block that a task in a pool writes.
int copyAroundTask(bool races)
{
    std::array<int, 64> block{1};
    std::array<int, 64> copy{};
    Turn turn;
    QThreadPool pool;
    pool.start([&] {
        ++block[0];
        turn.pass();
    });
    turn.await();
    if (!races)
        pool.waitForDone();
    copy = block;
    return QtConcurrent::run([&copy] { return copy[0]; }).result();
}

int readAfterFree()
{
    auto owner = std::make_unique<int>();
    const int *volatile stale = owner.get();
    owner = nullptr;
    return *stale;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QString fault = QCoreApplication::arguments().last();
    if (fault == "use-after-free")
        return readAfterFree();
    if (fault == "overflow")
        return INT_MAX + argc;
    return writeAroundEvent(fault == "event-race") == 2 && copyAroundTask(fault == "task-race") == 2
               ? 0
               : 1;
}
