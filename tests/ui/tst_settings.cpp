#include "core/review/records.h"
#include "core/review/reviewer.h"
#include "core/store/settingsstore.h"
#include "core/watch/watchedfolders.h"
#include "tests/support/files.h"
#include "tests/ui/bench.h"

#include <QDir>

using namespace earmark;
using namespace earmark::test;

class TestSettings : public QObject
{
    Q_OBJECT

    static Settings stored(Bench &bench)
    {
        Workspace &workspace = bench.workspace();
        return workspace.database().read([&] { return workspace.settings().load(); }).value();
    }

    static void fill(Bench &bench, const QString &setting, const QString &text)
    {
        bench.find(setting)->setFocus();
        Bench::press("Ctrl+A");
        Bench::press("Del");
        Bench::type(text + '\r');
    }

private slots:
    void savesASettingInTheUnitThatItShows()
    {
        Bench bench;
        QVERIFY(bench.open());
        Bench::press("Ctrl+,");
        for (const SettingSpec &setting : SettingsStore::known())
            QVERIFY2(bench.find(setting.name), qPrintable(setting.name));
        QCOMPARE(bench.text("backlog.hold_s"), "4");
        fill(bench, "backlog.hold_s", "1.5");
        EVENTUALLY_EQUAL(stored(bench).backlogSeconds, 5400);

        fill(bench, "backlog.hold_s", "soon");
        QVERIFY(bench.text("generalOutcome").contains("takes a number"));
        QCOMPARE(bench.text("backlog.hold_s"), "1.5");
        fill(bench, "backlog.hold_s", {});
        EVENTUALLY_EQUAL(stored(bench).backlogSeconds, Settings().backlogSeconds);

        bench.find("speech.careful")->setFocus();
        Bench::press("Space");
        EVENTUALLY_EQUAL(stored(bench).hearsCarefully, 1);
    }

    void watchesAFolderAndSaysWhenItHasGone()
    {
        Bench bench;
        writeFile(bench.path("inbox/note.txt"), "Just a note.");
        QVERIFY(bench.open());
        EVENTUALLY(!bench.desk().forms().isEmpty());
        bench.trigger("showFolders");
        Bench::press("Return");
        QVERIFY(Bench::chooseFile(bench.path("inbox")));
        EVENTUALLY_EQUAL(Bench::focusName(), "watchForm");
        Bench::type("T\tHarbour Cafe\r");
        EVENTUALLY_EQUAL(loadSummaries(bench.workspace())->size(), 1);
        const Recording added = loadSummaries(bench.workspace())->first().recording;
        QCOMPARE(added.formId, "transcript");
        QCOMPARE(added.tenant, "Harbour Cafe");

        QVERIFY(QDir(bench.path("inbox")).removeRecursively());
        EVENTUALLY(bench.text("trouble").contains("inbox: It is not there"));
        EVENTUALLY(bench.text("folderTrouble").contains("It is not there"));
        bench.click("unwatchFolder");
        EVENTUALLY(loadWatchedFolders(bench.workspace())->isEmpty());
        EVENTUALLY_EQUAL(bench.text("trouble"), QString());
    }

    void saysWhenAFolderHoldsNoModel()
    {
        Bench bench;
        writeFile(bench.path("stick/tokenizer.json"), "{}");
        QVERIFY(bench.open());
        bench.trigger("showModels");
        Bench::press("Return");
        QVERIFY(Bench::chooseFile(bench.path("stick")));
        EVENTUALLY(bench.text("modelsOutcome").startsWith(bench.path("stick") + " holds no")
                   || bench.text("modelsOutcome").contains("being downloaded"));
    }

    void backsUpFindsDamageAndRestores()
    {
        Bench bench;
        QVERIFY(bench.open());
        bench.drop({writeFile(bench.path("note.txt"), "The invoice total is nine dollars.")});
        EVENTUALLY_EQUAL(bench.text("total"), "9.00");
        const RecordId id = loadSummaries(bench.workspace())->first().recording.id;
        QVERIFY(QDir().mkpath(bench.path("safe")));

        bench.trigger("backUp");
        QVERIFY(Bench::chooseFile(bench.path("safe")));
        EVENTUALLY_EQUAL(bench.text("upkeepOutcome"), "Records backed up: 1.");
        const QString backup =
            QDir(bench.path("safe")).entryInfoList({"Earmark*"}).value(0).filePath();
        EVENTUALLY(bench.text("latestBackup").contains(backup));

        QVERIFY(QFile::remove(bench.workspace().copyPath(id)));
        bench.trigger("checkWorkspace");
        EVENTUALLY(bench.text("upkeepOutcome").startsWith("Things that need a look"));
        QVERIFY(Bench::labelsIn(bench.find("findings")).contains("The copy of note.txt"));

        bench.trigger("restore");
        QVERIFY(Bench::chooseFile(backup));
        EVENTUALLY_EQUAL(bench.text("upkeepOutcome"), "Records restored: 1.");
        QVERIFY2(!bench.find("findings"), "they were about what has been replaced");
        QVERIFY(bench.find("upkeep")->isAncestorOf(bench.window().focusWidget()));
        QCOMPARE(readFile(bench.workspace().copyPath(id)), "The invoice total is nine dollars.");

        VERIFY_OK(Reviewer(bench.workspace(), id).type({"total"}, "19"));
        bench.trigger("restore");
        QVERIFY(Bench::chooseFile(backup));
        EVENTUALLY(bench.text("upkeepOutcome").startsWith("Nothing was changed"));
        QCOMPARE(bench.value(id, "total"), "19.00");
    }
};

EARMARK_SUITE(TestSettings)
#include "tst_settings.moc"
