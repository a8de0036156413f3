#include "core/erasure/erase.h"
#include "core/queue/policy.h"
#include "core/review/records.h"
#include "core/store/jobstore.h"
#include "core/watch/folderwatcher.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

namespace {

constexpr int PatienceMs = 60'000;

struct Office : Desk
{
    Office()
    {
        QDir().mkpath(inbox);
        must(watchFolder(workspace(), inbox, {.formId = "transcript", .tenant = "Harbour Cafe"}));
    }

    QString put(const QString &name, const QByteArray &content) const
    {
        return writeFile(inbox + '/' + name, content);
    }

    Sweep sweep() { return must(sweeper.sweep(workspace())); }
    /// Time enough for whatever is there to settle.
    qsizetype settle()
    {
        const qsizetype atOnce = sweep().added;
        return atOnce + sweep().added;
    }

    QStringList names()
    {
        QStringList found;
        for (const RecordSummary &summary : must(loadSummaries(workspace())))
            found << summary.recording.name;
        return found;
    }

    Recording last() { return must(loadSummaries(workspace())).last().recording; }
    QString trouble() { return must(loadWatchedFolders(workspace())).first().trouble; }

    QString inbox = path("inbox");
    Sweeper sweeper{{}, [](const QString &) { return true; }};
};

} // namespace

class TestWatching : public QObject
{
    Q_OBJECT

private slots:
    void filesWhatArrivesAndLeavesTheOriginal()
    {
        Office office;
        const QString original = office.put("March/café call.txt", "Hello.");
        const QDateTime changed = QFileInfo(original).metadataChangeTime();
        QCOMPARE(office.settle(), 1);
        QCOMPARE(office.last().name, "café call.txt");
        QCOMPARE(office.last().tenant, "Harbour Cafe");
        QCOMPARE(office.last().formId, "transcript");
        QCOMPARE(readFile(original), "Hello.");
        QCOMPARE(QFileInfo(original).metadataChangeTime(), changed);
    }

    void waitsForAFileThatGrows()
    {
        Office office;
        for (const char *soFar : {"One", "One two", "One two three"}) {
            office.put("call.txt", soFar);
            QCOMPARE(office.sweep().added, 0);
        }
        QCOMPARE(office.sweep().added, 1);
        QCOMPARE(readFile(office.workspace().copyPath(office.last().id)), "One two three");
    }

    void waitsForAWriterThatHasStalled()
    {
        Office office;
        QFile file(office.put("call.txt", "One"));
        QVERIFY(file.open(QIODevice::Append));
        QCOMPARE(office.settle(), 0);
        QVERIFY2(!office.sweep().hasNewcomers, "nothing looks again until the file is closed");
        file.close();
        QCOMPARE(office.settle(), 1);
    }

    void passesOverWhatIsNoRecording()
    {
        Office office;
        office.put("call.wav.crdownload", "half");
        office.put(".call.wav.Xy12", "half");
        office.put("empty.wav", {});
        QFile::link(writeFile(office.path("private/diary.txt"), "Mine."), office.inbox + "/a.txt");
        QFile::link(office.path("private"), office.inbox + "/door");
        QCOMPARE(office.settle(), 0);
        QCOMPARE(office.trouble(), QString());
    }

    void addsNothingTwice()
    {
        Office office;
        const QString original = office.put("call.txt", "Hello.");
        QCOMPARE(office.settle(), 1);
        Filing filing = Filing::of(office.last());
        filing.tenant = "Another";
        VERIFY_OK(office.reviewer(office.last().id).refile(filing));

        QVERIFY(!office.sweep().hasNewcomers);
        QVERIFY(QFile::rename(original, office.inbox + "/renamed.txt"));
        office.put("copy.txt", "Hello.");
        QCOMPARE(office.settle(), 0);
        QCOMPARE(office.names(), {"call.txt"});
        QCOMPARE(QDir(office.workspace().folder() + "/recordings").entryList(QDir::Files).size(),
                 1);
    }

