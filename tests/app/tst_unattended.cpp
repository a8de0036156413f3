#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace earmark::test;

class TestUnattended : public QObject
{
    Q_OBJECT

    static QJsonArray finished(Program &program)
    {
        return program.run({"list", "--json", "--state", "succeeded"}).json().toArray();
    }

private slots:
    void workUntilIdleTakesWhatIsInAWatchedFolder()
    {
        Program program;
        writeFile(program.path("inbox/note.txt"), "Just a note.");
        QCOMPARE(program.run({"watch", "add", "inbox", "--tenant", "Harbour Cafe"}).status, 0);
        QCOMPARE(program.run({"work", "--until-idle"}).status, 0);
        QCOMPARE(finished(program).size(), 1);
        QCOMPARE(finished(program).first()["tenant"], "Harbour Cafe");

        QVERIFY(QDir(program.path("inbox")).removeRecursively());
        const Output troubled = program.run({"work", "--until-idle"});
        QCOMPARE(troubled.status, 1);
        QVERIFY2(troubled.err.contains("It is not there"), qPrintable(troubled.err));
        QCOMPARE(program.run({"watch", "remove", "inbox", "--json"}).json(), QJsonArray());
    }

    void aRunningQueueLearnsOfANewFolder()
    {
        Program program;
        program.add(writeFile(program.path("first.txt"), "A first note."));
        const auto worker = program.start({"work"});
        QTRY_COMPARE_WITH_TIMEOUT(finished(program).size(), 1, 120'000);
        writeFile(program.path("inbox/note.txt"), "Just a note.");
        QCOMPARE(program.run({"watch", "add", "inbox"}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(finished(program).size(), 2, 120'000);
    }

    void aWatchedFolderRefusesOptionsThatItWouldNotKeep()
    {
        Program program;
        writeFile(program.path("inbox/note.txt"), "Just a note.");
        QCOMPARE(program.run({"watch", "add", "inbox", "--team"}).status, 2);
        QCOMPARE(program.run({"watch", "add", "inbox", "--description", "A mug."}).status, 2);
        QCOMPARE(program.run({"watch", "--json"}).json(), QJsonArray());
    }

    void aSecondStartHandsItsOptionsToTheOpenWindow()
    {
        Program program;
        program.environment.insert("QT_QPA_PLATFORM", "offscreen");
        program.environment.insert("XDG_CONFIG_HOME", program.path("config"));
        const auto window = program.start({});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(program.path("workspace/window.address")), 120'000);
        const QString note = writeFile(program.path("mug.txt"), "A mug, price nine pounds.");
        QCOMPARE(program.run({note, "--form", "product", "--description", "Glazed."}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(finished(program).size(), 1, 120'000);
        QCOMPARE(finished(program).first()["fields"]["description"]["value"], "Glazed.");
    }

    void modelsSaysWhatIsMissingOrDamaged()
    {
        Program program;
        program.environment.insert("EARMARK_MODELS", program.path("models"));
        QCOMPARE(program.run({"models", "--json"}).json()[0]["state"], "missing");
        QCOMPARE(program.run({"models", "verify"}).status, 0);
        QCOMPARE(program.run({"models", "fetch", "nonesuch"}).status, 2);

        writeFile(program.path("models/moonshine-base/tokenizer.json"), "{}");
        const Output verified = program.run({"models", "verify", "--json"});
        QCOMPARE(verified.status, 1);
        QCOMPARE(verified.json()[0]["state"], "incomplete");
        QVERIFY(verified.err.contains("moonshine-base/tokenizer.json"));
    }
};

EARMARK_SUITE(TestUnattended)
#include "tst_unattended.moc"
