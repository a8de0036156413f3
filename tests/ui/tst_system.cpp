#include "tests/support/files.h"
#include "tests/support/privatebus.h"
#include "tests/support/program.h"
#include "tests/ui/bench.h"
#include "ui/desk/soundloader.h"
#include "ui/player/player.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <unistd.h>

using namespace earmark;
using namespace earmark::test;

/// The desktop's side of a notification.
class Notifications : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList texts;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the specification names it.
    uint Notify(const QString &, uint, const QString &, const QString &, const QString &text,
                const QStringList &, const QVariantMap &, int)
    {
        texts << text;
        return 7;
    }
};

class TestSystem : public QObject
{
    Q_OBJECT

    static std::unique_ptr<QProcess> startWindow(Program &program, const QStringList &arguments,
                                                 const QString &platform = "offscreen")
    {
        program.environment.insert("XDG_CONFIG_HOME", program.path("config"));
        program.environment.insert("QT_QPA_PLATFORM", platform);
        return program.start(arguments);
    }

private slots:
    void notifiesWhenABatchIsDone()
    {
        const PrivateBus bus;
        Notifications desktop;
        QDBusConnection connection = QDBusConnection::connectToBus(bus.address(), "desktop");
        QVERIFY(connection.registerService("org.freedesktop.Notifications"));
        QVERIFY(connection.registerObject("/org/freedesktop/Notifications", &desktop,
                                          QDBusConnection::ExportAllSlots));
        Bench bench;
        QVERIFY(bench.open());
        QWidget otherWork;
        otherWork.show();
        QVERIFY(QTest::qWaitForWindowActive(&otherWork));
        bench.drop({writeFile(bench.path("one.txt"), "The total is ten dollars."),
                    writeFile(bench.path("scan.wav"), "%PDF-1.7\n" + QByteArray(2000, 'x'))});
        EVENTUALLY(!desktop.texts.isEmpty());
        QCOMPARE(desktop.texts, {"To review: 1. Failed: 1."});

        connection.send(QDBusMessage::createSignal("/org/freedesktop/Notifications",
                                                   "org.freedesktop.Notifications", "ActionInvoked")
                        << 7U << "default");
        EVENTUALLY(bench.window().isActiveWindow());
    }

    void handsAFileToTheOpenWindow()
    {
        Program program;
        writeFile(program.path("one.txt"), "One.");
        writeFile(program.path("two.txt"), "Two.");
        const auto listed = [&program] { return program.run({"list", "--json"}).json().toArray(); };
        const auto first = startWindow(program, {"--tenant", "Harbour Cafe", "one.txt"});
        EVENTUALLY_EQUAL(listed().size(), 1);

        const auto handOver = [&](const QStringList &arguments) {
            return Program::finish(*startWindow(program, arguments)).status;
        };
        QCOMPARE(handOver({"two.txt"}), 0);
        EVENTUALLY_EQUAL(listed().size(), 2);
        QCOMPARE(listed().last()["tenant"], "Harbour Cafe");
        QCOMPARE(handOver({"--tenant", "Another", "two.txt"}), 0);
        EVENTUALLY_EQUAL(listed().size(), 3);
        QCOMPARE(listed().last()["tenant"], "Another");
        QCOMPARE(first->state(), QProcess::Running);
    }

    /// The program links more than the bench does, so only it shows a clash between the two halves.
    void theProgramQuitsCleanly()
    {
        if (QStandardPaths::findExecutable("Xvfb").isEmpty()
            || QStandardPaths::findExecutable("xdotool").isEmpty())
            QSKIP("Xvfb or xdotool is absent");
        QProcess screen;
        screen.start("Xvfb", {"-displayfd", "1", "-terminate"});
        EVENTUALLY(screen.canReadLine());
        Program program;
        program.environment.insert("DISPLAY", ':' + screen.readLine().trimmed());
        const auto window = startWindow(program, {}, "xcb");
        EVENTUALLY(QFile::exists(program.path("workspace")));

        QProcess keys;
        keys.setProcessEnvironment(program.environment);
        EVENTUALLY([&] {
            keys.start("xdotool", {"search", "--onlyvisible", "--name", "^Earmark$", "windowfocus",
                                   "key", "--window", "0", "ctrl+q"});
            keys.waitForFinished();
            return window->state() == QProcess::NotRunning || window->waitForFinished(1000);
        }());
        QCOMPARE(window->exitStatus(), QProcess::NormalExit);
        QCOMPARE(window->exitCode(), 0);
        screen.waitForFinished();
    }

    void keepsAFilesTagsOutOfTheLog()
    {
        QTemporaryFile log;
        QVERIFY(log.open());
        const int standardError = dup(STDERR_FILENO);
        dup2(log.handle(), STDERR_FILENO);
        const auto restore = qScopeGuard([standardError] {
            dup2(standardError, STDERR_FILENO);
            close(standardError);
        });
        Player player;
        player.open({sourcePath("resources/samples/delivery-note.opus")});
        player.playFrom({});
        EVENTUALLY(player.position() > Millis());
        const QByteArray logged = readFile(log.fileName());
        QVERIFY2(!logged.contains("Metadata") && !logged.contains("Input #0"), logged);
    }
};

EARMARK_SUITE(TestSystem)
#include "tst_system.moc"
