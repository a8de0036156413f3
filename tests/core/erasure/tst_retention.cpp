#include "core/erasure/receipt.h"
#include "core/erasure/retention.h"
#include "core/pipeline/queueservice.h"
#include "core/pipeline/requests.h"
#include "tests/core/erasure/fixture.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;
using std::chrono::days;

class TestRetention : public QObject
{
    Q_OBJECT

    static RecordId addAudio(Desk &desk, const QString &formId = DefaultForm)
    {
        const QString file = writeFile(desk.path("call.wav"), "Stands in for sound");
        return must(addFiles(desk.workspace(), {file}, {.formId = formId})).records.first();
    }

    static QStringList partsOf(const Result<QList<Expiry>> &expiries)
    {
        QStringList parts;
        for (const Expiry &expiry : must(expiries))
            parts << nameOf(expiry.part);
        return parts;
    }

private slots:
    void eachPartGoesOnItsOwnClock_data()
    {
        QTest::addColumn<Millis>("age");
        QTest::addColumn<QStringList>("parts");
        QTest::newRow("a moment early") << Millis(days(10) - 1ms) << QStringList();
        QTest::newRow("audio first") << Millis(days(10)) << QStringList{"audio"};
        QTest::newRow("then transcripts")
            << Millis(days(20)) << QStringList{"audio", "transcripts"};
        QTest::newRow("a record takes its parts") << Millis(days(30)) << QStringList{"records"};
    }

    void eachPartGoesOnItsOwnClock()
    {
        QFETCH(Millis, age);
        QFETCH(QStringList, parts);
        Desk desk;
        Workspace &workspace = desk.workspace();
        const RecordId id = addAudio(desk);
        const RecordId ofAnotherClass = addAudio(desk, "product");
        desk.now += age;
        QCOMPARE(partsOf(applyRetention(workspace)), QStringList());

        using enum RetainedPart;
        const Retention retention{
            {DataClass::Finance, {{Audio, 10}, {Transcript, 20}, {Record, 30}}}};
        QCOMPARE(partsOf(previewRetention(workspace, retention, desk.now)), parts);
        VERIFY_OK(saveRetention(workspace, retention));
        QCOMPARE(partsOf(applyRetention(workspace)), parts);
        VERIFY_OK(scrub(workspace));

        QCOMPARE(partsOf(applyRetention(workspace)), QStringList());
        QCOMPARE(QFile::exists(workspace.copyPath(id)), parts.isEmpty());
        QCOMPARE(allIds(workspace).contains(id), !parts.contains("records"));
        QVERIFY(QFile::exists(workspace.copyPath(ofAnotherClass)));
    }

    void valuesOutliveTheirTranscript()
    {
        Desk desk;
        Workspace &workspace = desk.workspace();
        const RecordId id = desk.extract(Secret);
        const Record heard = desk.record(id);
        const Evidence everything =
            Evidence::of(*heard.transcript, {0, heard.transcript->words.size()});
        VERIFY_OK(desk.reviewer(id).type({"invoice_number"}, "A-1", {everything}));
        VERIFY_OK(
            saveRetention(workspace, {{DataClass::Finance, {{RetainedPart::Transcript, 1}}}}));
        desk.now += days(1);
        VERIFY_OK(applyRetention(workspace));
        VERIFY_OK(scrub(workspace));

        QCOMPARE(tracesIn(workspace.folder(), {"othering", "91826 dollars"}), QStringList());
        const Record left = desk.record(id);
        QCOMPARE(textOf(left.sheet.fields["invoice_number"]), "A-1");
        QCOMPARE(textOf(left.sheet.fields["total"]), "91834.00");
        QVERIFY(left.notes.join(' ').contains("transcript was removed"));

        // Reading nothing again would empty every field.
        QVERIFY(!reextract(workspace, id));
        Filing elsewhere = Filing::of(left.recording);
        elsewhere.tenant = "north";
        VERIFY_OK(desk.reviewer(id).refile(elsewhere));
        desk.work(id);
        QCOMPARE(textOf(desk.record(id).sheet.fields["total"]), "91834.00");
    }

    void theQueueRunsTheClocks()
    {
        Desk desk;
        desk.now -= days(31);
        const RecordId id = desk.extract(Secret);
        QueueService queue(desk.workspace().folder(), desk.path("models"));
        VERIFY_OK(
            saveRetention(desk.workspace(), {{DataClass::Finance, {{RetainedPart::Record, 30}}}}));
        queue.announceQueue();

        const auto receipt = [&] { return must(loadReceipts(desk.workspace(), {id})); };
        QTRY_VERIFY_WITH_TIMEOUT(
            !receipt().isEmpty() && receipt().first().state() == BoundaryState::Done, 60'000);
        QCOMPARE(receipt().first().erasure.cause, ErasureCause::Retention);
        QCOMPARE(tracesIn(desk.workspace().folder(), SecretWords), QStringList());
    }
};

EARMARK_SUITE(TestRetention)
#include "tst_retention.moc"
