#include "core/interview/roles.h"
#include "core/interview/sentences.h"
#include "tests/core/interview/talk.h"
#include "tests/support/suite.h"

using namespace earmark;

namespace {

const QString Question = "|Could you walk me through your morning?";
const QString Answer = "|I light my ovens at four, and then I shape whatever I mixed the night "
                       "before. My rye goes in first, because I need the heat for it.";

} // namespace

class TestRoles : public QObject
{
    Q_OBJECT

private slots:
    void findsWhoIsInterviewing_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QString>("roles"); // Of each line.
        const QString file = FromFile;
        const QString longAnswer = Answer + (' ' + Answer.sliced(1)).repeated(3);
        QTest::newRow("people's names")
            << QStringList{"Ada" + Question, "Bo" + Answer} << file << "ic";
        QTest::newRow("the candidate speaks first, and asks too")
            << QStringList{"A|Am I in the right place?",
                           "B|You are, have a seat.",
                           "B" + Question,
                           "A" + Answer,
                           "A|How big is the team?",
                           "B|Nine."}
            << "local" << "ciicci";
        QTest::newRow("an interviewer who talks the most")
            << QStringList{"Ada|Welcome." + QString(" We bake for forty shops.").repeated(12),
                           "Ada" + Question, "Bo" + Answer}
            << file << "iic";
        QTest::newRow("a panel, of whom one only says who they are")
            << QStringList{"Ada|Welcome.", "Cy|I'm Cy, and I do my best with the books.",
                           "Di" + Question,
                           "Bo|We start at four and we shape the loaves by hand."
                               + QString(" Then the rye goes in.").repeated(14)}
            << file << "iiic";
        QTest::newRow("labels that name the roles outrank the talk")
            << QStringList{"Interviewer 1" + Answer, "Candidate" + Question} << file << "ic";
        QTest::newRow("one voice that was taken for two")
            << QStringList{"A" + Question, "B" + longAnswer, "A" + Question, "C" + longAnswer}
            << "local" << "icic";
        QTest::newRow("two names are never one candidate")
            << QStringList{"Ada" + Question, "Bo" + longAnswer + " I do.", "Cy" + longAnswer}
            << file << "ici";
        QTest::newRow("a provider's labels, which change from part to part")
            << QStringList{"A" + Question, "B" + Answer, "B@600" + Question, "A@600" + Answer,
                           "A@1200|We will be in touch."}
            << "vendor" << "icici";
        QTest::newRow("no speakers at all")
            << QStringList{Question, Answer, "|And what do you like least?", Answer} << file
            << "icic";
        QTest::newRow("no words") << QStringList() << file << "";
    }

    void findsWhoIsInterviewing()
    {
        QFETCH(QStringList, lines);
        QFETCH(QString, engine);
        QFETCH(QString, roles);
        QStringList expected;
        for (const auto [line, initial] : std::views::zip(lines, roles))
            expected += (initial == u'i' ? role::Interviewer : role::Candidate)
                        + ('|' + line.section(u'|', 1));
        QCOMPARE(findRoles(test::talk(lines, engine)), test::talk(expected).turns());
    }

    void cutsSentences_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QList<qsizetype>>("lengths");
        using Lengths = QList<qsizetype>;
        QTest::newRow("at stops, also within quotation marks")
            << QStringList{"A|I said “no.” Why? Just so!"} << Lengths{3, 1, 2};
        QTest::newRow("not at a title or initials")
            << QStringList{"A|Dr. Oz of the U.S. came."} << Lengths{6};
        QTest::newRow("at a change of speaker")
            << QStringList{"A|and so", "B|yes"} << Lengths{2, 1};
        QTest::newRow("talk that runs on, at its comma")
            << QStringList{"A|" + QString("on ").repeated(34) + "on, "
                           + QString("on ").repeated(25)}
            << Lengths{35, 25};
    }

    void cutsSentences()
    {
        QFETCH(QStringList, lines);
        QList<qsizetype> found;
        for (const interview::Sentence &sentence : interview::sentencesOf(test::talk(lines)))
            found += sentence.words.count;
        QTEST(found, "lengths");
    }
};

EARMARK_SUITE(TestRoles)
#include "tst_roles.moc"
