#include "core/erasure/erase.h"
#include "core/pipeline/requests.h"
#include "core/review/records.h"
#include "core/store/jobstore.h"
#include "core/store/providerstore.h"
#include "core/team/leases.h"
#include "core/team/wire.h"
#include "tests/core/team/teamsuite.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

namespace {

/// A worker whose turns the test takes for it.
class Hand : public Member
{
public:
    explicit Hand(Team &team, Millis term = 1h)
        : Member(team.server().url("sam"))
        , m_leases(term)
    {
    }

    Leases::Outlook turn()
    {
        Session session = connect();
        must(earmark::sync(session, SyncScope::Worker));
        return must(m_leases.turn(session));
    }

    void addProvider(int concurrency)
    {
        const Provider cloud{
            .name = "cloud", .url = QUrl("http://127.0.0.1:1"), .concurrency = concurrency};
        must(workspace().database().write([&] { workspace().providers().save(cloud); }));
    }

    std::optional<Hold> hold()
    {
        return must(
            workspace().database().read([&] { return workspace().jobs().holdOn("cloud", now); }));
    }

private:
    Leases m_leases;
};

QList<RecordId> addMany(Desk &desk, int count, IntakeOptions options, const char *suffix = "txt")
{
    const QString folder = desk.path(options.tenant);
    for (int i = 0; i < count; ++i)
        writeFile(QString("%1/%2.%3").arg(folder).arg(i).arg(suffix),
                  "Note " + QByteArray::number(i));
    options.formId = "transcript";
    options.isForWorkers = true;
    return must(addFiles(desk.workspace(), {folder}, options)).records;
}

} // namespace

class TestWorkers : public TeamSuite
{
    Q_OBJECT

private slots:

    void init()
    {
        m_team->reset();
        m_dana = m_team->admit({"dana"});
        m_team->allow({.person = "sam", .duty = Duty::Worker});
    }

    void aLateWorkersResultIsRefused()
    {
        const RecordId id = m_dana->add(invoiceText(1));
        QCOMPARE(must(handToWorkers(m_dana->workspace())), QList{id});
        m_dana->sync();
        Hand late(*m_team);
        Hand prompt(*m_team);
        QVERIFY(!late.turn().isIdle);
        QVERIFY(!prompt.turn().isIdle && prompt.ids().isEmpty());
        must(m_team->ask("olive", "UPDATE earmark.tasks SET leased_until = now()"));
        prompt.turn();

        late.work(id);
        late.turn();
        QVERIFY(late.ids().isEmpty() && !QFile::exists(late.workspace().copyPath(id)));
        QCOMPARE(m_team->count("items"), 0);
        // A person's edit meanwhile costs the worker nothing.
        m_dana->set(id, "po_number", "PO-1");
        m_dana->sync();
        prompt.work(id);
        const QUuid extraction = prompt.record(id).extraction;
        QVERIFY(prompt.turn().isIdle && prompt.ids().isEmpty());
        m_dana->sync();
        QCOMPARE(m_dana->record(id).extraction, extraction);
        QCOMPARE(m_dana->record(id).job.state, JobState::Succeeded);
        QCOMPARE(m_dana->value(id, "total") + m_dana->value(id, "po_number"), "540.00PO-1");
    }

    void theCommandsTakeAnImportToAWorkerAndBack()
    {
        Program desk;
        Program worker;
        const QString file = writeFile(desk.path("note.txt"), invoiceText(1).toUtf8());
        QVERIFY(desk.run({"add", "--team", file}).err.contains("no team"));
        QCOMPARE(worker.run({"work", "--team"}).status, 1);
        QCOMPARE(desk.run({"team", "join", m_team->server().url("olive")}).status, 0);
        QCOMPARE(worker.run({"team", "join", m_team->server().url("lee")}).status, 0);
        const QString id = desk.add(file, {"--team"});
        QCOMPARE(desk.run({"sync", "--json"}).json()["sent"].toInt(), 1);
        const Output refused = worker.run({"work", "--team", "--until-idle"});
        QVERIFY(refused.status == 1 && refused.err.contains("lee is not a worker"));

        QCOMPARE(desk.run({"team", "grant", "lee", "money"}).status, 2);
        QCOMPARE(desk.run({"team", "grant", "lee", "finance", "--as", "worker"}).status, 0);
        QCOMPARE(worker.run({"team", "grants", "--json"}).json()[0]["tenant"], "default");
        QCOMPARE(worker.run({"work", "--team", "--until-idle"}).status, 0);
        QCOMPARE(desk.run({"sync"}).status, 0);
        QCOMPARE(desk.show(id)["fields"]["total"]["value"], "540.00");
        QCOMPARE(desk.run({"team", "revoke", "lee"}).status, 0);
        QCOMPARE(desk.run({"team", "revoke", "lee"}).status, 1);
    }

    void tenantsTakeTurns()
    {
        addMany(*m_dana, 30, {.tenant = "large"});
        m_dana->sync();
        const auto server = m_team->connect("sam");
        const auto lease = [&](int wanted) {
            must(server->run([&] { takeLeases(*server, {}, {TextLane, wanted}, 1h); }));
        };
        lease(10);
        addMany(*m_dana, 6, {.tenant = "small"});
        m_dana->sync();
        lease(8);
        QCOMPARE(m_team->count("tasks WHERE lease IS NOT NULL AND tenant = 'small'"), 4);
    }

