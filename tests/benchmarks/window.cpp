// How long the window keeps a person waiting. Run window_benchmark on a quiet machine.

#include "tests/support/files.h"
#include "tests/ui/bench.h"
#include "ui/queue/queuepane.h"

#include <QAbstractItemView>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTimer>

#include <print>

using namespace earmark;
using namespace earmark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

/// The longest that the GUI thread has gone without turning its event loop.
class StallMeter
{
public:
    StallMeter()
    {
        m_since.start();
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout(&m_timer, [this] { longest = std::max(longest, m_since.restart()); });
        m_timer.start(1ms);
    }

    qint64 longest = 0;

private:
    QTimer m_timer;
    QElapsedTimer m_since;
};

/// From an action to the painted result, in milliseconds.
qint64 timeOf(Bench &bench, const std::function<void()> &act, const std::function<bool()> &isDone)
{
    QElapsedTimer timer;
    timer.start();
    act();
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    bench.window().repaint();
    return timer.elapsed();
}

qint64 timeOf(Bench &bench, const char *keys, const std::function<bool()> &isDone)
{
    return timeOf(bench, [keys] { Bench::press(keys); }, isDone);
}

/// Picks each entry of the menu that filters and sorts.
void timeArranging(Bench &bench)
{
    qint64 longest = 0;
    auto *menu = bench.window().findChild<QueuePane *>()->findChild<QMenu *>();
    emit menu->aboutToShow();
    for (QAction *choice : menu->actions() | std::views::reverse)
        longest =
            std::max(longest, timeOf(bench, [choice] { choice->trigger(); }, [] { return true; }));
    std::println("Filtering or sorting: at most {} ms", longest);
}

void timeSearching(Bench &bench)
{
    const QAbstractItemModel &inbox = *bench.find<QAbstractItemView>("queue")->model();
    for (const QString &words : {u"Firm31415"_s, u"bills"_s}) {
        const int before = inbox.rowCount();
        const qint64 time = timeOf(
            bench, [&] { bench.find<QLineEdit>("search")->setText(words); },
            [&] { return inbox.rowCount() != before; });
        std::println("A search that finds {}: {} ms", inbox.rowCount(), time);
    }
    bench.find<QLineEdit>("search")->clear();
}

Seed numbered(int number)
{
    return Seed::invoice(u"Firm%1"_s.arg(number), QString::number(number))
        .doubting("tax", Decimal(2000, 2));
}

} // namespace

class Benchmark : public QObject
{
    Q_OBJECT

private slots:
    void aLongTalk_data()
    {
        QTest::addColumn<int>("words");
        QTest::newRow("an hour") << 10'000;
        QTest::newRow("ten hours") << 100'000;
    }

    void aLongTalk()
    {
        QFETCH(int, words);
        Seed talk = numbered(1);
        for (int word = 0; word < words; ++word) {
            const Millis start = 10s + 360ms * word;
            talk.transcript.words << Word{u"word%1"_s.arg(word % 997)
                                              + (word % 12 == 11 ? "." : ""),
                                          {start, start + 300ms},
                                          1,
                                          word / 60 % 2 == 0 ? "A" : "B"};
        }
        talk.sheet.fields["tax"].evidence = {Evidence::of(talk.transcript, {words - 100, 3})};
        Bench bench;
        bench.add(numbered(0));
        bench.add(talk);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "tax");
        std::println("Opening {} words at the last minute: {} ms", words,
                     timeOf(bench, "Alt+Down", [&] { return bench.openName() == talk.name; }));
    }

    void fiftyThousandRecords()
    {
        Bench bench;
        for (int number = 0; number < 50'000; ++number)
            bench.add(numbered(number));
        QElapsedTimer start;
        start.start();
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "tax");
        std::println("From start to the first record: {} ms", start.elapsed());

        QList<qint64> times;
        for (int next = 1; next <= 21; ++next) {
            QTest::qWait(100ms); // A person reads, and the next record loads.
            times << timeOf(bench, "Ctrl+Return",
                            [&] { return bench.openName() == numbered(next).name; });
        }
        std::ranges::sort(times);
        std::println("Accepting and opening the next: median {} ms, most {} ms", times.at(10),
                     times.last());
        std::println("Changing tab and back: {} ms and {} ms",
                     timeOf(bench, "Ctrl+2", [] { return true; }),
                     timeOf(bench, "Ctrl+1", [] { return true; }));

        QScrollBar *scroll = bench.find<QAbstractItemView>("queue")->verticalScrollBar();
        std::println("Scrolling a page: {} ms",
                     timeOf(
                         bench, [scroll] { scroll->triggerAction(QScrollBar::SliderPageStepAdd); },
                         [] { return true; }));
        timeArranging(bench);
        timeSearching(bench);

        const QAbstractItemModel &inbox = *bench.find<QAbstractItemView>("queue")->model();
        const int expected = inbox.rowCount() + 500;
        for (int number = 0; number < 500; ++number)
            writeFile(bench.path(u"notes/%1.txt"_s.arg(number)),
                      "The total is $" + QByteArray::number(number));
        const StallMeter stalls;
        bench.drop({bench.path("notes")});
        EVENTUALLY(inbox.rowCount() == expected && bench.text("activity").isEmpty());
        std::println("Longest stall while 500 transcripts are added and read: {} ms",
                     stalls.longest);
    }
};

EARMARK_SUITE(Benchmark)
#include "window.moc"
