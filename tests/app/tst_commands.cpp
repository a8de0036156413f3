#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTcpServer>

using namespace earmark::test;

class TestCommands : public QObject
{
    Q_OBJECT

    static QString voicemail() { return sourcePath("resources/samples/supplier-voicemail.opus"); }

    static QString note(const Program &program)
    {
        return writeFile(program.path("note.txt"),
                         "Invoice from Harbor Rope Works, invoice number 3318. Total 108 dollars.");
    }

private slots:
    void aRecordingBecomesAnExportedRecord()
    {
        Program earmark;
        const QString file = writeFile(earmark.path("Счёт é.mp3"), readFile(voicemail()));
        const Output extracted = earmark.run({"extract", file, "--json", "--locale", "en-US"});
        QVERIFY2(extracted.status == 0, qPrintable(extracted.err));
        const QJsonValue record = extracted.json()[0];
        QCOMPARE(record["state"], "succeeded");
        QCOMPARE(record["recorded"], "2026-05-27");
        QCOMPARE(record["transcript"]["engine"], "local");
        QCOMPARE(record["fields"]["invoice_number"]["value"], "4729");
        const QJsonValue total = record["fields"]["total"];
        QCOMPARE(total["value"], "432.00");
        QCOMPARE(total["status"], "checked");
        QVERIFY(total["evidence"][0]["start"].toDouble() > record["duration"].toDouble() / 2);

        const QString id = record["id"].toString();
        QCOMPARE(earmark.run({"set", id, "po_number", "-x 7"}).status, 0);
        QCOMPARE(earmark.run({"accept", id}).status, 0);
        QCOMPARE(earmark.run({"export", "--format", "json", "--out", "out.json"}).status, 0);
        const QJsonValue exported = QJsonValue::fromJson(readFile(earmark.path("out.json")))[0];
        QCOMPARE(exported["review"], "accepted");
        QCOMPARE(exported["fields"]["po_number"]["value"], "-x 7");
        QCOMPARE(exported["transcript"], record["transcript"]);
    }

    void halfACommandIsToldItsRest()
    {
        Program earmark;
        const Output half = earmark.run({"forms"});
        QCOMPARE(half.status, 2);
        QVERIFY2(half.err.contains("add, list, show"), qPrintable(half.err));
        QCOMPARE(earmark.run({"complete", "--", "forms", "sh"}).out, "show\n");
    }

