#include "tests/support/files.h"
#include "tests/support/sanitizers.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace earmark::test;

/// A sanitized build that passes must have been able to fail.
class TestLaunch : public QObject
{
    Q_OBJECT

private slots:
    void failsOnAHiddenChildsReport_data()
    {
        QTest::addColumn<bool>("isWatched");
        QTest::addColumn<QString>("report");
        QTest::newRow("none") << true << "";
        QTest::newRow("use-after-free") << WatchesMemory << "heap-use-after-free";
        QTest::newRow("overflow") << WatchesMemory << "signed integer overflow";
        QTest::newRow("event-race") << WatchesThreads << "data race";
        QTest::newRow("task-race") << WatchesThreads << "data race";
    }

    void failsOnAHiddenChildsReport()
    {
        QFETCH(bool, isWatched);
        QFETCH(QString, report);
        if (!isWatched)
            QSKIP("This build has no sanitizer for it");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"})
            environment.remove(name);
        QProcess launch;
        launch.setProcessEnvironment(environment);
        launch.start(sourcePath("tests/sanitizers/launch"),
                     {"sh", "-c", R"("$0" "$1" >/dev/null 2>&1; true)", programPath("faults"),
                      QTest::currentDataTag()});
        QVERIFY(launch.waitForFinished(-1));
        const QString output = launch.readAllStandardOutput();
        QVERIFY2(report.isEmpty() ? output.isEmpty() : output.contains(report), qPrintable(output));
        QCOMPARE(launch.exitCode(), report.isEmpty() ? 0 : 1);
    }
};

EARMARK_SUITE(TestLaunch)
#include "tst_launch.moc"
