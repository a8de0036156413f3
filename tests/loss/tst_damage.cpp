#include "tests/loss/ordeal.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

namespace {

enum class Harm { Header, OnePage, OnePageAfterACrash, Newer };

class Victim : public Ordeal
{
public:
    /// Overwrites a page that opening the workspace, and most commands, have no need of.
    void spoilOnePage()
    {
        const qint64 offset = must(Database(database).ask<qint64>(
            "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size "
            "WHERE name = 'watched_folders'"));
        overwrite(offset);
    }

    void overwrite(qint64 offset) const
    {
        writeFile(database, readFile(database).replace(offset, 100, QByteArray(100, 'x')));
    }

    /// The log keeps changes that the database does not have yet, as after a crash.
    void leaveALog()
    {
        {
            Database connection(database);
            must(connection.configure("REPLACE INTO settings VALUES ('retry.base_ms', 20)"));
            copyFolder(path("disk"), path("crashed"));
        }
        copyFolder(path("crashed"), path("disk"));
    }

    void suffer(Harm harm)
    {
        if (harm == Harm::Header) {
            overwrite(0);
        } else if (harm == Harm::Newer) {
            must(Database(database).configure("PRAGMA user_version = 999"));
        } else {
            spoilOnePage();
            if (harm == Harm::OnePageAfterACrash)
                leaveALog();
        }
    }

    /// Too large to be read whole each time it is opened.
    void grow() const
    {
        must(Database(database).configure("INSERT INTO backups VALUES (hex(zeroblob(2e6)), 0)"));
    }

    const QString database = Workspace::databaseIn(path("disk/workspace"));
    const QString id = addInvoice(1);
};

} // namespace

class TestDamage : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandSaysSoAndChangesNothing_data()
    {
        QTest::addColumn<Harm>("harm");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("a spoilt header") << Harm::Header << "is damaged";
        QTest::newRow("one spoilt page") << Harm::OnePage << "is damaged";
        QTest::newRow("one spoilt page, and a log") << Harm::OnePageAfterACrash << "is damaged";
        QTest::newRow("a newer version") << Harm::Newer << "newer Earmark";
    }

    void everyCommandSaysSoAndChangesNothing()
    {
        QFETCH(Harm, harm);
        QFETCH(QString, complaint);
        Victim earmark;
        earmark.environment.insert("EARMARK_MODELS", earmark.path("models"));
        must(earmark, {"backup", "backup"});
        earmark.suffer(harm);
        const QByteArray before = readFile(earmark.database);

        const QList<QStringList> commands{{"add", earmark.note(2)},
                                          {"work"},
                                          {"list"},
                                          {"accept", earmark.id},
                                          {"erase", earmark.id},
                                          {"export", "--format", "xero"},
                                          {"sync"},
                                          {"backup", "another"},
                                          {"restore", "backup"},
                                          {"doctor"}};
        for (const QStringList &command : commands) {
            const Output output = earmark.run(command);
            const QString said = command.first() + ": " + output.out + output.err;
            QVERIFY2(output.status == 1 && said.contains(complaint), qPrintable(said));
            QVERIFY2(readFile(earmark.database) == before, qPrintable(said));
        }
    }

    void whatOneProcessFindsStopsTheOthers()
    {
        Victim earmark;
        earmark.grow();
        earmark.spoilOnePage();
        const auto open = must(Workspace::open(earmark.path("disk/workspace")));

        QDir().mkpath(earmark.path("inbox"));
        QVERIFY(earmark.run({"watch", "add", "inbox"}).err.contains("is damaged"));
        QVERIFY(earmark.run({"accept", earmark.id}).err.contains("is damaged"));
        const auto accepted = Reviewer(*open, RecordId(earmark.id)).accept();
        QVERIFY(accepted.error_or(Error()).message.contains("is damaged"));
    }

    void aSoundDatabaseInItsPlaceOpens()
    {
        Victim earmark;
        const QByteArray sound = readFile(earmark.database);
        earmark.spoilOnePage();
        QCOMPARE(earmark.run({"list"}).status, 1);
        writeFile(earmark.database, sound);
        QCOMPARE(earmark.run({"accept", earmark.id}).status, 0);
    }

    void addingAFileAgainMendsItsMissingCopy()
    {
        Victim earmark;
        const Facts whole = factsOf(earmark.path("disk/workspace"));
        QVERIFY(QFile::remove(earmark.path("disk/workspace/recordings/" + earmark.id)));
        QCOMPARE(earmark.add(earmark.note(1)), earmark.id);
        QCOMPARE(factsOf(earmark.path("disk/workspace")), whole);
    }
};

EARMARK_SUITE(TestDamage)
#include "tst_damage.moc"
