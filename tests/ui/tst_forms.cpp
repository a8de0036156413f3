#include "core/forms/forms.h"
#include "core/pipeline/providersetup.h"
#include "tests/support/files.h"
#include "tests/support/vendors/vendor.h"
#include "tests/ui/bench.h"
#include "ui/parts/texttable.h"
#include "ui/theme/theme.h"
#include "ui/window/intakebar.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>

using namespace earmark;
using namespace earmark::test;

class TestForms : public QObject
{
    Q_OBJECT

    static void typeInto(QWidget *box, const QString &text)
    {
        box->setFocus();
        Bench::press("Ctrl+A");
        Bench::type(text);
    }

private slots:
    void makesAFormThatReads()
    {
        Bench bench;
        QVERIFY(bench.open());
        bench.trigger("newForm");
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
        bench.trigger("addTable");
        typeInto(bench.find("formSentence"), "Rear wheel. Two spokes. It comes to 30 dollars.");
        EVENTUALLY_EQUAL(bench.cell("formFields", 0, 2), "30.00");
        QCOMPARE(bench.cell("formFields", 1, 2), "back");
        QCOMPARE(bench.cell("formFields", 4, 2), "spokes");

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
        bench.trigger("showForms");
        EVENTUALLY(bench.text("formState").startsWith("Version 1"));
        typeInto(bench.find("fieldLabel"), "Vendor");
        QVERIFY(!bench.window().close());

        Bench::press("Ctrl+S");
        EVENTUALLY(bench.text("formOffer").contains("version: 1."));
        QCOMPARE(bench.record(id).form->version, 1);
        bench.trigger("rereadForm");
        EVENTUALLY_EQUAL(bench.record(id).form->fields.first().label, "Vendor");
        EVENTUALLY_EQUAL(bench.text("formOffer"), "");
    }

    void importsEditsAndDuplicatesARubric()
    {
        Bench bench;
        QVERIFY(bench.open());
        bench.trigger("importForm");
        QVERIFY(Bench::chooseFile(
            writeFile(bench.path("baker.json"), R"({"id": "baker", "title": "Baker",
            "criteria": [{"id": "dough", "levels": [{"score": 1, "anchor": "Guesses."},
                                                    {"score": 2, "anchor": "Measures."}]}]})")));
        EVENTUALLY(bench.text("formState").contains("baker"));
        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        bench.click("levelAdd");
        Bench::type("Adjusts.");

        // The edit waits while a copy is made and saved.
        bench.trigger("duplicateForm");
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
        EVENTUALLY(bench.find("intakeEngines")->isVisible());
        bench.click("intakeEngines");
        QVERIFY(box->isVisible());
        QCOMPARE(bench.find<QComboBox>("intakeEngine")->findText("cloud"), -1);
        box->setCurrentText("cloud");
        const auto *bar = bench.window().findChild<IntakeBar *>();
        EVENTUALLY(bar->destination().startsWith("The transcript will be sent to cloud"));
        QCOMPARE(bar->options().extractor, "cloud");
        QCOMPARE(bench.text("intakeEngines"), "cloud");
        QVERIFY2(bar->height() < 2 * controlHeight(), "the top bar keeps to one line");
    }

    void readingsStayWithTheirFieldsWhileTheFormIsEdited()
    {
        Bench bench;
        QVERIFY(bench.open());
        bench.trigger("showForms");
        EVENTUALLY_EQUAL(bench.cell("formFields", 9, 0), "Tax rate");
        typeInto(bench.find("formSentence"), "The invoice total is 45 dollars.");
        EVENTUALLY_EQUAL(bench.cell("formFields", 8, 2), "45.00");

        typeInto(bench.find("fieldLabel"), "Vendor");
        QCOMPARE(bench.cell("formFields", 8, 2), "45.00");
        bench.trigger("removeField");
        QCOMPARE(bench.cell("formFields", 8, 0), "Tax rate");
        EVENTUALLY_EQUAL(bench.cell("formFields", 7, 2), "45.00");
    }
};

EARMARK_SUITE(TestForms)
#include "tst_forms.moc"
