#include "core/erasure/retention.h"
#include "core/pipeline/providersetup.h"
#include "core/pipeline/queueservice.h"
#include "core/upkeep/backup.h"
#include "core/upkeep/doctor.h"
#include "tests/core/erasure/fixture.h"

using namespace earmark;
using namespace earmark::test;

class TestBackup : public QObject
{
    Q_OBJECT

    static QStringList failures(const QString &folder)
    {
        QStringList messages;
        for (const Finding &finding : examine(folder, folder + "-models")) {
            if (finding.health == Health::Bad)
                messages << finding.message;
        }
        return messages;
    }

    /// A workspace that nobody has open, made from a backup of the desk's.
    static QString closedCopy(Desk &desk)
    {
        must(backUp(desk.workspace(), desk.path("backup")));
        must(restore(desk.path("copy"), desk.path("backup"), false));
        return desk.path("copy");
    }

private slots:
    void restoresWholeIntoANewFolder()
    {
        Desk desk;
        const RecordId id = desk.extract(Ordinary);
        const Record accepted = must(desk.reviewer(id).accept()).record;
        const auto copy = must(Workspace::open(closedCopy(desk)));
        QCOMPARE(must(loadRecord(*copy, id)).sheet, accepted.sheet);
        QCOMPARE(must(loadRecord(*copy, id)).decision, accepted.decision);
        QCOMPARE(must(searchRecords(*copy, "harbor")), QList{id});
        QCOMPARE(readFile(copy->copyPath(id)), Ordinary.toUtf8());
        QCOMPARE(failures(copy->folder()), QStringList());
        QVERIFY(!backUp(desk.workspace(), desk.path("backup")));
        QVERIFY(!backUp(desk.workspace(), desk.path("workspace/inside")));
    }

    void neverBringsBackWhatWasErased_data()
    {
        QTest::addColumn<QString>("target");
        QTest::newRow("into the open workspace") << "workspace";
        QTest::newRow("into a new one, which learns of it from the backup") << "new";
    }

    void neverBringsBackWhatWasErased()
    {
        QFETCH(QString, target);
        Desk desk;
        const RecordId erased = desk.extract(Secret);
        const RecordId kept = desk.extract(Ordinary);
        const QueueService queue(desk.workspace().folder(), desk.path("models"));
        VERIFY_OK(backUp(desk.workspace(), desk.path("backup")));
        eraseAndScrub(desk.workspace(), erased);

        QCOMPARE(must(restore(desk.path(target), desk.path("backup"), false)).erased, 1);
        QCOMPARE(allIds(*must(Workspace::open(desk.path(target)))), QList{kept});
        QCOMPARE(tracesIn(desk.path(target), SecretWords), QStringList());
        QCOMPARE(must(searchRecords(desk.workspace(), "harbor")), QList{kept});
    }

    void bringsBackNoExpiredTranscriptOrWithdrawnApproval()
    {
        Desk desk;
        Workspace &workspace = desk.workspace();
        desk.extract(Secret);
        VERIFY_OK(saveProvider(workspace, {.name = "cloud", .url = QUrl("http://localhost:1")}));
        VERIFY_OK(approveProvider(workspace, "cloud", DataClass::Finance));
        VERIFY_OK(approveProvider(workspace, "cloud", DataClass::Hiring));
        VERIFY_OK(backUp(workspace, desk.path("backup")));
        VERIFY_OK(revokeApproval(workspace, "cloud", DataClass::Hiring));
        VERIFY_OK(
            saveRetention(workspace, {{DataClass::Finance, {{RetainedPart::Transcript, 1}}}}));
        desk.now += std::chrono::days(1);
        VERIFY_OK(applyRetention(workspace));

        VERIFY_OK(restore(workspace.folder(), desk.path("backup"), false));
        QCOMPARE(tracesIn(workspace.folder(), {"othering"}), QStringList());
        QCOMPARE(must(listProviders(workspace)).first().approvals.size(), 1);
        QCOMPARE(must(loadRetention(workspace)).size(), 1);
    }

