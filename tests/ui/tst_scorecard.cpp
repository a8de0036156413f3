#include "core/deliver/scorecardpdf.h"
#include "core/review/records.h"
#include "core/review/reviewer.h"
#include "core/store/readingstore.h"
#include "core/store/settingsstore.h"
#include "tests/support/baker.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/ui/bench.h"
#include "ui/theme/theme.h"
#include "ui/transcript/transcriptview.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QProcess>
#include <QStandardPaths>

using namespace earmark;
using namespace earmark::test;
using namespace Qt::StringLiterals;

class TestScorecard : public QObject
{
    Q_OBJECT

    static RecordId addInterview(Bench &bench)
    {
        Workspace &workspace = bench.workspace();
        workspace.database().write([&] { return workspace.forms().add(baker::rubric()); }).value();
        return bench.add({.name = "first round.txt",
                          .transcript = baker::transcript(),
                          .sheet = baker::sheet(),
                          .formId = baker::FormId});
    }

    static void openAtFirstCriterion(Bench &bench)
    {
        QVERIFY(bench.open());
        for (const char *particular : {"candidate", "role", "candidate_told"}) {
            EVENTUALLY_EQUAL(Bench::focusName(), particular);
            Bench::press("Return");
        }
        QCOMPARE(Bench::focusName(), "dough");
    }

    static void select(Bench &bench, const QString &words)
    {
        auto *transcript = bench.find<TranscriptView>("transcript");
        transcript->moveCursor(QTextCursor::Start);
        QVERIFY(transcript->find(words));
    }

    static QStringList quotes(Bench &bench, RecordId id, const QString &key)
    {
        QStringList texts;
        for (const Evidence &evidence : bench.record(id).sheet.fields[key].evidence)
            texts << evidence.quote;
        return texts;
    }

    static QStringList speakers(Bench &bench, RecordId id)
    {
        QStringList names;
        for (const Turn &turn : bench.record(id).transcript->turns())
            names << turn.speaker;
        return names;
    }

    static QUuid latestTranscript(Bench &bench, RecordId id)
    {
        Workspace &workspace = bench.workspace();
        return workspace.database()
            .read([&] { return workspace.readings().latestTranscript(id).value().id; })
            .value();
    }

private slots:
    void takesAnInterviewFromDropToScorecardAndEditsItsRubricWithOneHearing()
    {
        SKIP_WITHOUT_SHARED("corpus/audio/interviews");
        Bench bench;
        QVERIFY(bench.open());
        bench.trigger("importForm");
        QVERIFY(Bench::chooseFile(writeFile(bench.path("baker.json"), baker::rubric())));
        auto *intake = bench.find<QComboBox>("intakeForm");
        EVENTUALLY(intake->findText("Baker") >= 0);
        intake->setCurrentText("Baker");
        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        bench.drop({sharedPath("corpus/audio/interviews/dev-01.opus")});
        EVENTUALLY_EQUAL(bench.openName(), "dev-01.opus");
        const RecordId id = loadSummaries(bench.workspace())->first().recording.id;
        QTRY_VERIFY_WITH_TIMEOUT(bench.record(id).job.isFinished(), PatienceMs);
        QCOMPARE(speakers(bench, id).mid(0, 2), QStringList({"interviewer", "candidate"}));
        const QUuid hearing = latestTranscript(bench, id);

        bench.trigger("showForms");
        EVENTUALLY(bench.text("formState").contains("baker"));
        bench.click("levelAdd");
        Bench::type("Teaches others.");
        Bench::press("Ctrl+S");
        EVENTUALLY(!bench.text("formOffer").isEmpty());
        bench.trigger("rereadForm");
        EVENTUALLY(bench.record(id).form->version == 2 && bench.record(id).job.isFinished());
        QCOMPARE(latestTranscript(bench, id), hearing);

        bench.trigger("showReview");
        EVENTUALLY_EQUAL(Bench::focusName(), "candidate");
        Bench::type("Applicant 7\r\r\r");
        QCOMPARE(Bench::focusName(), "dough");
        const Transcript heard = *bench.record(id).transcript;
        const QString quote = heard.text({heard.turns().at(1).words.first, 4});
        select(bench, quote);
        Bench::press("Ctrl+Shift+T");
        EVENTUALLY_EQUAL(quotes(bench, id, "dough").value(0), quote);
        Bench::type("4");
        QCOMPARE(bench.text("dough"), "4 of 4");
        Bench::type("\rn");
        QCOMPARE(bench.text("hygiene"), "No evidence");
        Bench::press("Ctrl+Return");
        QVERIFY(!bench.find("reason")->isVisible());
        EVENTUALLY_EQUAL(bench.record(id).decision.state, ReviewState::Accepted);
        EVENTUALLY(bench.find<QAction>("export")->isEnabled());
        Bench::press("Ctrl+Shift+E");
        QVERIFY(Bench::waitForDialog());
        bench.find<QComboBox>("exportFormat")->setCurrentText("Scorecards in one web page");
        Bench::press("Return");
        QVERIFY(Bench::chooseFile(bench.path("card.html")));
        EVENTUALLY(QFile::exists(bench.path("card.html")));
        const QString card = readFile(bench.path("card.html"));
        for (const QString &expected : QStringList{"Applicant 7", "version 2", "4 of 4",
                                                   "Teaches others.", "No evidence", quote})
            QVERIFY2(card.contains(expected), qPrintable(expected));
    }

