#include "core/suppliers/suppliers.h"
#include "core/team/rules.h"
#include "tests/core/team/teamsuite.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace earmark;
using namespace earmark::test;

/// Dana is a clerk for "north". The team also holds south's invoice, and a note of north's that is
/// of another class.
class TestAccess : public TeamSuite
{
    Q_OBJECT

protected:
    void prepare() override
    {
        m_team->reset();
        Member &owner = m_team->owner();
        m_north = owner.addInvoice(1, {.tenant = "north"});
        m_south = owner.addInvoice(2, {.tenant = "south"});
        owner.extract("A confidential word.", {.formId = "transcript", .tenant = "north"});
        owner.add("A confidential errand.", {.tenant = "south", .isForWorkers = true});
        must(saveSupplier(owner.workspace(), "south", {"Confidential Ltd"}));
        owner.sync();
        m_dana = m_team->admit({"dana", "north", DataClass::Finance});
    }

private slots:

    void aDeskGetsOnlyWhatItIsGranted()
    {
        m_dana->sync();
        QCOMPARE(m_dana->ids(), QList{m_north});
        QVERIFY(must(loadSuppliers(m_dana->workspace(), "south")).isEmpty());
    }

    void plainSqlReadsNothingElse_data()
    {
        QTest::addColumn<QString>("sql");
        const QString other = "'" + m_north.toString() + "'";
        QTest::newRow("records") << "records WHERE id <> " + other;
        QTest::newRow("transcripts") << "items WHERE record <> " + other;
        QTest::newRow("files") << "file_parts WHERE record <> " + other;
        QTest::newRow("files by their function")
            << QString("get_file_part('%1', 0) AS part WHERE part <> ''").arg(m_south.toString());
        QTest::newRow("tasks") << "tasks";
        QTest::newRow("suppliers") << "suppliers";
        QTest::newRow("forms") << "forms WHERE data_class <> 'finance'";
        QTest::newRow("grants") << "grants WHERE person <> 'dana'";
    }

    void plainSqlReadsNothingElse()
    {
        QFETCH(QString, sql);
        QVERIFY(m_team->count(sql) > 0);
        QCOMPARE(must(m_team->ask("dana", "SELECT count(*) FROM earmark." + sql)), {"0"});
    }

    void aRoleWithNoGrantReadsNothing()
    {
        for (const QString &table : tables()) {
            const QStringList rows = must(m_team->ask("sam", "SELECT 1 FROM earmark." + table));
            QVERIFY2(rows.isEmpty() || table == "team", qPrintable(table));
        }
    }

    void plainSqlChangesNothing()
    {
        for (const QString &table : tables()) {
            for (const char *sql : {"DELETE FROM earmark.%1", "TRUNCATE earmark.%1 CASCADE",
                                    "INSERT INTO earmark.%1 DEFAULT VALUES"})
                QCOMPARE(m_team->ask("dana", QString(sql).arg(table)).error().kind,
                         ErrorKind::Policy);
        }
        QCOMPARE(m_team->ask("dana", "UPDATE earmark.records SET tenant = 'north'").error().kind,
                 ErrorKind::Policy);
        QCOMPARE(m_team->ask("dana", "UPDATE earmark.my_grants SET tenant = NULL").error().kind,
                 ErrorKind::Policy);
    }