    void aCutOffRecordingSaysSo()
    {
        Program earmark;
        const QString cut = writeFile(earmark.path("cut.opus"), readFile(voicemail()).left(30'000));
        const QJsonValue records = earmark.run({"extract", "--json", cut, voicemail()}).json();
        QVERIFY(records[0]["notes"].toArray().last().toString().contains("cut off"));
        QVERIFY(records[1]["notes"].toArray().isEmpty());
    }

    void hearingAgainKeepsCorrections()
    {
        Program earmark;
        const QString id =
            earmark.run({"extract", voicemail(), "--json"}).json()[0]["id"].toString();
        const QJsonValue corrected =
            earmark.run({"set", id, "invoice_number", "X1", "--json"}).json();
        const Output reheard = earmark.run({"rehear", id, "--json"});
        QVERIFY2(reheard.status == 0, qPrintable(reheard.err));
        const QJsonValue record = reheard.json();
        QCOMPARE(record["transcript"]["model"], "whisper-small");
        QCOMPARE(record["fields"]["total"]["value"], "432.00");
        QCOMPARE(record["fields"]["invoice_number"]["value"], "X1");
        QCOMPARE(record["fields"]["invoice_number"]["evidence"],
                 corrected["fields"]["invoice_number"]["evidence"]);

        const auto totalAt = [](const QJsonValue &json) {
            return json["fields"]["total"]["evidence"][0]["start"].toDouble();
        };
        QVERIFY(std::abs(totalAt(record) - totalAt(corrected)) < 0.5);
    }

    void aSettingChoosesTheCarefulEngine()
    {
        Program earmark;
        QCOMPARE(earmark.run({"settings", "speech.careful", "1"}).status, 0);
        earmark.add(voicemail());
        QVERIFY(earmark.run({"status"}).out.contains("whisper-small"));
    }

    void badInputIsNamedAndStopsNothingElse()
    {
        Program earmark;
        const Output output = earmark.run(
            {"extract", "--json", writeFile(earmark.path("scan.pdf"), "%PDF-1.7\n%%EOF\n"),
             writeFile(earmark.path("empty.wav"), ""), "gone.wav", note(earmark)});
        QCOMPARE(output.status, 1);
        for (const char *name : {"scan.pdf: ", "empty.wav: ", "gone.wav: "})
            QVERIFY2(output.err.contains(name), qPrintable(output.err));
        const QJsonValue job = output.json()[0]["job"];
        QCOMPARE(job["failure"]["class"], "input");
        QVERIFY(job["failure"]["message"].toString().startsWith("scan.pdf: "));
        QCOMPARE(job["attempts"], 1);
        QCOMPARE(output.json()[2]["state"], "succeeded");
        QCOMPARE(earmark.run({"list", "--json", "--state", "failed"}).json().toArray().size(), 2);
        QCOMPARE(earmark.run({"work", "--until-idle"}).status, 0);
    }

    void withNoModelsAndNoNetworkJobsWaitAndSayWhy()
    {
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        Program earmark;
        const QProcessEnvironment online = earmark.environment;
        earmark.environment.insert("EARMARK_MODELS", earmark.path("models"));
        earmark.environment.insert("HF_ENDPOINT",
                                   QString("http://127.0.0.1:%1").arg(closed.serverPort()));
        closed.close();

        const QString id = earmark.add(voicemail());
        const QString text = earmark.add(note(earmark));
        QCOMPARE(earmark.run({"work", "--until-idle"}).status, 1);
        const QJsonValue waiting = earmark.show(id);
        QCOMPARE(waiting["state"], "pending");
        QCOMPARE(waiting["job"]["attempts"], 0);
        QVERIFY(waiting["job"]["waiting"].toString().contains("model"));
        QCOMPARE(earmark.show(text)["state"], "succeeded");

        earmark.environment = online;
        QCOMPARE(earmark.run({"work", "--until-idle"}).status, 0);
        QCOMPARE(earmark.show(id)["state"], "succeeded");
    }

    void cancelsAndRetries()
    {
        Program earmark;
        const QString id = earmark.add(note(earmark));
        QCOMPARE(earmark.run({"cancel", id, "--json"}).json()["state"], "failed");
        QCOMPARE(earmark.run({"cancel", id}).status, 1);
        QCOMPARE(earmark.run({"retry", id, "--json"}).json()["state"], "pending");
        QCOMPARE(earmark.run({"work", "--until-idle"}).status, 0);
        QCOMPARE(earmark.show(id)["fields"]["total"]["value"], "108.00");
    }

    void setsCellsAndNegativeAmounts()
    {
        Program earmark;
        const QString id =
            earmark.run({"extract", "--json", note(earmark)}).json()[0]["id"].toString();
        QCOMPARE(earmark.run({"set", id, "lines.1.amount", "nonsense"}).status, 1);
        QVERIFY(earmark.show(id)["tables"]["lines"].toArray().isEmpty());
        QCOMPARE(earmark.run({"set", id, "lines.1.amount", "-40"}).status, 0);
        QCOMPARE(earmark.show(id)["tables"]["lines"][0]["amount"]["value"], "-40.00");
        QCOMPARE(earmark.run({"set", id, "total", ""}).status, 0);
        QCOMPARE(earmark.run({"accept", id}).status, 1);
        QCOMPARE(earmark.run({"reject", id, "--json"}).json()["review"], "rejected");
    }

    void aFileNameCannotDriveTheTerminal()
    {
        Program earmark;
        const Output added = earmark.run({"add", writeFile(earmark.path("a\x1b[2J.txt"), "One")});
        QVERIFY(added.out.contains("[2J.txt") && !added.out.contains('\x1b'));
    }

    void exitStatus_data()
    {
        QTest::addColumn<int>("status");
        const QList<std::pair<const char *, int>> rows{
            {"--help", 0},
            {"--version", 0},
            {"set --help", 0},
            {"--workspace other list", 0},
            {"work --until-idle", 0},
            {"export --format csv", 0},
            {"show 0000", 1},
            {"add gone.wav", 1},
            {"list --workspace /dev/null/x", 1},
            {"lsit", 2},
            {"suppliers", 2},
            {"--bogus", 2},
            {"add", 2},
            {"show a b", 2},
            {"set a b", 2},
            {"list --state lost", 2},
            {"export", 2},
            {"export --format doc", 2},
            {"add x --locale en-XX", 2},
            {"refile x --locale zz", 2},
            {"add x --recorded 27/05/2026", 2},
        };
        for (const auto &[line, status] : rows)
            QTest::newRow(line) << status;
    }

    void exitStatus()
    {
        QFETCH(int, status);
        const Output output = Program().run(QString(QTest::currentDataTag()).split(u' '));
        QCOMPARE(output.status, status);
        if (status != 0)
            QVERIFY(output.err.startsWith("earmark: ") && output.out.isEmpty());
    }
};

EARMARK_SUITE(TestCommands)
#include "tst_commands.moc"
