#include "core/deliver/export.h"
#include "core/erasure/receipt.h"
#include "core/erasure/sweep.h"
#include "core/pipeline/queueservice.h"
#include "core/pipeline/split.h"
#include "core/store/copyjournal.h"
#include "core/store/recordingstore.h"
#include "core/suppliers/suppliers.h"
#include "tests/core/erasure/fixture.h"

using namespace earmark;
using namespace earmark::test;

class TestErasing : public QObject
{
    Q_OBJECT

    static ErasureReceipt receiptOf(Desk &desk, RecordId id)
    {
        return must(loadReceipts(desk.workspace(), {id})).first();
    }

    /// Such as "audio done".
    static QStringList linesOf(const ErasureReceipt &receipt)
    {
        QStringList lines;
        for (const BoundaryStatus &status : receipt.boundaries)
            lines << nameOf(status.boundary) + ' ' + nameOf(status.state);
        return lines;
    }

private slots:
    void leavesNoByteInAnyFile()
    {
        Desk desk;
        Workspace &workspace = desk.workspace();
        VERIFY_OK(saveSupplier(workspace, DefaultTenant, {.name = "Listed Traders"}));
        // Among enough others that pages split and index segments merge.
        for (int i = 0; i < 40; ++i)
            desk.add(Ordinary + QString::number(i));
        const QString file = writeFile(desk.path("jabberwock.txt"), Secret.toUtf8());
        const RecordId id = must(addFiles(workspace, {file}, {})).records.first();
        for (int i = 40; i < 80; ++i)
            desk.add(Ordinary + QString::number(i));
        for (const RecordId each : allIds(workspace))
            desk.work(each);
        VERIFY_OK(desk.reviewer(id).type({"invoice_number"}, "Typofrobnitz"));
        VERIFY_OK(desk.reviewer(id).type({"supplier"}, "Listed Traders"));
        VERIFY_OK(desk.reviewer(id).accept("Agreed with Mxyzptlk"));
        VERIFY_OK(exportRecords(workspace, {ExportFormat::Xero}, desk.path("bills.csv")));
        QVERIFY(!must(loadLessons(workspace, DefaultTenant)).isEmpty());

        const QByteArrayList needles =
            SecretWords + QByteArrayList{"bberwock", "frobnitz", "yzptlk"};
        for (const QByteArray &needle : needles)
            QVERIFY2(!tracesIn(workspace.folder(), {needle}).isEmpty(), needle);
        const auto anotherReader = must(Workspace::open(workspace.folder()));
        eraseAndScrub(workspace, id);

        QCOMPARE(tracesIn(workspace.folder(), needles), QStringList());
        QCOMPARE(must(loadLessons(workspace, DefaultTenant)), QList<Lesson>());
        QCOMPARE(must(searchRecords(*anotherReader, "harbor")).size(), 80);
        VERIFY_OK(checkIntegrity(workspace.database()));

        const ErasureReceipt receipt = receiptOf(desk, id);
        QCOMPARE(linesOf(receipt), (QStringList{"queue done", "audio done", "database done",
                                                "export out_of_reach", "export out_of_reach",
                                                "backup out_of_reach", "original out_of_reach"}));
        QCOMPARE(receipt.audit.first().field, "invoice_number");
        QCOMPARE(receipt.audit.last().action, "accepted");
        QCOMPARE(receipt.audit.last().author, "clerk");
    }

