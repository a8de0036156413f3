#include "core/review/records.h"
#include "core/review/reviewer.h"
#include "core/team/membership.h"
#include "core/team/rules.h"
#include "core/team/teamservice.h"
#include "tests/support/baker.h"
#include "tests/support/postgresserver.h"
#include "tests/ui/bench.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTreeWidget>

using namespace earmark;
using namespace earmark::test;

/// Olive has the window. Lee's desk has none, and syncs when the test says so.
class TestTeam : public QObject
{
    Q_OBJECT

    static void enter(Bench &bench, const char *name, const QString &text)
    {
        bench.find<QLineEdit>(name)->setText(text);
        QTest::keyClick(bench.find(name), Qt::Key_Return);
    }

    static QString firstRow(Bench &bench, const char *table)
    {
        const QTreeWidgetItem *item = bench.find<QTreeWidget>(table)->topLevelItem(0);
        QStringList cells;
        for (int column = 0; item && column < item->columnCount(); ++column)
            cells << item->text(column);
        return cells.join(u'|');
    }

    static void syncOnce(Bench &bench)
    {
        Session session = openSession(bench.workspace()).value();
        VERIFY_OK(sync(session));
    }

    void formTeam(Bench &olive, Bench &lee)
    {
        VERIFY_OK(joinTeam(olive.workspace(), m_server->url("olive")));
        Session session = openSession(olive.workspace()).value();
        VERIFY_OK(grant(session, {"lee"}));
        VERIFY_OK(joinTeam(lee.workspace(), m_server->url("lee")));
    }

    std::optional<PostgresServer> m_server;

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SERVERS();
        m_server.emplace();
        for (const char *role : {"olive", "lee"})
            m_server->createRole(role);
    }

    void init() { m_server->createDatabase("olive"); }

    void aTeamIsSetUpInSettings()
    {
        Bench bench;
        const RecordId id = bench.add(Seed::invoice("Harrow Glassworks", "HG-1"));
        QVERIFY(bench.open());
        bench.trigger("showTeam");
        enter(bench, "teamUrl", "books");
        EVENTUALLY(bench.text("teamOutcome").contains("not a URL"));
        enter(bench, "teamUrl", m_server->url("olive"));
        EVENTUALLY_EQUAL(bench.text("teamBadge"), "In sync");
        EVENTUALLY(bench.find("grantPerson")->isVisible());

        enter(bench, "grantPerson", "nobody here");
        EVENTUALLY(bench.text("teamOutcome").contains("no role"));
        enter(bench, "grantPerson", "lee");
        EVENTUALLY_EQUAL(firstRow(bench, "grants"), "lee|default|Finance|Reviewer");
        enter(bench, "limitAmount", "100");
        EVENTUALLY_EQUAL(firstRow(bench, "approvalLimits"), "default|100.00");

        syncOnce(bench);
        bench.trigger("showReview");
        EVENTUALLY_EQUAL(bench.openName(), "Harrow Glassworks.txt");
        Bench::press("Ctrl+Return");
        EVENTUALLY_EQUAL(bench.record(id).decision.approver, "olive");
        bench.find<QAbstractButton>("leaveTeam")->click();
        EVENTUALLY_EQUAL(bench.text("teamBadge"), "");
    }

    void showsWhoElseIsThereWhatTheyChangeAndWhatIsWaiting()
    {
        Bench bench;
        Bench lee;
        formTeam(bench, lee);
        const RecordId id = lee.add(
            Seed::invoice("Harrow Glassworks", "HG-1").doubting("po_number", QString("PO")));
        syncOnce(lee);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "po_number");
        TeamService lees(lee.workspace().folder());
        lees.lookAt(id);
        EVENTUALLY_EQUAL(bench.text("company"), "Also open for lee.");

        m_server->crash();
        Bench::type("PO-1\r");
        EVENTUALLY_EQUAL(bench.text("teamBadge"), "Offline, 1 to sync");
        VERIFY_OK(Reviewer(lee.workspace(), id).type({"po_number"}, "PO-2"));
        m_server->start();
        lees.syncNow();
        Bench::press("F9");
        EVENTUALLY_EQUAL(bench.record(id).sheet.fields["po_number"].status, FieldStatus::Doubtful);
        EVENTUALLY_EQUAL(bench.text("teamBadge"), "In sync");
    }

    void aRecordThatMayNotFitIsSharedByHand()
    {
        Bench bench;
        Bench lee;
        formTeam(bench, lee);
        const RecordId id =
            bench.add({.name = "first round.txt", .transcript = baker::transcript()});
        QVERIFY(bench.open());
        EVENTUALLY(bench.text("kept").contains("may not fit"));
        const TeamService lees(lee.workspace().folder());
        Bench::press("Shift+F9");
        EVENTUALLY(loadRecord(lee.workspace(), id).has_value());
        EVENTUALLY(!bench.find("kept")->isVisible());
    }

    void othersScoresAppearOnceOnesOwnAreIn()
    {
        Bench bench;
        Bench lee;
        formTeam(bench, lee);
        VERIFY_OK(lee.workspace().forms().add(baker::rubric()));
        const RecordId id = lee.add({.name = "first round.txt",
                                     .transcript = baker::transcript(),
                                     .sheet = baker::sheet(),
                                     .formId = baker::FormId});
        const auto handIn = [id](Bench &desk, const QString &score) {
            Reviewer reviewer(desk.workspace(), id);
            for (const FieldSpec &criterion : desk.record(id).form->fields)
                VERIFY_OK(
                    reviewer.type({criterion.key}, criterion.key == "dough" ? score : QString()));
            VERIFY_OK(reviewer.accept());
        };
        handIn(lee, "3");
        syncOnce(lee);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "first round.txt");
        QVERIFY(!bench.find("otherScorecards")->isVisible());

        handIn(bench, "2");
        bench.desk().announce({id});
        EVENTUALLY(firstRow(bench, "otherScorecards").endsWith("|3"));
        QVERIFY(bench.find("otherScorecards")->isVisible());
    }
};

EARMARK_SUITE(TestTeam)
#include "tst_team.moc"