    void dropsNewerWorkOnlyByForce()
    {
        Desk desk;
        Workspace &workspace = desk.workspace();
        const RecordId older = desk.extract(Ordinary);
        VERIFY_OK(backUp(workspace, desk.path("backup")));
        const RecordId newer = desk.extract(Secret);
        VERIFY_OK(desk.reviewer(older).accept());

        QVERIFY(restore(workspace.folder(), desk.path("backup"), false)
                    .error()
                    .message.contains("Records: 1"));
        QCOMPARE(allIds(workspace), (QList{older, newer}));
        VERIFY_OK(restore(workspace.folder(), desk.path("backup"), true));
        QCOMPARE(desk.record(older).decision.state, ReviewState::Open);
        QCOMPARE(tracesIn(workspace.folder(), SecretWords), QStringList());
        QCOMPARE(must(searchRecords(workspace, "zyxquill")), QList<RecordId>());
        const RecordId again = desk.extract(Secret);
        QCOMPARE(must(searchRecords(workspace, "zyxquill")), QList{again});
    }

    void doctorFindsABadCopyAndARestoreMendsIt()
    {
        Desk desk;
        const QString folder = desk.workspace().folder();
        const RecordId id = desk.extract(Ordinary);
        VERIFY_OK(backUp(desk.workspace(), desk.path("backup")));
        writeFile(desk.workspace().copyPath(id), "Overwritten");
        QVERIFY(failures(folder).join(' ').contains("note-1.txt"));
        VERIFY_OK(restore(folder, desk.path("backup"), false));
        QCOMPARE(failures(folder), QStringList());
    }

    void aDamagedDatabaseIsLeftUntouchedUntilItIsReplaced_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<bool>("isCut");
        QTest::newRow("its header overwritten") << 0 << false;
        QTest::newRow("its later pages overwritten") << 8192 << false;
        QTest::newRow("cut short") << 8192 << true;
        QTest::newRow("emptied") << 0 << true;
    }

    void aDamagedDatabaseIsLeftUntouchedUntilItIsReplaced()
    {
        QFETCH(int, from);
        QFETCH(bool, isCut);
        Desk desk;
        const RecordId erased = desk.extract(Secret);
        const RecordId kept = desk.extract(Ordinary);
        const QString folder = closedCopy(desk);
        // So that only the list beside the database knows of the erasure.
        QVERIFY(QDir().rename(desk.path("backup"), desk.path("moved")));
        eraseAndScrub(*must(Workspace::open(folder)), erased);

        const QString path = Workspace::databaseIn(folder);
        const QByteArray whole = readFile(path);
        const QByteArray damaged = whole.left(from).leftJustified(isCut ? from : whole.size(), 'x');
        writeFile(path, damaged);
        QVERIFY(!Workspace::open(folder));
        QVERIFY(failures(folder).join(' ').contains("Restore it from a backup"));
        QVERIFY(damaged.isEmpty() || !restore(folder, desk.path("moved"), false));
        QCOMPARE(readFile(path), damaged);

        const BackupReport report = must(restore(folder, desk.path("moved"), true));
        QVERIFY(damaged.isEmpty()
                || readFile(Workspace::databaseIn(report.damagedDatabase)) == damaged);
        QCOMPARE(allIds(*must(Workspace::open(folder))), QList{kept});
        QCOMPARE(tracesIn(folder, SecretWords), QStringList());
    }

    void aNewerWorkspaceIsRefusedEvenByForce()
    {
        Desk desk;
        const QString folder = closedCopy(desk);
        const QString path = Workspace::databaseIn(folder);
        VERIFY_OK(Database(path).configure("PRAGMA user_version = 999"));
        const QByteArray before = readFile(path);
        QVERIFY(failures(folder).join(' ').contains("newer Earmark"));
        QVERIFY(
            restore(folder, desk.path("backup"), true).error().message.contains("newer Earmark"));
        QCOMPARE(readFile(path), before);
    }

    void aBadBackupChangesNothing_data()
    {
        QTest::addColumn<int>("bytes");
        QTest::newRow("empty") << 0;
        QTest::newRow("cut short") << 20'000;
    }

    void aBadBackupChangesNothing()
    {
        QFETCH(int, bytes);
        Desk desk;
        VERIFY_OK(backUp(desk.workspace(), desk.path("backup")));
        const RecordId id = desk.add(Ordinary);
        QVERIFY(QFile::resize(desk.path("backup/") + BackupDatabase, bytes));
        QVERIFY(!restore(desk.workspace().folder(), desk.path("backup"), true));
        QCOMPARE(allIds(desk.workspace()), QList{id});
    }
};

EARMARK_SUITE(TestBackup)
#include "tst_backup.moc"
