#include "core/store/database.h"
#include "tests/support/files.h"
#include "tests/support/httpserver.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

namespace {

const QByteArray Rubric = R"({"id": "gardener", "version": 1, "criteria": [
    {"id": "pests", "description": "Recognises plant diseases and insect damage.",
     "levels": [{"score": 1, "anchor": "Sprays at random."},
                {"score": 2, "anchor": "Has diagnosed a sick plant."}]}]})";

const QByteArray Meeting = R"(WEBVTT

1
00:00:01.000 --> 00:00:04.000
Ann Hale: Thanks for joining. Can you hear me?

2
00:00:04.000 --> 00:00:06.000
Ben Oduya: Yes, I can.

3
00:00:06.000 --> 00:00:09.000
Ann Hale: Tell me about a time your plants were ailing.

4
00:00:09.000 --> 00:00:25.000
Ben Oduya: The box hedges went brown. I opened them up and found caterpillars, so I knew it was
moth and not blight. I cut out the worst, and I treated the larvae that week.
)";

} // namespace

/// The way that an interview takes through the queue.
class TestRescoring : public QObject
{
    Q_OBJECT

    static QString add(Program &earmark)
    {
        earmark.run({"forms", "add", writeFile(earmark.path("rubric.json"), Rubric)});
        return earmark.add(writeFile(earmark.path("zoom.vtt"), Meeting), {"--form", "gardener"});
    }

    void takeAwayModels(Program &earmark) const
    {
        earmark.environment.insert("EARMARK_MODELS", earmark.path("models"));
        earmark.environment.insert("HF_ENDPOINT", m_hub.url().toString());
    }

    HttpServer m_hub{[](const Request &) { return Response{404}; }};

private slots:
    void initTestCase() { m_hub.close(); }

    void scoresAgainWithNoModel()
    {
        Program earmark;
        const QString id = add(earmark);
        QCOMPARE(earmark.run({"work", "--until-idle"}).status, 0);
        const QJsonValue first = earmark.show(id);
        QCOMPARE(first["transcript"]["words"][0]["speaker"], "interviewer");
        QCOMPARE(first["fields"]["pests"]["status"], "doubtful");
        QCOMPARE(first["fields"]["pests"]["evidence"][0]["start"], 9);

        takeAwayModels(earmark);
        QCOMPARE(earmark.run({"reextract", id}).status, 0);
        QCOMPARE(earmark.show(id)["state"], "succeeded");
        QCOMPARE(earmark.show(id)["fields"], first["fields"]);
    }

    void aNewVersionIsScoredFromTheSameTranscript()
    {
        Program earmark;
        const QString id = add(earmark);
        earmark.run({"work", "--until-idle"});
        const QByteArray edited = QByteArray(Rubric)
                                      .replace("\"version\": 1", "\"version\": 2")
                                      .replace("\"pests\"", "\"blights\"");
        earmark.run({"forms", "add", writeFile(earmark.path("rubric.json"), edited)});
        QCOMPARE(earmark.run({"reextract", id}).status, 0);
        QCOMPARE(earmark.show(id)["form_version"], 2);
        QVERIFY(earmark.show(id)["fields"]["blights"]["value"].isString());

        Database database(earmark.path("workspace/earmark.sqlite"));
        const auto rowsIn = [&database](const QString &table) {
            return database.read(
                [&] { return database.value<int>("SELECT count(*) FROM " + table); });
        };
        QCOMPARE(rowsIn("transcripts"), 1);
        QCOMPARE_GT(rowsIn("embeddings").value(), 0);
        VERIFY_OK(database.configure("PRAGMA foreign_keys = ON"));
        VERIFY_OK(database.write([&database] { database.execute("DELETE FROM recordings"); }));
        QCOMPARE(rowsIn("embeddings"), 0);
    }

    void waitingForTheModelHoldsNothingElseUp()
    {
        Program earmark;
        takeAwayModels(earmark);
        const QString interview = add(earmark);
        QCOMPARE(earmark.run({"work", "--until-idle"}).status, 1);
        QCOMPARE(earmark.show(interview)["state"], "pending");

        const QString other = earmark.add(earmark.path("zoom.vtt"), {"--form", "transcript"});
        earmark.run({"work", "--until-idle"});
        QCOMPARE(earmark.show(other)["state"], "succeeded");
    }
};

EARMARK_SUITE(TestRescoring)
#include "tst_rescoring.moc"