    void showsTheSuggestionOnlyAfterTheReviewersOwnScore()
    {
        Bench bench;
        const RecordId id = addInterview(bench);
        openAtFirstCriterion(bench);
        QCOMPARE(bench.text("dough"), "");
        QCOMPARE(bench.text("dough.suggestion"), "");
        QVERIFY(!bench.find("dough")->toolTip().contains("cause"));

        Bench::type("2");
        QCOMPARE(bench.text("dough"), "2 of 3");
        EVENTUALLY_EQUAL(bench.text("dough.suggestion"),
                         "The suggestion was 3. It names a cause and an outcome.");
        QCOMPARE(bench.value(id, "dough"), "2");
    }

    void showsTheSuggestionFirstWhenSetTo()
    {
        Bench bench;
        addInterview(bench);
        Workspace &workspace = bench.workspace();
        QVERIFY(workspace.database().write([&] {
            return workspace.settings().set(*SettingsStore::named("scores.suggest_first"), "1");
        }));
        openAtFirstCriterion(bench);
        EVENTUALLY(bench.text("dough.suggestion").startsWith("The suggestion is 3."));
        QCOMPARE(bench.text("dough"), "");
    }

    void neitherEnterNorAcceptTakesASuggestionForAScore()
    {
        Bench bench;
        const RecordId id = addInterview(bench);
        openAtFirstCriterion(bench);
        Bench::type("7x");
        Bench::press("Return");
        QCOMPARE(Bench::focusName(), "hygiene");
        Bench::type("n");
        QCOMPARE(bench.text("hygiene"), "No evidence");
        Bench::press("Ctrl+Return");
        QCOMPARE(Bench::focusName(), "dough");
        EVENTUALLY_EQUAL(bench.record(id).history.size(), 1);

        Bench::press("Right");
        Bench::press("Right");
        Bench::press("Ctrl+Return");
        EVENTUALLY_EQUAL(bench.record(id).decision.state, ReviewState::Accepted);
        QCOMPARE(bench.value(id, "dough"), "2");
    }

    void selectedWordsAreAddedToTheEvidenceAndDroppedFromIt()
    {
        Bench bench;
        const RecordId id = addInterview(bench);
        openAtFirstCriterion(bench);
        select(bench, "after each bake");
        Bench::press("Ctrl+Shift+T");
        EVENTUALLY_EQUAL(quotes(bench, id, "dough").size(), 2);
        QCOMPARE(bench.record(id).sheet.fields["dough"].status, FieldStatus::Doubtful);

        select(bench, "sourdough");
        Bench::press("Ctrl+Shift+X");
        EVENTUALLY_EQUAL(quotes(bench, id, "dough"), QStringList("after each bake"));
        Bench::press("Ctrl+Z");
        EVENTUALLY_EQUAL(quotes(bench, id, "dough").size(), 2);
    }

    void oneKeyGivesATurnToTheOtherSpeaker()
    {
        Bench bench;
        const RecordId id = addInterview(bench);
        openAtFirstCriterion(bench);
        Bench::press("F6");
        EVENTUALLY_EQUAL(speakers(bench, id), QStringList({"interviewer", "candidate"}));
        EVENTUALLY(bench.find("toast")->accessibleName().startsWith("Given to Interviewer: “Last"));
        Bench::press("Shift+F6");
        EVENTUALLY_EQUAL(speakers(bench, id), QStringList({"candidate", "interviewer"}));
    }

    void saysWhatBecameOfAPassage()
    {
        Bench bench;
        const RecordId id = addInterview(bench);
        openAtFirstCriterion(bench);
        Bench::type("3");
        select(bench, "measured the water");
        Bench::press("Ctrl+Shift+T");
        QVERIFY(bench.find("toast")->accessibleName().contains("replace the passage"));
        EVENTUALLY_EQUAL(quotes(bench, id, "dough"), QStringList("measured the water,"));

        Bench::press("Ctrl+Shift+X");
        Bench::press("Ctrl+I");
        EVENTUALLY(
            Bench::labelsIn(bench.find("history"))
                .startsWith("Working with dough: dropped the passage “measured the water,”"));
        QCOMPARE(Bench::labelsIn(bench.find("history")).count("set to 3"), 1);
    }

