#include "core/store/settingsstore.h"
#include "tests/support/baker.h"
#include "tests/ui/bench.h"
#include "ui/transcript/transcriptview.h"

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

private slots:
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
        Bench::press("Shift+F6");
        EVENTUALLY_EQUAL(speakers(bench, id), QStringList({"candidate", "interviewer"}));
    }
};

EARMARK_SUITE(TestScorecard)
#include "tst_scorecard.moc"
