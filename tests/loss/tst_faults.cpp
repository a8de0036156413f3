#include "core/upkeep/backup.h"
#include "tests/loss/ordeal.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/team.h"
#include "tests/support/traces.h"

using namespace earmark;
using namespace earmark::test;

/// Each test runs once for each fault. Ordeal::sweep() has what all of them require.
class TestFaults : public QObject
{
    Q_OBJECT

    static void sweep(Ordeal &ordeal, const QStringList &command)
    {
        QFETCH_GLOBAL(Fault, fault);
        ordeal.sweep(command, fault);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Fault>("fault");
        for (const Fault fault : {Fault::Killed, Fault::Full, Fault::ReadOnly})
            QTest::newRow(qPrintable(nameOf(fault))) << fault;
    }

    void migration()
    {
        Ordeal ordeal;
        sweep(ordeal, {"forms", "list"});
    }

    void intake()
    {
        Ordeal ordeal;
        ordeal.worksInStages = true;
        ordeal.addInvoice(1);
        sweep(ordeal, {"add", ordeal.note(2), sourcePath("resources/samples/delivery-note.opus")});
    }

    void transcription()
    {
        Ordeal ordeal;
        ordeal.worksInStages = true;
        must(ordeal, {"add", ordeal.note(1)});
        sweep(ordeal, {"work", "--until-idle"});
    }

    void acceptance()
    {
        Ordeal ordeal;
        must(ordeal, {"providers", "add", "ledger", "--kind", "webhook", "--key-env", "SECRET",
                      "--url", "https://ledger.invalid/"});
        must(ordeal, {"providers", "approve", "ledger", "finance"});
        sweep(ordeal, {"accept", ordeal.addInvoice(1)});
    }

    void exportToALedger()
    {
        Ordeal ordeal;
        must(ordeal, {"accept", ordeal.addInvoice(1)});
        const QString file = ordeal.path("disk/bills.csv");
        const auto hasBill = [&] { return QFile::exists(file) && readFile(file).contains("701"); };
        bool mayBeImported = false;
        ordeal.afterFault = [&](const Output &output) {
            const bool counts = factsOf(ordeal.path("disk/workspace")).join(' ').contains("batch");
            mayBeImported = hasBill();
            QCOMPARE(QFile::exists(file), mayBeImported);
            QVERIFY(mayBeImported || !counts);
            if (mayBeImported && output.status == 1)
                QVERIFY2(output.err.contains("Do not import"), qPrintable(output.err));
        };
        ordeal.afterRepeat = [&](const Output &output) {
            QVERIFY(mayBeImported || hasBill());
            if (mayBeImported && hasBill())
                QVERIFY2(output.err.contains("did not finish"), qPrintable(output.err));
        };
        sweep(ordeal, {"export", "--format", "xero", "--out", file});
    }

    void erasure()
    {
        Ordeal ordeal;
        const QString id = ordeal.addInvoice(1);
        const auto verifyGone = [&](const Output &output) {
            if (output.status == 0)
                QCOMPARE(tracesIn(ordeal.path("disk"), {"dyeworks"}), QStringList());
        };
        ordeal.afterFault = verifyGone;
        ordeal.afterRepeat = [&](const Output &output) {
            QCOMPARE(output.status, 0);
            verifyGone(output);
        };
        sweep(ordeal, {"erase", id});
    }

    void backup()
    {
        Ordeal ordeal;
        ordeal.addInvoice(1);
        const QString folder = ordeal.path("disk/safe/backup");
        ordeal.moreFacts = [&] {
            if (!QFile::exists(folder))
                return Facts();
            const QTemporaryDir restored;
            must(earmark::restore(restored.path(), folder, false));
            return factsOf(restored.path());
        };
        ordeal.afterRepeat = [&](const Output &) {
            QCOMPARE(QDir(ordeal.path("disk/safe")).entryList({"backup*"}), QStringList{"backup"});
        };
        sweep(ordeal, {"backup", folder});
    }

    void restore()
    {
        Ordeal ordeal;
        ordeal.addInvoice(1);
        ordeal.environment.insert("EARMARK_WORKSPACE", ordeal.path("other"));
        ordeal.addInvoice(2);
        must(ordeal, {"backup", "other-backup"});
        ordeal.environment.insert("EARMARK_WORKSPACE", ordeal.path("disk/workspace"));
        ordeal.afterRepeat = [&](const Output &output) {
            QCOMPARE(output.status, 0);
            QCOMPARE(QDir(ordeal.path("disk")).entryList({"workspace-*"}), QStringList());
        };
        sweep(ordeal, {"restore", "--force", "other-backup"});
    }

    void sync()
    {
        SKIP_WITHOUT_SERVERS();
        if (!m_team)
            m_team.emplace();
        m_team->reset();
        m_team->allow({"dana"});
        m_team->owner().addInvoice(9);
        m_team->owner().sync();

        Ordeal ordeal;
        ordeal.worksInStages = true;
        must(ordeal, {"team", "join", m_team->server().url("dana")});
        const QString id = ordeal.addInvoice(2);
        must(ordeal, {"accept", id});
        const auto server = m_team->connect(PostgresServer::Superuser);
        const auto ask = [&](const char *sql) {
            return must(server->run([&] { return server->values<QString>(sql, RecordId(id)); }));
        };
        ordeal.moreFacts = [&] {
            return ask("SELECT 'the team has item ' || row_number() OVER () "
                       "FROM earmark.items WHERE record = $1 UNION ALL "
                       "SELECT 'the team has the file' FROM earmark.file_parts WHERE record = $1");
        };
        ordeal.rewindMore = [&] { ask("DELETE FROM earmark.records WHERE id = $1 RETURNING id"); };
        ordeal.afterRepeat = [](const Output &output) {
            QVERIFY2(output.out.contains("Waiting to be sent: 0"), output.out);
        };
        sweep(ordeal, {"sync"});
    }

private:
    std::optional<Team> m_team;
};

EARMARK_SUITE(TestFaults)
#include "tst_faults.moc"
