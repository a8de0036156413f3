#include "core/forms/forms.h"
#include "core/pipeline/providersetup.h"
#include "tests/support/files.h"
#include "tests/support/vendors/vendor.h"
#include "tests/ui/bench.h"
#include "ui/parts/texttable.h"
#include "ui/window/intakebar.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace earmark;
using namespace earmark::test;

class TestForms : public QObject
{
    Q_OBJECT

    static void trigger(Bench &bench, const QString &name) { bench.find<QAction>(name)->trigger(); }

    static void typeInto(QWidget *box, const QString &text)
    {
        box->setFocus();
        Bench::press("Ctrl+A");
        Bench::type(text);
    }

    static QString reading(Bench &bench, int row)
    {
        return bench.find<TextTable>("formFields")->topLevelItem(row)->text(2);
    }

private slots:
    void makesAFormThatReads()
    {
        Bench bench;
        QVERIFY(bench.open());
        trigger(bench, "newForm");
        Bench::type("Bike repair");
        typeInto(bench.find("fieldLabel"), "Quote");
        bench.find<QComboBox>("fieldType")->setCurrentText("Money");
        typeInto(bench.find("fieldCues"), "comes to");
        Bench::press("Alt+N");
        Bench::type("Wheel");
        bench.find<QComboBox>("fieldType")->setCurrentText("Choice");
        Bench::press("Ctrl+S");
        EVENTUALLY(bench.text("formFault").contains("needs"));

        typeInto(bench.find("choiceName"), "back");
        Bench::press("Tab");
        Bench::type("rear, back");
        trigger(bench, "addTable");
        typeInto(bench.find("formSentence"), "Rear wheel. Two spokes. It comes to 30 dollars.");
        EVENTUALLY_EQUAL(reading(bench, 0), "30.00");
        QCOMPARE(reading(bench, 1), "back");
        QCOMPARE(reading(bench, 4), "spokes");

        Bench::press("Ctrl+S");
        auto *intake = bench.find<QComboBox>("intakeForm");
        EVENTUALLY(intake->findText("Bike repair") >= 0);
        QCOMPARE(loadDraft(bench.workspace(), "bike_repair").value().fields.size(), 3);
    }

    void aNewVersionIsOfferedToOpenRecords()
    {
        Bench bench;
        const RecordId id = bench.add(Seed::invoice("Harbor Rope Works", "17"));
        QVERIFY(bench.open());
        trigger(bench, "showForms");
        EVENTUALLY(bench.text("formState").startsWith("Version 1"));
        typeInto(bench.find("fieldLabel"), "Vendor");
        QVERIFY(!bench.window().close());

        Bench::press("Ctrl+S");
        EVENTUALLY(bench.text("formOffer").contains("version: 1."));
        QCOMPARE(bench.record(id).form->version, 1);
        trigger(bench, "rereadForm");
        EVENTUALLY_EQUAL(bench.record(id).form->fields.first().label, "Vendor");
        EVENTUALLY_EQUAL(bench.text("formOffer"), "");
    }

    void importsEditsAndDuplicatesARubric()
    {
        Bench bench;
        QVERIFY(bench.open());
        trigger(bench, "importForm");
        QVERIFY(Bench::chooseFile(
            writeFile(bench.path("baker.json"), R"({"id": "baker", "title": "Baker",
            "criteria": [{"id": "dough", "levels": [{"score": 1, "anchor": "Guesses."},
                                                    {"score": 2, "anchor": "Measures."}]}]})")));
        EVENTUALLY(bench.text("formState").contains("baker"));
        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        QTest::mouseClick(bench.find("levelAdd"), Qt::LeftButton);
        Bench::type("Adjusts.");

        // The edit waits while a copy is made and saved.
        trigger(bench, "duplicateForm");
        Bench::type("Head baker");
        Bench::press("Ctrl+S");
        EVENTUALLY(bench.text("formState").contains("head_baker"));
        auto *list = bench.find<TextTable>("forms");
        list->setCurrentItem(list->findItems("Baker", Qt::MatchExactly).first());
        QCOMPARE(bench.text("formState"), "Saving makes version 2");
        Bench::press("Ctrl+S");
        EVENTUALLY(bench.text("formState").startsWith("Version 2"));
        for (const QString id : {"baker", "head_baker"})
            QCOMPARE(loadDraft(bench.workspace(), id).value().fields[0].levels.last(),
                     (Level{3, "Adjusts."}));
    }

    void theExtractorIsChosenBesideTheEngine()
    {
        const auto vendor = Vendor::create(ProviderKind::OpenAiChat);
        Bench bench;
        VERIFY_OK(saveProvider(bench.workspace(), vendor->provider()));
        VERIFY_OK(approveProvider(bench.workspace(), "cloud", DataClass::Finance));
        QVERIFY(bench.open());
        auto *box = bench.find<QComboBox>("intakeExtractor");
        EVENTUALLY(box->isVisible());
        QCOMPARE(bench.find<QComboBox>("intakeEngine")->findText("cloud"), -1);
        box->setCurrentText("cloud");
        const auto *bar = bench.window().findChild<IntakeBar *>();
        EVENTUALLY(bar->destination().startsWith("The transcript will be sent to cloud"));
        QCOMPARE(bar->options().extractor, "cloud");
    }
};

EARMARK_SUITE(TestForms)
#include "tst_forms.moc"
