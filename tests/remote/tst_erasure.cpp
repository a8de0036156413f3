#include "tests/remote/office.h"
#include "tests/support/traces.h"

using namespace earmark;
using namespace earmark::test;

/// Erasing what is on its way to a provider, or has been there.
class TestErasure : public QObject
{
    Q_OBJECT

    static QJsonValue line(Office &office, const QString &id, const QString &boundary)
    {
        const QJsonArray lines =
            office.run({"receipts", id, "--json"}).json()["boundaries"].toArray();
        for (const QJsonValue found : lines) {
            if (found["boundary"] == boundary)
                return found;
        }
        return {};
    }

private slots:
    void abortsACallInFlightAndLeavesNoAudio()
    {
        Office office;
        office.vendor->mishaps = {{.manner = Manner::Silent}};
        const QString id = office.addCall();
        const auto worker = office.start({"work", "--until-idle"});
        QTRY_COMPARE_WITH_TIMEOUT(office.vendor->orders().size(), 1, 60'000);
        const QByteArrayList needles{"call-1.wav", "WAVEfmt"};
        QVERIFY(tracesIn(office.path("workspace/outgoing"), needles).size() == 1);

        QCOMPARE(office.run({"erase", id}).status, 0);
        QCOMPARE(tracesIn(office.path("workspace"), needles), QStringList());
        QCOMPARE(Program::finish(*worker).status, 0);
        QCOMPARE(office.vendor->orders().size(), 1);
        QCOMPARE(office.run({"show", id}).status, 1);
        QCOMPARE(line(office, id, "provider_retention")["state"], "out_of_reach");
        QVERIFY(office.run({"calls"}).out.contains("transcribe"));
    }

    void beatsAPendingRetry()
    {
        Office office;
        office.run({"providers", "approve", "cloud", "finance", "--retention", "Nine days"});
        office.vendor->mishaps = {{500, "{}", {{"Retry-After", "600"}}}};
        const QString id = office.addCall();
        const auto worker = office.start({"work", "--until-idle"});
        QTRY_VERIFY_WITH_TIMEOUT(office.show(id)["job"]["failure"].isObject(), 60'000);

        QVERIFY(office.run({"erase", id}).out.contains("Nine days"));
        QCOMPARE(Program::finish(*worker).status, 0);
        QCOMPARE(office.vendor->orders().size(), 1);
    }

    void deletesAProvidersJobAndSaysHowThatStands()
    {
        Office office(ProviderKind::AssemblyAi);
        office.vendor->pollsUntilDone = 1000;
        const QString id = office.addCall();
        const auto worker = office.start({"work"});
        QTRY_VERIFY_WITH_TIMEOUT(office.vendor->pollsUntilDone < 1000, 60'000);
        worker->terminate();
        worker->waitForFinished();

        QCOMPARE(office.run({"erase", id, "--json"}).json()["state"], "pending");
        office.vendor->pollsUntilDone = 0;
        office.vendor->overrides = {{"DELETE /v2/transcript/job-1", {500}}};
        office.work();
        QCOMPARE(line(office, id, "provider_jobs")["state"], "failed");

        office.vendor->overrides.clear();
        QCOMPARE(office.run({"erase", id}).status, 0);
        QCOMPARE(office.work().status, 0);
        QCOMPARE(office.vendor->artefacts, QSet<QString>());
        QCOMPARE(line(office, id, "provider_jobs")["state"], "done");
    }

    void commandsRemoveNothingByAccident_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("erase") << 2;
        QTest::newRow("erase --form invoice") << 2;
        QTest::newRow("erase 0000 --tenant default") << 2;
        QTest::newRow("erase --tenant=") << 1;
        QTest::newRow("erase --tenant default --preview") << 0;
        QTest::newRow("retention set finance --records 0") << 2;
        QTest::newRow("retention set money --records 1") << 2;
        QTest::newRow("retention set finance --records 1") << 0;
        QTest::newRow("restore nowhere --force") << 1;
    }

    void commandsRemoveNothingByAccident()
    {
        Program earmark;
        earmark.add(writeFile(earmark.path("note.txt"), "Total 5 dollars."));
        QTEST(earmark.run(QString(QTest::currentDataTag()).split(u' ')).status, "status");
        QCOMPARE(earmark.run({"list", "--json"}).json().toArray().size(), 1);
    }
};

EARMARK_SUITE(TestErasure)
#include "tst_erasure.moc"
