#include "core/erasure/erase.h"
#include "core/erasure/retention.h"
#include "core/pipeline/providersetup.h"
#include "core/queue/switchboard.h"
#include "core/review/records.h"
#include "core/review/reviewer.h"
#include "tests/support/files.h"
#include "tests/support/httpserver.h"
#include "tests/support/traces.h"
#include "tests/ui/bench.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTableView>

using namespace earmark;
using namespace earmark::test;

class TestPrivacy : public QObject
{
    Q_OBJECT

    static qsizetype stored(Bench &bench) { return loadSummaries(bench.workspace())->size(); }

private slots:
    void erasesOnlyOnceConfirmed()
    {
        Bench bench;
        Seed secret = Seed::invoice("Zyxquill", "A-1");
        secret.name = "first.txt";
        bench.add(secret);
        bench.add(Seed::invoice("Birch", "B-2"));
        QVERIFY(bench.open());
        const QAbstractItemModelTester tester(bench.find<QTableView>("queue")->model());
        EVENTUALLY_EQUAL(bench.openName(), "first.txt");
        Bench::press("Alt+Shift+Del");
        EVENTUALLY(Bench::waitForDialog());
        const QString question = Bench::labelsIn(QApplication::activeModalWidget());
        QVERIFY2(question.contains("Zyxquill\nfirst.txt") && question.contains("Backups"),
                 qPrintable(question));
        Bench::press("Return");
        EVENTUALLY_EQUAL(QApplication::activeModalWidget(), nullptr);
        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        QCOMPARE(stored(bench), 2);

        Bench::press("Alt+Shift+Del");
        EVENTUALLY(Bench::waitForDialog());
        bench.click("confirmErase");
        EVENTUALLY_EQUAL(bench.openName(), "Birch.txt");
        QCOMPARE(bench.find<QTableView>("queue")->model()->rowCount(), 1);
        bench.trigger("showErasures");
        EVENTUALLY_EQUAL(bench.cell("erasureList", 0, 2), "Done");
        QCOMPARE(tracesIn(bench.path("workspace"), {"xquill"}), QStringList());
        QCOMPARE(bench.text("trouble"), QString());

        QVERIFY(Bench::labelsIn(bench.find("receipt")).contains("Transcripts and values"));
        bench.click("saveReceipt");
        QVERIFY(Bench::chooseFile(bench.path("receipt.txt")));
        EVENTUALLY(bench.text("erasuresOutcome").contains("saved"));
        QVERIFY(readFile(bench.path("receipt.txt")).contains("Transcripts and values"));
    }

    void erasesASelectionAndFollowsAnotherProcess()
    {
        Bench bench;
        const RecordId first = bench.add(Seed::invoice("Alder", "A-1"));
        bench.add(Seed::invoice("Birch", "B-2"));
        bench.add(Seed::invoice("Cedar", "C-3"));
        QVERIFY(bench.open());
        auto *list = bench.find<QTableView>("queue");
        const QAbstractItemModelTester tester(list->model());
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        EVENTUALLY(Switchboard::hasLeader(bench.path("workspace")));
        VERIFY_OK(eraseRecords(bench.workspace(), {first}));
        Switchboard::tell(bench.path("workspace"), RecordsChanged{{first}});
        EVENTUALLY_EQUAL(bench.openName(), "Birch.txt");
        EVENTUALLY_EQUAL(list->model()->rowCount(), 2);

        list->selectAll();
        Bench::press("Alt+Shift+Del");
        EVENTUALLY(Bench::waitForDialog());
        bench.click("confirmErase");
        EVENTUALLY_EQUAL(list->model()->rowCount(), 0);
        QCOMPARE(stored(bench), 0);
    }

    void aClockShowsWhatGoesBeforeItIsSaved()
    {
        Bench bench;
        bench.add(Seed::invoice("Alder", "A-1"));
        VERIFY_OK(bench.workspace().database().configure("UPDATE recordings SET added_at = 0"));
        bench.add(Seed::invoice("Birch", "B-2"));
        QVERIFY(bench.open());
        bench.trigger("showRetention");
        bench.find("finance.records")->setFocus();
        Bench::type("7");
        EVENTUALLY(bench.text("retentionWarning").contains("Whole records: 1."));
        QCOMPARE(bench.cell("expiries", 0, 0), "At once");
        QCOMPARE(bench.cell("expiries", 1, 2), "Birch.txt");
        QCOMPARE(stored(bench), 2);

        bench.click("saveRetention");
        EVENTUALLY_EQUAL(stored(bench), 1);
        EVENTUALLY_EQUAL(bench.cell("expiries", 0, 2), "Birch.txt");
    }

    void aWebhookIsAddedApprovedWithClocksAndRetried()
    {
        int status = 422;
        const HttpServer receiver([&status](const Request &) { return Response{status}; });
        qputenv("EARMARK_TEST_SECRET", "whsec_" + QByteArray(24, 's').toBase64());
        Bench bench;
        VERIFY_OK(Reviewer(bench.workspace(), bench.add(Seed::invoice("Alder", "A-1"))).accept());
        QVERIFY(bench.open());
        bench.trigger("showWebhooks");
        bench.click("newWebhook");
        EVENTUALLY(bench.find("providerTenant")->isVisible());
        Bench::type("ledger");
        bench.find<QLineEdit>("providerUrl")->setText(receiver.url().toString());
        bench.find<QLineEdit>("providerKeyVariable")->setText("EARMARK_TEST_SECRET");
        bench.click("saveProvider");
        EVENTUALLY(bench.find("finance")->isVisible());
        bench.click("finance");
        EVENTUALLY(Bench::waitForDialog());
        QApplication::activeModalWidget()->findChild<QWidget *>("finance.audio")->setFocus();
        EVENTUALLY_EQUAL(Bench::focusName(), "finance.audio");
        Bench::type("90");
        QCOMPARE(QApplication::focusWidget()->property("text"), "90");
        Bench::press("Return");
        EVENTUALLY_EQUAL(bench.cell("providers", 0, 2), "Finance");
        QCOMPARE(loadRetention(bench.workspace()),
                 (Retention{{DataClass::Finance, {{RetainedPart::Audio, 90}}}}));

        bench.trigger("showWebhooks");
        EVENTUALLY(bench.find("deliverAll")->isEnabled());
        bench.click("deliverAll");
        EVENTUALLY(bench.cell("owed", 0, 3).contains("HTTP 422"));
        status = 204;
        bench.click("retryDeliveries");
        EVENTUALLY_EQUAL(bench.cell("owed", 0, 0), QString());
        QCOMPARE(receiver.requests().size(), 2);
    }
};

EARMARK_SUITE(TestPrivacy)
#include "tst_privacy.moc"
