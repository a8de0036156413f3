#include "core/review/records.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/ui/bench.h"
#include "ui/sheet/suppliercompleter.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QScreen>
#include <QTextEdit>

using namespace earmark;
using namespace earmark::test;
using namespace Qt::StringLiterals;

class TestWindow : public QObject
{
    Q_OBJECT

private slots:
    void takesARecordingFromDropToExport()
    {
        Bench bench;
        QVERIFY(bench.open());
        EVENTUALLY(bench.find("trySamples")->isVisible());
        bench.drop({sourcePath("resources/samples/supplier-voicemail.opus")});
        EVENTUALLY(bench.openName() == "supplier-voicemail.opus");
        const RecordId id = loadSummaries(bench.workspace())->first().recording.id;
        QTRY_VERIFY_WITH_TIMEOUT(bench.record(id).job.isFinished(), PatienceMs);
        QCOMPARE(bench.record(id).job.failure.value_or(Error()).message, QString());
        EVENTUALLY(bench.find<QAction>("reextract")->isEnabled());
        EVENTUALLY_EQUAL(bench.text("total"), "432.00");
        QVERIFY(bench.find<QTextEdit>("transcript")
                    ->toPlainText()
                    .contains("invoice", Qt::CaseInsensitive));

        bench.click("supplier");
        Bench::press("Ctrl+A");
        Bench::type("Silverlake Print Works");
        Bench::press("Ctrl+Return");
        EVENTUALLY(bench.find<QAction>("export")->isEnabled());

        Bench::press("Ctrl+Shift+E");
        QVERIFY(Bench::waitForDialog());
        Bench::press("Return");
        QVERIFY(Bench::chooseFile(bench.path("out.csv")));
        EVENTUALLY(QFile::exists(bench.path("out.csv")));
        const QByteArray exported = readFile(bench.path("out.csv"));
        QVERIFY2(exported.contains("Silverlake Print Works") && exported.contains("432.00"),
                 exported);
    }

