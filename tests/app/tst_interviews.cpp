#include "tests/support/baker.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

class TestInterviews : public QObject
{
    Q_OBJECT

    static QString hear(Program &program)
    {
        program.run({"forms", "add", writeFile(program.path("baker.json"), baker::rubric())});
        QString id = program.add(writeFile(program.path("round 1.txt"), baker::talk()),
                                 {"--form", baker::FormId});
        program.run({"work", "--until-idle"});
        return id;
    }

    static QString scored(Program &program)
    {
        QString id = hear(program);
        program.run({"set", id, "candidate", "<i>Applicant</i> 12/7"});
        program.run({"cite", id, "dough", "--words", "13-19"});
        program.run({"set", id, "dough", "1"});
        program.run({"set", id, "hygiene", ""});
        program.run({"accept", id});
        return id;
    }

    static QString firstSpeaker(Program &program, const QString &id)
    {
        return program.show(id)["transcript"]["words"][0]["speaker"].toString();
    }

private slots:
    void noReasonAcceptsASuggestedScore()
    {
        Program program;
        const QString id = hear(program);
        const Output refusal = program.run({"accept", id, "--override", "in a hurry"});
        QCOMPARE(refusal.status, 1);
        QVERIFY2(refusal.err.contains("Working with dough; Hygiene & safety"),
                 qPrintable(refusal.err));
        QCOMPARE(program.show(id)["review"], "open");
    }

    void refusesAScoreThatTheRubricLacks_data()
    {
        QTest::addColumn<QString>("score");
        QTest::newRow("above the highest") << "4";
        QTest::newRow("below the lowest") << "0";
        QTest::newRow("between two") << "2.5";
    }

    void refusesAScoreThatTheRubricLacks()
    {
        QFETCH(QString, score);
        Program program;
        const Output refusal = program.run({"set", hear(program), "dough", score});
        QCOMPARE(refusal.status, 1);
        QVERIFY2(refusal.err.contains("1, 2, 3"), qPrintable(refusal.err));
    }

    void aChoiceIsOneOfTheForms_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("stored");
        QTest::newRow("in another case") << "YES" << "yes";
        QTest::newRow("by its start") << "strong n" << "strong no";
        QTest::newRow("a start that two share is refused") << "strong" << "";
        QTest::newRow("anything else is refused") << "maybe" << "";
    }

    void aChoiceIsOneOfTheForms()
    {
        QFETCH(QString, typed);
        QFETCH(QString, stored);
        Program program;
        const QString id = hear(program);
        QCOMPARE(program.run({"set", id, "recommendation", typed}).status,
                 stored.isEmpty() ? 1 : 0);
        QCOMPARE(program.show(id)["fields"]["recommendation"]["value"].toString(), stored);
    }

    void aScoreNeedsEvidence()
    {
        Program program;
        const QString id = scored(program);
        QCOMPARE(program.show(id)["review"], "accepted");
        QCOMPARE(program.run({"cite", id, "dough", "--words", "0-60", "--drop"}).status, 0);
        const Output refusal = program.run({"accept", id});
        QCOMPARE(refusal.status, 1);
        QVERIFY2(refusal.err.contains("no passage"), qPrintable(refusal.err));
    }

    void theInterviewersWordsAreNoEvidence()
    {
        Program program;
        const QString id = scored(program);
        QCOMPARE(program.run({"speakers", "swap", id}).status, 0);
        const Output refusal = program.run({"accept", id});
        QCOMPARE(refusal.status, 1);
        QVERIFY2(refusal.err.contains("quotes the interviewer"), qPrintable(refusal.err));
    }

    void aScoreThatANewVersionLacksIsAskedForAgain()
    {
        Program program;
        const QString id = scored(program);
        program.run({"reopen", id});
        const QByteArray edited = baker::rubric()
                                      .replace("\"version\": 1", "\"version\": 2")
                                      .replace("\"score\": 1", "\"score\": 0");
        QCOMPARE(program.run({"forms", "add", writeFile(program.path("2.json"), edited)}).status,
                 0);
        QCOMPARE(program.run({"reextract", id}).status, 0);
        const Output refusal = program.run({"accept", id, "--override", "as before"});
        QVERIFY2(refusal.err.contains("Working with dough"), qPrintable(refusal.err));
        QCOMPARE(program.show(id)["review"], "open");
    }

    void aFormWithRecordsKeepsItsDataClass()
    {
        Program program;
        hear(program);
        const QByteArray plain =
            QJsonValue(QJsonObject{{"id", "baker"}, {"version", 2}, {"class", "general"}}).toJson();
        const Output refusal =
            program.run({"forms", "add", writeFile(program.path("2.json"), plain)});
        QVERIFY2(refusal.err.contains("keeps that class"), qPrintable(refusal.err));
    }

    void aPersonsSpeakersOutlastReadingAgain()
    {
        Program program;
        const QString id = hear(program);
        QCOMPARE(firstSpeaker(program, id), "interviewer");
        QCOMPARE(program.run({"speakers", "swap", id}).status, 0);
        QCOMPARE(program.show(id)["state"], "pending");
        QCOMPARE(program.run({"work", "--until-idle"}).status, 0);
        QCOMPARE(firstSpeaker(program, id), "candidate");
        QCOMPARE(program.run({"speakers", "set", id, "interviewer", "--words", "0-3"}).status, 0);
        QCOMPARE(firstSpeaker(program, id), "interviewer");
        QCOMPARE(program.run({"speakers", "set", id, "nobody", "--words", "0-3"}).status, 1);
        QCOMPARE(program.run({"speakers", "set", id, "candidate", "--words", "9-900"}).status, 1);
        QCOMPARE(program.run({"speakers", "set", id, "candidate"}).status, 2);
    }

    void aScorecardHoldsThePersonsScoresAsText()
    {
        Program program;
        scored(program);
        const QString page = program.run({"export", "--format", "scorecard"}).out;
        for (const char *expected :
             {"&lt;i&gt;Applicant&lt;/i&gt;", "1 of 3", "Follows a recipe without knowing why.",
              "Last winter our sourdough would not rise,", "Hygiene &amp; safety", "No evidence"})
            QVERIFY2(page.contains(expected), expected);
        QVERIFY(!page.contains("suggest", Qt::CaseInsensitive));
    }

    void aFolderGetsAPdfAndAPageForEachWithNoDisplay()
    {
        Program program;
        program.environment.remove("QT_QPA_PLATFORM");
        const QString name = "cards/i Applicant i 12 7 " + scored(program).right(8);
        QCOMPARE(program.run({"export", "--format", "scorecard", "--out", "cards"}).status, 0);
        QVERIFY(readFile(program.path(name + ".pdf")).startsWith("%PDF"));
        QVERIFY(readFile(program.path(name + ".pdf")).contains("/FontFile"));
        QVERIFY(readFile(program.path(name + ".html")).contains("1 of 3"));
    }

    void anAcceptedScorecardKeepsItsVersionOfTheRubric()
    {
        Program program;
        const QString id = scored(program);
        const QByteArray edited = baker::rubric()
                                      .replace("\"version\": 1", "\"version\": 2")
                                      .replace("without knowing why", "to the letter");
        QCOMPARE(program.run({"forms", "add", writeFile(program.path("2.json"), edited)}).status,
                 0);
        program.run({"reextract", id});
        program.run({"work", "--until-idle"});
        QVERIFY(
            program.run({"export", "--format", "scorecard"}).out.contains("without knowing why"));
    }
};

EARMARK_SUITE(TestInterviews)
#include "tst_interviews.moc"