    void isHiddenAtOnceAndTheQueueFinishesIt()
    {
        Desk desk;
        const RecordId id = desk.extract(Secret);
        VERIFY_OK(eraseRecords(desk.workspace(), {id}));
        QCOMPARE(allIds(desk.workspace()), QList<RecordId>());
        QCOMPARE(must(searchRecords(desk.workspace(), "zyxquill")), QList<RecordId>());
        QCOMPARE(receiptOf(desk, id).state(), BoundaryState::Pending);

        const QueueService queue(desk.workspace().folder(), desk.path("models"));
        QTRY_COMPARE_WITH_TIMEOUT(receiptOf(desk, id).state(), BoundaryState::Done, 60'000);
        QCOMPARE(tracesIn(desk.workspace().folder(), SecretWords), QStringList());
    }

    void isNotCompleteWhileAReaderKeepsOldPages()
    {
        Desk desk;
        const RecordId id = desk.extract(Secret);
        const auto reader = must(Workspace::open(desk.workspace().folder()));
        VERIFY_OK(reader->database().read([&] {
            QCOMPARE(allIds(*reader), QList{id});
            VERIFY_OK(eraseRecords(desk.workspace(), {id}));
            QVERIFY(!scrub(desk.workspace()));
            QCOMPARE(linesOf(receiptOf(desk, id)).mid(1, 2),
                     (QStringList{"audio done", "database pending"}));
        }));
        VERIFY_OK(scrub(desk.workspace()));
        QCOMPARE(tracesIn(desk.workspace().folder(), SecretWords), QStringList());
    }

    void anIdNeverReturnsThoughAPersonMayAddTheFileAgain()
    {
        Desk desk;
        Workspace &workspace = desk.workspace();
        const Recording recording = desk.record(desk.add(Secret)).recording;
        const Recording neverHere{.id = QUuid::createUuidV7(), .sha256 = "-"};
        QCOMPARE(wasErased(workspace, recording.sha256), false);
        for (const Recording &erased : {recording, neverHere}) {
            VERIFY_OK(eraseRecord(workspace, {erased.id, desk.now}));
            QVERIFY(!workspace.database().write([&] { workspace.recordings().insert(erased); }));
        }
        QCOMPARE(wasErased(workspace, recording.sha256), true);

        const RecordId again = desk.extract(Secret);
        VERIFY_OK(scrub(workspace));
        QCOMPARE(readFile(workspace.copyPath(again)), Secret.toUtf8());
        QVERIFY(linesOf(receiptOf(desk, recording.id)).contains("other_record out_of_reach"));
    }

    void choosesByTenantOrHeadline_data()
    {
        QTest::addColumn<ErasureFilter>("filter");
        QTest::addColumn<int>("count");
        QTest::newRow("a tenant's") << ErasureFilter{"north"} << 2;
        QTest::newRow("a name in any case and spacing")
            << ErasureFilter{"south", {}, " ZOË  adler"} << 1;
        QTest::newRow("a name that two tenants have is refused")
            << ErasureFilter{{}, {}, "Zoë Adler"} << 0;
        QTest::newRow("part of a name is no match") << ErasureFilter{"south", {}, "Adler"} << 0;
        QTest::newRow("an empty name matches nothing") << ErasureFilter{"north", {}, " "} << 0;
        QTest::newRow("an empty tenant matches nothing") << ErasureFilter{""} << 0;
        QTest::newRow("another form") << ErasureFilter{"north", "product"} << 0;
    }

    void choosesByTenantOrHeadline()
    {
        QFETCH(ErasureFilter, filter);
        Desk desk;
        for (const QString tenant : {"north", "south"}) {
            desk.add("Nameless", {.tenant = tenant});
            VERIFY_OK(desk.reviewer(desk.add("Named", {.tenant = tenant}))
                          .type({"supplier"}, "Zoë Adler"));
        }
        QTEST(int(planErasure(desk.workspace(), filter).value_or({}).records.size()), "count");
    }

    void aPartOfASplitTakesTheWholeAndTheSharedFile()
    {
        Desk desk;
        Workspace &workspace = desk.workspace();
        const RecordId whole = desk.extract(Secret + " Next invoice. " + Ordinary);
        const QList<RecordId> parts = must(split(workspace, whole));
        desk.work(parts.first());
        desk.work(parts.last());
        QCOMPARE(must(planErasure(workspace, QList{whole})).records.size(), 3);

        eraseAndScrub(workspace, parts.first());
        QCOMPARE(allIds(workspace), QList{parts.last()});
        QCOMPARE(textOf(desk.record(parts.last()).sheet.fields["total"]), "108.00");
        QCOMPARE(tracesIn(workspace.folder(), SecretWords), QStringList());
    }

    void aTwinIsNoLongerADuplicate()
    {
        Desk desk;
        const RecordId first = desk.extract(Ordinary);
        const RecordId second = desk.extract(Ordinary + " Thanks.");
        const auto toCheck = [&] {
            return must(loadSummaries(desk.workspace())).last().digest.toCheck;
        };
        const int before = toCheck();
        QCOMPARE(must(eraseRecords(desk.workspace(), {first})), (QList{first, second}));
        QCOMPARE(toCheck(), before - 1);
    }

    void sweepsOnlyTheCopiesThatItCanAccountFor()
    {
        Desk desk;
        Workspace &workspace = desk.workspace();
        const auto stray = [&](const QString &content) {
            const RecordId id = QUuid::createUuidV7();
            writeFile(workspace.copyPath(id), content.toUtf8());
            return id;
        };
        const auto exists = [&](RecordId id) { return QFile::exists(workspace.copyPath(id)); };
        const RecordId committed = desk.add(Ordinary);
        VERIFY_OK(eraseRecords(workspace, {desk.add(Secret)}));
        const RecordId unknown = stray("Put here by hand");
        const RecordId ofErased = stray(Secret);
        const RecordId orphan = stray("Its process was killed");
        writeFile(workspace.folder() + "/copying-0",
                  committed.toByteArray() + '\n' + orphan.toByteArray());
        {
            CopyJournal living(workspace);
            const RecordId underWay = stray(Secret);
            living.note(underWay);
            VERIFY_OK(sweepFiles(workspace));
            QVERIFY(exists(underWay));
            QVERIFY(!exists(orphan));
        }
        VERIFY_OK(sweepFiles(workspace));
        QVERIFY(!exists(ofErased));
        QVERIFY(exists(committed) && exists(unknown));
        QVERIFY(!CopyJournal::existsIn(workspace));
    }
};

EARMARK_SUITE(TestErasing)
#include "tst_erasing.moc"