    void theFunctionsChangeNothingElse_data()
    {
        QTest::addColumn<QString>("call");
        const QString south = m_south.toString(QUuid::WithoutBraces);
        const auto push = [](const QString &id, const QString &tenant) {
            return QString(R"(push('[{"id": "%1", "tenant": "%2", "data_class": "finance",
                "version": 1, "recording": "{}", "fits": true, "is_copy_removed": true,
                "is_transcript_removed": true, "items": []}]'))")
                .arg(id, tenant);
        };
        QTest::newRow("changing") << push(south, "south");
        QTest::newRow("claiming") << push(south, "north");
        QTest::newRow("planting") << push(QUuid::createUuid().toString(), "south");
        QTest::newRow("moving out") << push(m_north.toString(), "south");
        QTest::newRow("erasing") << QString("erase('{%1}', '{request}', '%1')").arg(south);
        QTest::newRow("stripping") << QString("drop_words('%1')").arg(south);
        QTest::newRow("overwriting a file")
            << QString("put_file_part('%1', 1, 'x', true)").arg(south);
        QTest::newRow("a supplier")
            << R"(put_suppliers('[{"tenant": "south", "folded_name": "confidential ltd"}]'))";
        QTest::newRow("leasing") << QString("lease('%1', 'text', 9, NULL, '1 hour')").arg(south);
        QTest::newRow("holding a provider") << "hold('cloud', '1 hour', '')";
        QTest::newRow("watching") << QString("look_at('%1')").arg(south);
    }

    void theFunctionsChangeNothingElse()
    {
        QFETCH(QString, call);
        const QStringList before = everything();
        const auto result = m_team->ask("dana", "SELECT earmark." + call);
        QVERIFY(result || result.error().kind == ErrorKind::Policy);
        QCOMPARE(everything(), before);
    }

    void onlyTheOwnerGrants()
    {
        Session session = m_dana->connect();
        QCOMPARE(grant(session, {"dana"}).error().kind, ErrorKind::Policy);
        QCOMPARE(revoke(session, {"olive"}).error().kind, ErrorKind::Policy);
        QCOMPARE(setApprovalLimit(session, "north", Decimal(1)).error().kind, ErrorKind::Policy);
    }

    void aFormOfTheSameNameMovesNoRecordToAnotherClass()
    {
        Member &owner = m_team->owner();
        const QString form = R"({"id": "memo", "title": "Memo", "version": %1, "class": "%2"})";
        must(owner.workspace().forms().add(form.arg("1", "hiring").toUtf8()));
        const RecordId id = owner.extract("Private.", {.formId = "memo", .tenant = "west"});
        owner.sync();
        must(m_dana->workspace().forms().add(form.arg("2", "finance").toUtf8()));
        const RecordId own = m_dana->extract("Mine.", {.formId = "memo", .tenant = "north"});
        m_dana->sync();
        QVERIFY(m_dana->standing().kept.contains(own));

        owner.sync();
        must(owner.reviewer(id).accept());
        owner.sync();
        QCOMPARE(m_team->count("records WHERE tenant = 'west' AND data_class = 'hiring'"), 1);
    }

    void aRecordWithNoGrantWaitsForOne()
    {
        const RecordId id = m_dana->addInvoice(3, {.tenant = "east"});
        must(saveSupplier(m_dana->workspace(), "east", {"Dawn Dairy"}));
        m_dana->sync();
        QCOMPARE(m_dana->standing().kept.value(id), Kept::NoGrant);
        QCOMPARE(m_dana->standing().waiting, 0);
        m_team->allow({"dana", "east", DataClass::Finance});
        m_dana->sync();
        QCOMPARE(m_team->count("records WHERE tenant = 'east'"), 1);
        QCOMPARE(m_team->count("suppliers WHERE tenant = 'east'"), 1);
    }

    void aDeskLetsGoOfWhatItMayNoLongerSee()
    {
        const auto lee = m_team->admit({"lee", "north"});
        lee->sync();
        QCOMPARE(lee->ids().size(), 2);
        Member &owner = m_team->owner();
        Filing filing = Filing::of(owner.record(m_north).recording);
        filing.tenant = "south";
        must(owner.reviewer(m_north).refile(filing));
        owner.sync();
        lee->sync();
        QVERIFY(lee->ids().size() == 1 && !lee->ids().contains(m_north));

        Session session = owner.connect();
        must(revoke(session, {"lee"}));
        lee->sync();
        QVERIFY(lee->ids().isEmpty());
        m_team->allow({"lee", "south", DataClass::Finance});
        lee->sync();
        QCOMPARE(lee->ids(), (QList{m_north, m_south}));
    }

    void thePasswordLivesInTheKeyring()
    {
        m_team->server().createRole("guarded");
        Program program;
        const QString tool = writeFile(program.path("bin/secret-tool"), R"(#!/bin/sh
            case $1 in store) cat >"$0.kept" ;; lookup) cat "$0.kept" ;; clear) rm "$0.kept" ;; esac)");
        QFile::setPermissions(tool, QFile::ReadOwner | QFile::ExeOwner);
        program.environment.insert("PATH", program.path("bin") + ":/usr/bin:/bin");
        const QString url = m_team->server().url("guarded");
        const Output wrong = program.run({"team", "join", QString(url).replace("@", ":s3cret@")});
        QVERIFY(wrong.status == 1 && wrong.err.contains("password")
                && !wrong.err.contains("s3cret"));

        const Output joined =
            program.run({"team", "join", QString(url).replace("@", ":guarded%20s3cret@")});
        QVERIFY2(joined.status == 0 && !joined.out.contains("s3cret"), qPrintable(joined.err));
        QCOMPARE(readFile(tool + ".kept"), "guarded s3cret");
        QCOMPARE(program.run({"sync"}).status, 0);
        for (const auto &file :
             QDirListing(program.path("workspace"), QDirListing::IteratorFlag::FilesOnly))
            QVERIFY(!readFile(file.filePath()).contains("s3cret"));
        QCOMPARE(program.run({"team", "leave"}).status, 0);
        QVERIFY(!QFile::exists(tool + ".kept"));
        QCOMPARE(program.run({"sync"}).status, 1);
    }

private:
    QStringList tables()
    {
        return must(
            m_team->ask("olive", "SELECT tablename FROM pg_tables WHERE schemaname = 'earmark'"));
    }

    QStringList everything()
    {
        QStringList rows;
        for (const QString &table : tables())
            rows += must(m_team->ask("olive", QString("SELECT t FROM earmark.%1 AS t").arg(table)));
        return rows;
    }

    RecordId m_north;
    RecordId m_south;
};

EARMARK_SUITE(TestAccess)
#include "tests/core/team/teamsuite.h"
#include "tst_access.moc"