    void keepsALedgerExportsNotesOnScreen()
    {
        Bench bench;
        bench.add(Seed::invoice("Alder", "A-1"));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "acceptButton");
        Bench::press("Return");
        EVENTUALLY(bench.find<QAction>("export")->isEnabled());
        Bench::press("Ctrl+Shift+E");
        QVERIFY(Bench::waitForDialog());
        Bench::type("X\r");
        QVERIFY(Bench::chooseFile(bench.path("bills.csv")));
        EVENTUALLY_EQUAL(bench.text("exportOutcome"), "Records exported to bills.csv: 1");
        QVERIFY(readFile(bench.path("bills.csv")).contains("*ContactName"));
        QVERIFY(bench.find<QTextEdit>("exportNotes")->toPlainText().contains("Alder.txt"));
        QVERIFY2(!bench.find("exportFormat")->isEnabled(), "another choice would hide the outcome");
    }

    void offersSamplesInAnEmptyWorkspace()
    {
        Bench bench;
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "trySamples");
        Bench::press("Return");
        EVENTUALLY_EQUAL(loadSummaries(bench.workspace())->size(), 3);
        EVENTUALLY(bench.openName().endsWith(".opus"));
    }

    void addsAFolderWithTheChosenFormAndTenant()
    {
        Bench bench;
        writeFile(bench.path("notes/one.txt"), "Just a note.");
        writeFile(bench.path("notes/deeper/two.txt"), "And another.");
        QVERIFY(bench.open());
        auto *form = bench.find<QComboBox>("intakeForm");
        EVENTUALLY(form->count() > 1);
        form->setCurrentIndex(form->findData("transcript"));
        bench.find<QComboBox>("intakeTenant")->setCurrentText("Harbour Cafe");
        Bench::press("Ctrl+Shift+O");
        QVERIFY(Bench::chooseFile(bench.path("notes")));

        EVENTUALLY_EQUAL(loadSummaries(bench.workspace())->size(), 2);
        const Recording added = loadSummaries(bench.workspace())->last().recording;
        QCOMPARE(added.formId, "transcript");
        QCOMPARE(added.tenant, "Harbour Cafe");
        EVENTUALLY(bench.find("transcript")->isVisible());
        QVERIFY(!bench.find("total"));
    }

    void namesAFileThatCannotBeAdded()
    {
        Bench bench;
        QVERIFY(bench.open());
        bench.drop({bench.path("gone.wav")});
        EVENTUALLY(bench.text("trouble").contains("gone.wav"));
        Bench::press("Ctrl+.");
        QCOMPARE(bench.text("trouble"), QString());
    }

    void showsWhyAJobFailedAndTriesItAgain()
    {
        Bench bench;
        QVERIFY(bench.open());
        bench.drop({writeFile(bench.path("scan.wav"), "%PDF-1.7\n" + QByteArray(2000, 'x'))});
        EVENTUALLY(bench.find<QAction>("retry")->isEnabled());
        const RecordId id = loadSummaries(bench.workspace())->first().recording.id;
        const Job failed = bench.record(id).job;
        EVENTUALLY_EQUAL(bench.text("job"), failed.failure->message);
        Bench::press("F5");
        EVENTUALLY(bench.record(id).job != failed);
    }

    void findsAnActionByItsName()
    {
        Bench bench;
        bench.add(Seed::invoice("Alder", "A-1"));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        Bench::press("Ctrl+K");
        EVENTUALLY_EQUAL(Bench::focusName(), "actionQuery");
        Bench::type("hist");
        Bench::press("Return");
        EVENTUALLY(bench.find("history")->isVisible());
    }

    void completesASupplierThatWasListedOnItsPage()
    {
        Bench bench;
        const RecordId id =
            bench.add(Seed::invoice("Alder", "A-1").doubting("supplier", u"Alder"_s));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "supplier");
        Bench::press("Ctrl+4");
        QVERIFY2(!bench.find<QAction>("accept")->isEnabled(),
                 "a record out of sight cannot be accepted");
        bench.find("supplierName")->setFocus();
        Bench::type("Oakhurst Joinery\r");
        EVENTUALLY_EQUAL(bench.find<QAbstractItemView>("suppliers")->model()->rowCount(), 1);

        Bench::press("Ctrl+0");
        EVENTUALLY_EQUAL(Bench::focusName(), "supplier");
        Bench::type("oak");
        QAbstractItemView *popup = bench.window().findChild<SupplierCompleter *>()->popup();
        EVENTUALLY(popup->isVisible());
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Return);
        EVENTUALLY_EQUAL(bench.value(id, "supplier"), "Oakhurst Joinery");

        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        Bench::press("Ctrl+G");
        Bench::type("o");
        EVENTUALLY(popup->isVisible());
        bench.trigger("accept");
        QVERIFY2(!popup->isVisible(), "its choices must not outlast the record");
    }

    void remembersTheSpeedAndTheColours()
    {
        Bench bench;
        QVERIFY(bench.open());
        Bench::press("Ctrl+]");
        bench.trigger("dark");
        bench.close();
        QApplication::setPalette(Colors::light().palette());
        QVERIFY(bench.open());
        QCOMPARE(bench.find("speed")->property("text"), u"1.25×"_s);
        QCOMPARE(colors().surface, Colors::dark().surface);
    }

    void beginsMaximisedOnASmallScreen()
    {
        Bench bench;
        QVERIFY(bench.open());
        if (bench.window().screen()->availableSize().width() > 1280)
            QSKIP("the screen is not small");
        QSettings unused(bench.path("first run.ini"), QSettings::IniFormat);
        QVERIFY(MainWindow(bench.desk(), {}, unused).isMaximized());
    }

    void namesEveryControl()
    {
        Bench bench;
        bench.add(Seed::invoice("Alder", "A-1"));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        for (QWidget *widget : bench.window().findChildren<QWidget *>()) {
            const bool isControl =
                widget->focusPolicy() != Qt::NoFocus || qobject_cast<QAbstractButton *>(widget);
            const bool isPartOfAnother = qobject_cast<QComboBox *>(widget->parent())
                                         || qobject_cast<QLineEdit *>(widget->parent());
            if (widget->isVisible() && isControl && !isPartOfAnother) {
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)
                              ->text(QAccessible::Name)
                              .isEmpty(),
                         widget->metaObject()->className());
            }
        }
    }

    void givesNoKeysToTwoActions()
    {
        Bench bench;
        QVERIFY(bench.open());
        QSet<QKeySequence> taken;
        for (const QAction *action : bench.window().findChildren<QAction *>()) {
            for (const QKeySequence &keys : action->shortcuts()) {
                QVERIFY2(!keys.toString().isEmpty() && !taken.contains(keys),
                         qPrintable(action->text()));
                taken << keys;
            }
        }
        QVERIFY(taken.contains(QKeySequence("Ctrl+Return")));
    }
};

EARMARK_SUITE(TestWindow)
#include "tst_window.moc"
