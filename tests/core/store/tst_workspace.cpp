#include "core/review/records.h"
#include "core/store/readingstore.h"
#include "core/store/supplierstore.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

class TestWorkspace : public QObject
{
    Q_OBJECT

private slots:
    void isPrivateToItsUser()
    {
        Desk desk;
        desk.add("Total ten dollars.");
        const QFile::Permissions others = QFile::ReadGroup | QFile::ReadOther;
        for (const char *part : {"", "earmark.sqlite", "earmark.sqlite-wal", "recordings"})
            QCOMPARE(QFileInfo(desk.path("workspace/") + part).permissions() & others, 0);
    }

    void aFailedStatementUndoesItsTransaction()
    {
        Desk desk;
        Database &database = desk.workspace().database();
        const Result<> written = database.write([&] {
            desk.workspace().suppliers("a").save({"Before"});
            database.execute("INSERT INTO nowhere VALUES (1)");
            desk.workspace().suppliers("a").save({"After"});
        });
        QCOMPARE(written.error().kind, ErrorKind::Storage);
        QVERIFY(
            must(database.read([&] { return desk.workspace().suppliers("a").all(); })).isEmpty());
    }

    void aNestedErrorUndoesOnlyItsOwnWork()
    {
        Desk desk;
        Database &database = desk.workspace().database();
        SupplierStore suppliers = desk.workspace().suppliers("a");
        const auto refused = [&]() -> Result<> {
            suppliers.save({"Inner"});
            return fail(ErrorKind::Input, "no");
        };
        VERIFY_OK(database.write([&] {
            suppliers.save({"Outer"});
            std::ignore = database.write(refused);
        }));
        QCOMPARE(must(database.read([&] { return suppliers.all(); })), QList<Supplier>{{"Outer"}});
    }

    void aPersonsWorkIsSyncedToTheDisk()
    {
        Desk desk;
        const RecordId id = desk.add("Total ten dollars.");
        Database &database = desk.workspace().database();
        const auto level = [&] { return database.value<int>("SELECT * FROM pragma_synchronous"); };
        constexpr int Normal = 1;
        constexpr int Full = 2;

        QCOMPARE(must(database.write(level)), Normal);
        VERIFY_OK(desk.reviewer(id).accept("By telephone"));
        QCOMPARE(must(database.read(level)), Full);
    }

    void readingsComeBackWhole()
    {
        Desk desk;
        const RecordId id = desk.add("Anything");
        const Transcript transcript{
            "local", "model", "en", {{"£5 🙂", {1ms, 2ms}, 0.25, "A"}}, {{3ms, 4ms}}};
        const Field field{Decimal(-54000, 2),
                          FieldStatus::Doubtful,
                          {"Why"},
                          {QString("0042"), QDate(2026, 2, 28)},
                          {Evidence::of(transcript, {0, 1})}};
        const Extraction extraction{{{{"a", field}, {"b", {}}}, {{"t", {{"1", {{"c", field}}}}}}},
                                    {"Note"},
                                    {{{5ms, 6ms}, "x"}},
                                    {{0, 1}}};

        ReadingStore readings = desk.workspace().readings();
        VERIFY_OK(desk.workspace().database().write([&] {
            readings.addTranscript(id, transcript);
            const StoredTranscript stored = readings.latestTranscript(id).value();
            QCOMPARE(stored.transcript, transcript);
            readings.addExtraction(id, stored.id, desk.workspace().forms().newest("invoice")->hash,
                                   extraction);
            const Extraction read = readings.extraction(readings.latestExtraction(id))->extraction;
            QCOMPARE(read, extraction);
            QCOMPARE(textOf(read.sheet.fields["a"]), "-540.00");
        }));
    }

    void aStoredTranscriptNeverChanges()
    {
        Desk desk;
        const RecordId id = desk.extract("Total ten dollars.");
        Database &database = desk.workspace().database();
        QVERIFY(!database.write([&] { database.execute("UPDATE transcripts SET body = '[]'"); }));
        QCOMPARE(desk.record(id).transcript->text(), "Total ten dollars.");
    }

    void refusesANewerVersion()
    {
        Desk desk;
        VERIFY_OK(desk.workspace().database().configure("PRAGMA user_version = 999"));
        QVERIFY(Workspace::open(desk.path("workspace")).error().message.contains("newer"));
    }

    void leavesADamagedDatabaseAlone()
    {
        const QTemporaryDir folder;
        const QByteArray rubbish(8192, 'x');
        const QString file = writeFile(folder.filePath("earmark.sqlite"), rubbish);
        QVERIFY(Workspace::open(folder.path()).error().message.contains("damaged"));
        QCOMPARE(readFile(file), rubbish);
    }

    void findsARecordByPartOfItsId()
    {
        Desk desk;
        const RecordId first = desk.add("One");
        desk.add("Two");
        const QString id = first.toString(QUuid::WithoutBraces);
        QCOMPARE(must(resolveRecordId(desk.workspace(), id.toUpper())), first);
        QCOMPARE(must(resolveRecordId(desk.workspace(), id.right(8))), first);
        QVERIFY(resolveRecordId(desk.workspace(), id.left(4)).error().message.contains("Several"));
        QVERIFY(!resolveRecordId(desk.workspace(), ""));
        QVERIFY(!resolveRecordId(desk.workspace(), "%%%%"));
    }

    void searchTakesWordsAsWords()
    {
        Desk desk;
        const RecordId id = desk.extract("Invoice from Café Zenith for gravel.");
        desk.extract("Something else.");
        for (const char *words : {"cafe", "GRAV zen", "note-1", "\"gravel"})
            QCOMPARE(must(searchRecords(desk.workspace(), words)), QList{id});
        for (const char *words : {"gravel OR else", "words:gravel", "NEAR(", "*"})
            QCOMPARE(must(searchRecords(desk.workspace(), words)), QList<RecordId>());
    }
};

EARMARK_SUITE(TestWorkspace)
#include "tst_workspace.moc"
