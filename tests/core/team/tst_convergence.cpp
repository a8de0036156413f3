#include "core/erasure/erase.h"
#include "tests/core/team/frayedlink.h"
#include "tests/core/team/teamsuite.h"

#include <QRandomGenerator>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int Steps = 120;

/// Three desks that do things at random, and a note of everything that they did.
class Office
{
public:
    Office(Team &team, quint32 seed)
        : m_team(team)
        , m_luck(seed)
    {
        team.reset();
        for (const char *person : {"dana", "lee", "sam"}) {
            desks.push_back(team.admit({person}));
            desks.back()->now += std::chrono::days(m_luck.bounded(-900, 900));
        }
    }

    void step()
    {
        Member &desk = *desks[m_luck.bounded(3)];
        const QList<RecordId> ids = desk.ids();
        QVERIFY2(!m_gone[&desk].intersects({ids.begin(), ids.end()}), "an erased record is back");
        for (const RecordId id : std::as_const(m_held[&desk])) {
            if (!ids.contains(id))
                m_gone[&desk].insert(id);
        }
        m_held[&desk] = ids;

        const int roll = m_luck.bounded(100);
        if (roll < 5 || (ids.isEmpty() && roll < 40))
            entries[desk.addInvoice(++m_serial)];
        else if (roll < 25 || ids.isEmpty())
            desk.sync();
        else if (roll < 45)
            syncAndLoseTheConnection(desk);
        else
            review(desk, ids[m_luck.bounded(ids.size())], roll);
    }

    std::vector<std::unique_ptr<Member>> desks;
    QMap<RecordId, QSet<QUuid>> entries; ///< Of each record that nobody has erased.
    int cuts = 0;

private:
    void review(Member &desk, RecordId id, int roll)
    {
        Reviewer reviewer = desk.reviewer(id);
        if (roll < 48) {
            must(eraseRecords(desk.workspace(), {id}));
            entries.remove(id);
            return;
        }
        if (roll < 75) {
            desk.set(id, roll % 2 == 0 ? "po_number" : "supplier", QString("V%1").arg(++m_serial));
        } else if (roll < 87) {
            must(reviewer.accept("At random."));
        } else if (roll < 91) {
            must(reviewer.reject());
        } else if (roll < 95) {
            must(reviewer.insertRow("lines", 0));
        } else {
            Filing filing = Filing::of(desk.record(id).recording);
            filing.tenant = QString("T%1").arg(++m_serial);
            must(reviewer.refile(filing));
            desk.work(id);
        }
        for (const ReviewEntry &entry : desk.record(id).history) {
            if (entries.contains(id))
                entries[id].insert(entry.id);
        }
    }

    /// After any number of statements, the answer to the last of which is lost.
    void syncAndLoseTheConnection(Member &desk)
    {
        const FrayedLink link(m_team.server().url(desk.standing().membership->person),
                              m_luck.bounded(1, 30));
        Session session = desk.connect();
        session.server = link.connect();
        cuts += sync(session) ? 0 : 1;
    }

    Team &m_team;
    QRandomGenerator m_luck;
    int m_serial = 0;
    QHash<Member *, QList<RecordId>> m_held;
    QHash<Member *, QSet<RecordId>> m_gone;
};

/// The values that nobody who had seen them has replaced.
QSet<QString> standingValues(const Record &record, const QString &key)
{
    QSet<QUuid> replaced;
    for (const ReviewEntry &entry : record.history)
        replaced.unite({entry.supersedes.begin(), entry.supersedes.end()});
    QSet<QString> values;
    for (const ReviewEntry &entry : record.history) {
        if (entry.edit.target == FieldPath{key} && !replaced.contains(entry.id))
            values.insert(toText(std::get<SetValue>(entry.edit.change).value.value()));
    }
    return values;
}

void verifyNoEditIsLost(const Record &record, const QSet<QUuid> &entries)
{
    QCOMPARE(record.history.size(), entries.size());
    for (const ReviewEntry &entry : record.history)
        QVERIFY(entries.contains(entry.id));
    for (const char *key : {"po_number", "supplier"}) {
        const Field field = record.sheet.fields[key];
        const QSet<QString> values = standingValues(record, key);
        for (const QString &value : values)
            QVERIFY(textOf(field) == value || field.alternatives.contains(Value(value)));
        if (values.size() > 1) {
            QCOMPARE(field.status, FieldStatus::Doubtful);
            QVERIFY(record.decision.state != ReviewState::Accepted);
        }
    }
}

} // namespace

class TestConvergence : public TeamSuite
{
    Q_OBJECT

private slots:

    void threeDesksConverge_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("EARMARK_SEEDS", "2").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void threeDesksConverge()
    {
        QFETCH(int, seed);
        Office office(*m_team, seed);
        for (int step = 0; step < Steps && !QTest::currentTestFailed(); ++step)
            office.step();
        QVERIFY(office.cuts > 0);
        for (int turn = 0; turn < 5; ++turn)
            office.desks[turn % 3]->sync();

        QCOMPARE(m_team->count("records"), office.entries.size());
        for (const auto &desk : office.desks) {
            QCOMPARE(desk->ids(), office.entries.keys());
            QCOMPARE(desk->standing().waiting, 0);
            for (const auto &[id, entries] : office.entries.asKeyValueRange()) {
                const Record record = desk->record(id);
                const Record first = office.desks.front()->record(id);
                QVERIFY(record.sheet == first.sheet && record.decision == first.decision);
                QVERIFY(Filing::of(record.recording) == Filing::of(first.recording));
                QCOMPARE(record.extraction, first.extraction);
                QCOMPARE(m_team->count(QString("records WHERE id = '%1' AND tenant = '%2'")
                                           .arg(id.toString(), record.recording.tenant)),
                         1);
                verifyNoEditIsLost(record, entries);
            }
        }
    }
};

EARMARK_SUITE(TestConvergence)
#include "tests/core/team/teamsuite.h"
#include "tst_convergence.moc"