    void neverBringsBackWhatWasErased()
    {
        Office office;
        office.put("call.txt", "Hello.");
        QCOMPARE(office.settle(), 1);
        VERIFY_OK(eraseRecords(office.workspace(), {office.last().id}));
        office.put("copy.txt", "Hello.");
        QCOMPARE(office.settle(), 0);

        VERIFY_OK(unwatchFolder(office.workspace(), office.inbox));
        VERIFY_OK(watchFolder(office.workspace(), office.inbox, {}));
        QCOMPARE(office.settle(), 0);
        QCOMPARE(office.names(), QStringList());
    }

    void holdsFilesDuringABacklog()
    {
        Office office;
        office.enqueue(OnDevice, "large", Priority::Bulk, 100);
        const auto finish = [&office](Millis took) {
            must(office.workspace().database().write([&] {
                JobStore jobs = office.workspace().jobs();
                const Job waiting = jobs.nextDue(OnDevice, {}, {}).value();
                const Job running = started(waiting, office.now);
                jobs.change(waiting, running);
                office.now += took;
                jobs.change(running, succeeded(running));
            }));
        };
        finish(5min);
        office.put("call.wav", "RIFF");
        QCOMPARE(office.settle(), 0);
        QVERIFY(office.sweep().isHeld);
        QVERIFY(office.trouble().contains("held until the queue catches up"));

        for (int i = 0; i < 5; ++i)
            finish(1s);
        QCOMPARE(office.sweep().added, 1);
        QCOMPARE(office.trouble(), QString());
    }

    void namesAFileThatItCannotTake()
    {
        Office office;
        const QString huge = office.put("huge.txt", "Words");
        QVERIFY(QFile::resize(huge, 11'000'000));
        office.put("small.txt", "Words");
        QCOMPARE(office.settle(), 1);
        QVERIFY(office.trouble().contains("huge.txt: It is over the limit"));
        QVERIFY(!office.sweep().hasNewcomers);
        QFile::remove(huge);
        office.sweep();
        QCOMPARE(office.trouble(), QString());
    }

    void refusesAFolder_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("reason");
        QTest::newRow("that is not there") << "gone" << "invoice" << "no such folder";
        QTest::newRow("inside a watched one") << "inbox/inner" << "invoice" << "overlaps";
        QTest::newRow("around a watched one") << "." << "invoice" << "overlaps";
        QTest::newRow("of the workspace") << "workspace/recordings" << "invoice" << "workspace.";
        QTest::newRow("for an unknown form") << "inbox2" << "recipe" << "recipe";
    }

    void refusesAFolder()
    {
        QFETCH(QString, folder);
        QFETCH(QString, form);
        QFETCH(QString, reason);
        Office office;
        QVERIFY(QDir().mkpath(office.path("inbox/inner")) && QDir().mkpath(office.path("inbox2")));
        const QString refusal =
            watchFolder(office.workspace(), office.path(folder), {form}).error_or(Error()).message;
        QVERIFY2(refusal.contains(reason), qPrintable(refusal));
        QCOMPARE(must(loadWatchedFolders(office.workspace())).size(), 1);
    }

    void hearsOfEveryKindOfArrival()
    {
        Office office;
        office.put("before.txt", "While it was closed.");
        const FolderWatcher watcher(office.workspace(), 0ms);
        QTRY_COMPARE_WITH_TIMEOUT(office.names().size(), 1, PatienceMs);
        office.put("new/deeper/call.txt", "In a new folder.");
        QTRY_COMPARE_WITH_TIMEOUT(office.names().size(), 2, PatienceMs);
        office.put("new/deeper/call.txt", "Under an old name.");
        QTRY_COMPARE_WITH_TIMEOUT(office.names().size(), 3, PatienceMs);

        QVERIFY(QDir().rename(office.inbox, office.path("away")));
        QTRY_VERIFY_WITH_TIMEOUT(office.trouble().contains("not there"), PatienceMs);
        office.put("back.txt", "Once it is back.");
        QTRY_COMPARE_WITH_TIMEOUT(office.names().size(), 4, PatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(office.trouble(), QString(), PatienceMs);
    }
};

EARMARK_SUITE(TestWatching)
#include "tst_watching.moc"
