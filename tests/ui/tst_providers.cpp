#include "core/pipeline/providersetup.h"
#include "tests/support/files.h"
#include "tests/support/vendors/vendor.h"
#include "tests/ui/bench.h"
#include "ui/parts/texttable.h"

#include <QComboBox>
#include <QDragEnterEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

using namespace earmark;
using namespace earmark::test;

class TestProviders : public QObject
{
    Q_OBJECT

    static void chooseFirst(Bench &bench, const QString &name)
    {
        auto *table = bench.find<TextTable>(name);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->topLevelItem(0)).topLeft() + QPoint(5, 5));
    }

    static void approve(Bench &bench, const Provider &provider)
    {
        VERIFY_OK(saveProvider(bench.workspace(), provider));
        VERIFY_OK(approveProvider(bench.workspace(), provider.name, DataClass::Finance));
    }

    static QString voicemail() { return sourcePath("resources/samples/supplier-voicemail.opus"); }

private slots:
    void addsTestsAndApprovesAProvider()
    {
        const auto vendor = Vendor::create(ProviderKind::OpenAi);
        Bench bench;
        QVERIFY(bench.open());
        QVERIFY(!bench.find("intakeEngines")->isVisible());
        Bench::press("Ctrl+6");
        bench.click("newProvider");
        for (const QString typed :
             {"cloud", "", "localhost:1", "model-1", "", "", "", Vendor::KeyVariable.data()}) {
            Bench::type(typed);
            Bench::press("Tab");
        }
        bench.click("saveProvider");
        EVENTUALLY(bench.text("providerOutcome").contains("must begin with"));

        bench.find<QLineEdit>("providerUrl")->setText(vendor->provider().url.toString());
        bench.click("saveProvider");
        EVENTUALLY(bench.find("testProvider")->isVisible());
        QCOMPARE(listProviders(bench.workspace())->first().provider, vendor->provider());
        bench.click("testProvider");
        EVENTUALLY(bench.text("providerOutcome").contains("took the key"));

        bench.click("finance");
        EVENTUALLY(QApplication::activeModalWidget()
                   && QApplication::activeModalWidget()->isActiveWindow());
        Bench::press("Ctrl+A");
        Bench::type("For a week\r");
        EVENTUALLY_EQUAL(bench.cell("providers", 0, 2), "Finance");
        QCOMPARE(listProviders(bench.workspace())->first().approvals.first().terms.retention,
                 "For a week");
        EVENTUALLY(bench.find("intakeEngines")->isVisible());

        bench.click("finance");
        EVENTUALLY(bench.cell("providers", 0, 3).startsWith("Not approved"));
        QVERIFY(vendor->audio.isEmpty());
    }

    void theDropTargetSaysWhereAudioGoes()
    {
        const auto vendor = Vendor::create(ProviderKind::OpenAi);
        Bench bench;
        approve(bench, vendor->provider());
        QVERIFY(bench.open());
        const auto warning = [&bench] {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(voicemail())});
            QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&bench.window(), &enter);
            return bench.find("dropTarget")->accessibleDescription();
        };
        auto *engine = bench.find<QComboBox>("intakeEngine");
        EVENTUALLY_EQUAL(engine->count(), 2);
        QCOMPARE(warning(), QString());
        engine->setCurrentIndex(1);
        EVENTUALLY_EQUAL(warning(), "The audio will be sent to cloud, at 127.0.0.1.");
        auto *form = bench.find<QComboBox>("intakeForm");
        form->setCurrentIndex(form->findData("transcript"));
        EVENTUALLY(warning().contains("not approved"));
    }

    void explainsAFailureAndABill()
    {
        const auto vendor = Vendor::create(ProviderKind::OpenAi);
        vendor->mishaps = {{413, {}, {{"x-request-id", "request-0"}}}, *vendor->outOfCredit()};
        Bench bench;
        Provider spare = vendor->provider();
        spare.name = "spare";
        spare.dollarsPerHour = Decimal(3600);
        approve(bench, vendor->provider());
        approve(bench, spare);
        QVERIFY(bench.open());
        auto *engine = bench.find<QComboBox>("intakeEngine");
        EVENTUALLY_EQUAL(engine->count(), 3);
        engine->setCurrentIndex(1);
        bench.drop({voicemail()});
        EVENTUALLY_EQUAL(bench.openName(), "supplier-voicemail.opus");

        Bench::press("Ctrl+5");
        EVENTUALLY(bench.cell("failedJobs", 0, 4).contains("too large"));
        chooseFirst(bench, "failedJobs");
        EVENTUALLY_EQUAL(bench.cell("calls", 1, 6), "request-0");
        bench.find<QMenu>("engines")->actions().last()->trigger();
        EVENTUALLY(bench.text("queueWarnings").contains("spare: Paused. The account's credit"));

        Bench::press("Ctrl+6");
        EVENTUALLY(bench.cell("providers", 1, 3).startsWith("Paused"));
        bench.find("providers")->setFocus();
        Bench::press("Down");
        Bench::press("Down");
        EVENTUALLY(bench.find("resumeProvider")->isVisible());
        bench.click("resumeProvider");
        Bench::press("Ctrl+5");
        EVENTUALLY_EQUAL(bench.cell("lanes", 2, 3), "1");
        EVENTUALLY(bench.cell("costs", 1, 5).contains(QRegularExpression(R"(^(19|20)\.\d+ USD)")));
        chooseFirst(bench, "costs");
        EVENTUALLY(bench.cell("calls", 4, 5).startsWith("about"));

        bench.click("exportCosts");
        QVERIFY(Bench::chooseFile(bench.path("costs.csv")));
        EVENTUALLY(QFile::exists(bench.path("costs.csv")));
        QVERIFY(readFile(bench.path("costs.csv")).contains("default,spare,3,"));
    }
};

EARMARK_SUITE(TestProviders)
#include "tst_providers.moc"