    void whatDoesNotFitIsSeenOnlyByWhoHandedItOver()
    {
        const RecordId id = m_dana->add("Why do you want to work with us? I like the people.",
                                        {.isForWorkers = true});
        m_dana->sync();
        Hand worker(*m_team);
        worker.turn();
        worker.work(id);
        worker.turn();
        const auto lee = m_team->admit({"lee"});
        QCOMPARE(must(m_team->ask("lee", "SELECT count(*) FROM earmark.items")), {"0"});
        m_dana->sync();
        QCOMPARE(m_dana->standing().kept.value(id, Kept::NoGrant), Kept::DoesNotFit);

        must(confirmForm(m_dana->workspace(), id));
        m_dana->sync();
        lee->sync();
        QVERIFY(lee->record(id).transcript.has_value());
    }

    void aPersonCanCancelRetryAndEraseWhatWorkersHave()
    {
        const RecordId id = addMany(*m_dana, 1, {}).first();
        m_dana->sync();
        must(cancel(m_dana->workspace(), id));
        m_dana->sync();
        Hand worker(*m_team);
        QVERIFY(worker.turn().isIdle);
        must(retry(m_dana->workspace(), id));
        m_dana->sync();
        worker.turn();
        worker.work(id);

        must(eraseRecords(m_dana->workspace(), {id}));
        m_dana->sync();
        QCOMPARE(m_team->count("erasures WHERE awaits <> '{}'"), 1);
        QVERIFY(worker.turn().isIdle && worker.ids().isEmpty());
        QCOMPARE(m_team->count("erasures WHERE awaits <> '{}'") + m_team->count("records"), 0);
    }

    void aRecordingThatStopsEveryWorkerFails()
    {
        const RecordId id = addMany(*m_dana, 1, {}).first();
        m_dana->sync();
        const auto server = m_team->connect("sam");
        int leases = 0;
        while (leases < 100 && !must(server->run([&] {
                                    return takeLeases(*server, {}, {TextLane, 1}, 0s);
                                })).isEmpty())
            ++leases;
        QCOMPARE(leases, 10);
        m_dana->sync();
        QCOMPARE(m_dana->record(id).job.failure->kind, ErrorKind::Engine);
    }

    void aProvidersLimitAndRetryAfterHoldForAll()
    {
        Hand first(*m_team);
        Hand second(*m_team);
        Hand without(*m_team);
        Hand desk(*m_team);
        for (Hand *hand : {&first, &second, &desk})
            hand->addProvider(3);
        const auto addCalls = [&](const QString &tenant, int count) {
            addMany(desk, count, {.tenant = tenant, .engine = "cloud"}, "wav");
            desk.sync();
        };
        addCalls("a", 2);
        QVERIFY(without.turn().isIdle);
        first.turn();
        addCalls("b", 8);
        second.turn();
        QCOMPARE(first.ids().size(), 2);
        QCOMPARE(second.ids().size(), 1);

        // Their clocks need not agree.
        second.now += 24h;
        must(first.workspace().database().write([&] {
            first.workspace().jobs().hold("cloud",
                                          {{ErrorKind::RateLimit, "Slow."}, first.now + 10min});
        }));
        must(cancel(second.workspace(), second.ids().first()));
        first.turn();
        second.turn();
        QVERIFY(second.ids().isEmpty());
        QVERIFY(second.hold()->until > second.now + 5min
                && second.hold()->until <= second.now + 10min);
    }

    void fourWorkersFinishEachRecordingOnceThroughKillsAndARestart()
    {
        constexpr int Recordings = 2000;
        addMany(*m_dana, Recordings / 2, {.tenant = "north"});
        addMany(*m_dana, Recordings / 2, {.tenant = "south"});
        m_dana->sync();

        std::array<std::unique_ptr<Program>, 4> machines;
        std::array<std::unique_ptr<QProcess>, 4> workers;
        const auto launch = [&](int i, bool isNewMachine) {
            workers.at(i).reset();
            if (isNewMachine) {
                machines.at(i) = std::make_unique<Program>();
                QCOMPARE(machines.at(i)->run({"team", "join", m_team->server().url("sam")}).status,
                         0);
            }
            workers.at(i) = machines.at(i)->start({"work", "--team", "--lease", "3"});
        };
        const auto awaitFinished = [this](int count) {
            const auto server = m_team->connect("olive");
            const auto left = [&] {
                return server->value<int>("SELECT count(*) FROM earmark.tasks");
            };
            QTRY_VERIFY_WITH_TIMEOUT(must(server->run(left)) <= Recordings - count, PatienceMs);
        };
        for (int i = 0; i < 4; ++i)
            launch(i, true);
        for (int round = 0; round < 4; ++round) {
            awaitFinished(100 + 250 * round);
            workers.at(round)->kill();
            workers.at(round)->waitForFinished();
            launch(round, round % 2 == 0);
            if (round == 1) {
                QVERIFY(m_team->count("tasks") > 0);
                m_team->server().crash();
                m_team->server().start();
            }
        }
        awaitFinished(Recordings);
        for (const auto &worker : workers) {
            worker->terminate();
            QCOMPARE(Program::finish(*worker).status, 0);
        }
        QCOMPARE(machines[0]->run({"work", "--team", "--until-idle"}).status, 0);

        QCOMPARE(m_team->count("records WHERE job ->> 'state' = 'succeeded' AND version = 2"),
                 Recordings);
        QCOMPARE(m_team->count("items WHERE kind = 'transcript'"), Recordings);
        QCOMPARE(m_team->count("items WHERE kind = 'extraction'"), Recordings);
        m_dana->hangUp();
        QCOMPARE(m_dana->sync().received, Recordings);
        for (const RecordSummary &record : must(loadSummaries(m_dana->workspace())))
            QCOMPARE(record.job.state, JobState::Succeeded);
    }
};

EARMARK_SUITE(TestWorkers)
#include "tests/core/team/teamsuite.h"
#include "tst_workers.moc"
