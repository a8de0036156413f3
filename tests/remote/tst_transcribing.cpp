#include "core/speech/modellibrary.h"
#include "tests/remote/office.h"

using namespace earmark;
using namespace earmark::test;

class TestTranscribing : public QObject
{
    Q_OBJECT

    static QString voicemail() { return sourcePath("resources/samples/supplier-voicemail.opus"); }

private slots:
    void fillsInARecord()
    {
        Office office;
        const Output output = office.run({"extract", voicemail(), "--engine", "cloud", "--json"});
        QVERIFY2(output.status == 0, qPrintable(output.err));
        const QJsonValue record = output.json()[0];
        QCOMPARE(record["transcript"]["engine"], "cloud");
        QCOMPARE(record["recorded"], "2026-05-27");
        QCOMPARE(record["transcript"]["text"], "Total $40.50.");
        QCOMPARE(record["transcript"]["words"][1]["end"], 0.9);
        QCOMPARE(record["transcript"]["words"][1]["speaker"], "A"); // The vendor names nobody.
        QCOMPARE(record["job"]["stage"], "extract");
        QCOMPARE(office.vendor->complaints, QStringList());
        QVERIFY(QDir(office.path("workspace/outgoing")).isEmpty());

        QCOMPARE(office.run({"reextract", record["id"].toString()}).status, 0);
        QCOMPARE(office.vendor->orders().size(), 1);
    }

    void theSameAudioIsSentOnceForEachTenant()
    {
        Office office;
        office.run({"providers", "approve", "cloud", "general"});
        const QStringList extract{"extract", office.record(), "--engine", "cloud", "--json"};
        const QJsonValue first = office.run(extract).json()[0];
        const QJsonValue second =
            office.run(extract + QStringList{"--form", "transcript"}).json()[0];
        QCOMPARE(second["transcript"], first["transcript"]);
        QCOMPARE(office.vendor->orders().size(), 1);

        office.run(extract + QStringList{"--tenant", "other"});
        office.run({"rehear", first["id"].toString(), "--engine", "cloud"});
        QCOMPARE(office.vendor->orders().size(), 3);
    }

    void sendsNothingWithoutApproval_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QStringList>("afterAdding");
        QTest::newRow("approved for another class") << "transcript" << QStringList{"status"};
        QTest::newRow("withdrawn while it waited")
            << "invoice" << QStringList{"providers", "revoke", "cloud", "finance"};
        QTest::newRow("moved to another region")
            << "invoice" << QStringList{"providers", "add", "cloud",    "--kind", "openai",
                                        "--url",     "URL", "--region", "us"};
        QTest::newRow("removed") << "invoice" << QStringList{"providers", "remove", "cloud"};
    }

    void sendsNothingWithoutApproval()
    {
        QFETCH(QString, form);
        QFETCH(QStringList, afterAdding);
        Office office;
        const QString id = office.addCall({"--form", form});
        QCOMPARE(
            office
                .run(afterAdding.replaceInStrings("URL", office.vendor->provider().url.toString()))
                .status,
            0);
        QCOMPARE(office.work().status, 1);
        QCOMPARE(office.stateOf(id), "failed policy");
        QVERIFY(office.vendor->server.requests().isEmpty());

        office.connectTo(office.vendor->provider());
        office.run({"providers", "approve", "cloud", "general"});
        office.run({"retry", id});
        QCOMPARE(office.work().status, 0);
    }

    void refusesAnEngineThatCannotHear()
    {
        Office office(ProviderKind::OpenAiChat);
        QVERIFY(office.run({"add", office.record(), "--engine", "cloud"})
                    .err.contains("cannot transcribe"));
        QVERIFY(office.run({"add", office.record(), "--engine", "nobody"})
                    .err.contains("no provider named"));
        QCOMPARE(office.run({"list", "--json"}).json(), QJsonArray());
    }

    void callsNobodyAboutABadFile()
    {
        Office office;
        const QString file = writeFile(office.path("bill.wav"), "%PDF-1.7 and so on");
        QCOMPARE(office.run({"extract", file, "--engine", "cloud", "--json"})
                     .json()[0]["job"]["failure"]["class"],
                 "input");
        QVERIFY(office.vendor->server.requests().isEmpty());
    }

    void sendsEachPartOnceThoughKilled()
    {
        Office office(ProviderKind::Google);
        const QString id = office.addCall({}, 150);
        office.vendor->mishaps = {
            {200,
             R"({"results":[{"alternatives":[{"words":[{"word":"First","speakerLabel":"1"}]}]}]})"},
            {.manner = Manner::Silent}};
        const auto worker = office.start({"work"});
        QTRY_COMPARE_WITH_TIMEOUT(office.vendor->orders().size(), 2, 60'000);
        worker->kill();
        worker->waitForFinished();

        office.vendor->mishaps = {
            {200,
             R"({"results":[{"alternatives":[{"words":[{"word":"Next","speakerLabel":"1"}]}]}]})"}};
        QCOMPARE(office.work().status, 0);
        const QJsonValue record = office.show(id);
        QCOMPARE(record["transcript"]["text"], "First Next Total $40.50.");
        QCOMPARE_NE(record["transcript"]["words"][0]["speaker"],
                    record["transcript"]["words"][1]["speaker"]);
        QVERIFY(record["transcript"]["words"][2]["start"].toDouble() > 90);
        QCOMPARE(record["duration"], 150);
        QCOMPARE(office.vendor->orders().size(), 4);
        QVERIFY(office.vendor->audio.at(0).size() < 60 * 32'000);
        QVERIFY(QDir(office.path("workspace/outgoing")).isEmpty());
    }

    void timesATextOnlyTranscript_data()
    {
        QTest::addColumn<bool>("hasModels");
        QTest::newRow("loosely, without the models") << false;
        QTest::newRow("by the device's own hearing") << true;
    }

    void timesATextOnlyTranscript()
    {
        QFETCH(bool, hasModels);
        Office office(ProviderKind::OpenAi, {"--model", "gpt-transcribe"});
        if (hasModels) {
            office.environment.insert("EARMARK_MODELS", ModelLibrary::defaultFolder());
            QCOMPARE(office.run({"extract", voicemail(), "--tenant", "fetches the models"}).status,
                     0);
        }
        const QString text =
            "Hello, this is Silver Lake Printing, calling about invoice number 4729, dated May 20. "
            "The subtotal is $400. Sales tax is $32. The total is $432. Payment is due June 19. "
            "Thank you.";
        office.vendor->mishaps = {{200, QJsonValue(QJsonObject{{"text", text}}).toJson()}};
        const QJsonValue total = office.run({"extract", voicemail(), "--engine", "cloud", "--json"})
                                     .json()[0]["fields"]["total"];
        QCOMPARE(total["value"], "432.00");
        const double start = total["evidence"][0]["start"].toDouble();
        const double end = total["evidence"][0]["end"].toDouble();
        QVERIFY2(hasModels ? start > 12 && end < 18 : start == 0 && end > 19,
                 qPrintable(QString("%1 to %2").arg(start).arg(end)));
    }
};

EARMARK_SUITE(TestTranscribing)
#include "tst_transcribing.moc"