    void notesGrowAndKeepTheirLines()
    {
        Bench bench;
        const RecordId id = addInterview(bench);
        openAtFirstCriterion(bench);
        Bench::type("3\rn\r");
        QCOMPARE(Bench::focusName(), "notes");
        const QString prose = QString("Steady under pressure. ").repeated(8) + "Ask about nights.";
        Bench::type(prose);
        Bench::press("Shift+Return");
        Bench::type("Free in May.\r");
        EVENTUALLY_EQUAL(bench.value(id, "notes"), prose + "\nFree in May.");
        const auto *notes = bench.find<QTextEdit>("notes");
        EVENTUALLY(notes->height() > 2 * controlHeight()
                   && notes->viewport()->height() >= notes->document()->size().height());

        Bench::press("Up");
        Bench::type(" Or June.\r");
        EVENTUALLY_EQUAL(bench.value(id, "notes"), prose + "\nFree in May. Or June.");

        Bench::type("yes\r");
        EVENTUALLY_EQUAL(bench.value(id, "recommendation"), "yes");
        const QWidget *last = bench.find("recommendation");
        EVENTUALLY_EQUAL(last->visibleRegion().boundingRect(), last->rect());
    }

    void findLeavesRoomUnderItsMatch()
    {
        Bench bench;
        Transcript talk{.engine = FromFile};
        for (int line = 0; line < 300; ++line)
            talk.words << Word{line == 150 ? "rye" : "wheat", {}, 1, line % 2 == 0 ? "A" : "B"};
        bench.add({.name = "talk.txt", .transcript = talk});
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "talk.txt");
        Bench::press("Ctrl+F");
        Bench::type("rye");
        const auto *view = bench.find<TranscriptView>("transcript");
        QCOMPARE_GT(view->cursorRect().top(), 0);
        QCOMPARE_LT(view->cursorRect().bottom(), view->viewport()->height() / 2);
    }

    void theExportKeepsItsPdfWhileOtherFormsAreLookedAt()
    {
        Bench bench;
        Reviewer interview(bench.workspace(), addInterview(bench));
        for (const char *criterion : {"dough", "hygiene"})
            VERIFY_OK(interview.type({criterion}, {}));
        VERIFY_OK(interview.accept());
        VERIFY_OK(Reviewer(bench.workspace(), bench.add(Seed::invoice("Alder", "A-1"))).accept());
        QVERIFY(bench.open());
        EVENTUALLY(bench.find<QAction>("export")->isEnabled() && !bench.desk().forms().isEmpty());
        bench.trigger("export");

        auto *form = bench.find<QComboBox>("exportedForm");
        auto *format = bench.find<QComboBox>("exportFormat");
        form->setCurrentText("Baker");
        format->setCurrentText("Scorecards in one PDF");
        form->setCurrentText("Invoice");
        QCOMPARE(format->currentText(), "Spreadsheet (CSV)");
        form->setCurrentText("Baker");
        QCOMPARE(format->currentText(), "Scorecards in one PDF");
    }

    void theExportBeginsWithTheFormThatWasLastOpen()
    {
        Bench bench;
        VERIFY_OK(Reviewer(bench.workspace(), bench.add(Seed::invoice("Alder", "A-1"))).accept());
        addInterview(bench);
        openAtFirstCriterion(bench);
        Bench::type("n\rn");
        Bench::press("Ctrl+Return");
        EVENTUALLY_EQUAL(bench.openName(), QString());
        EVENTUALLY(bench.find<QAbstractItemView>("queue")->isHidden());
        bench.trigger("export");
        QCOMPARE(bench.find<QComboBox>("exportedForm")->currentText(), "Baker");
    }

    void everyPageOfAPdfNamesItsCandidate()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("Reading a PDF needs pdftotext.");
        const QTemporaryDir folder;
        const QByteArray pdf =
            scorecardPdf({{"Applicant 1", QString("<p>A remark.</p>").repeated(70)},
                          {"Applicant 2", "<p>Brief.</p>"}});
        QProcess reader;
        reader.start("pdftotext", {writeFile(folder.filePath("cards.pdf"), pdf), "-"});
        QVERIFY(reader.waitForFinished());

        const QStringList pages = QString(reader.readAll()).split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE_GE(pages.size(), 3);
        QCOMPARE(pages.filter("Applicant 1"), pages.first(pages.size() - 1));
        QVERIFY(pages.last().contains("Applicant 2"));
        QCOMPARE(pages.join(u' ').count("A remark."), 70);
    }
};

EARMARK_SUITE(TestScorecard)
#include "tst_scorecard.moc"
