#include "core/erasure/erase.h"
#include "core/erasure/scrub.h"
#include "core/pipeline/requests.h"
#include "core/review/records.h"
#include "core/store/erasurestore.h"
#include "core/suppliers/suppliers.h"
#include "core/team/filesync.h"
#include "core/team/membership.h"
#include "core/team/recordsync.h"
#include "core/team/teamservice.h"
#include "core/team/wire.h"
#include "tests/core/team/teamsuite.h"
#include "tests/support/files.h"

#include <QRandomGenerator>

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

namespace {

constexpr int PatienceMs = 60'000;

/// Such as "team done" and "desk pending".
QStringList receiptOf(Member &desk, RecordId id)
{
    QStringList lines;
    Workspace &workspace = desk.workspace();
    for (const BoundaryStatus &line :
         must(workspace.database().read([&] { return workspace.erasures().boundaries(id); })))
        lines << nameOf(line.boundary) + u' ' + nameOf(line.state);
    lines.sort();
    return lines;
}

/// Noise, which fails to be heard at once, under a form that anything fits.
RecordId addAudio(Member &desk, const QByteArray &bytes)
{
    const QString file = writeFile(desk.path("call.wav"), bytes);
    const RecordId id =
        must(addFiles(desk.workspace(), {file}, {.formId = "transcript"})).records.first();
    must(cancel(desk.workspace(), id));
    return id;
}

QByteArray noise(qsizetype bytes)
{
    QList<quint32> words(bytes / 4);
    QRandomGenerator(1).fillRange(words.data(), words.size());
    return {reinterpret_cast<const char *>(words.constData()), bytes};
}

} // namespace

class TestSync : public TeamSuite
{
    Q_OBJECT

private slots:

    void init() { startWithTwoClerks(); }

    void aRecordArrivesWholeAndOnce()
    {
        const RecordId id = m_dana->addInvoice(1);
        m_dana->set(id, "po_number", "PO-7");
        QCOMPARE(m_dana->standing().waiting, 1);
        QCOMPARE(m_dana->sync().sent, 1);
        QCOMPARE(m_dana->standing().waiting, 0);
        QCOMPARE(m_lee->sync().received, 1);

        const Record own = m_dana->record(id);
        const Record copy = m_lee->record(id);
        QVERIFY(copy.sheet == own.sheet && copy.transcript == own.transcript);
        QCOMPARE(copy.recording.sha256, own.recording.sha256);
        QCOMPARE(copy.recording.locale, own.recording.locale);
        QCOMPARE(copy.job.state, JobState::Succeeded);
        QCOMPARE(copy.history.first().author, "dana");
        QCOMPARE(must(searchRecords(m_lee->workspace(), "glassworks")), QList{id});
        for (Member *desk : {m_dana.get(), m_lee.get()}) {
            const SyncReport idle = desk->sync();
            QCOMPARE(idle.sent + idle.received, 0);
        }
    }

    void whatWasDoneBeforeJoiningTravels()
    {
        Desk alone;
        const RecordId id = alone.extract(invoiceText(1));
        must(alone.reviewer(id).accept());
        must(saveSupplier(alone.workspace(), DefaultTenant, {"Harrow Glassworks"}));
        must(joinTeam(alone.workspace(), m_team->server().url("dana")));
        Session session = must(openSession(alone.workspace()));
        VERIFY_OK(sync(session));

        m_lee->sync();
        QCOMPARE(m_lee->record(id).decision.state, ReviewState::Accepted);
        QCOMPARE(m_lee->record(id).history.last().author, "dana");
        QCOMPARE(alone.record(id).history.last().author, "dana");
        QCOMPARE(must(loadSuppliers(m_lee->workspace(), DefaultTenant)).size(), 1);
        QVERIFY(!must(loadLessons(m_lee->workspace(), DefaultTenant)).isEmpty());
        QVERIFY(!joinTeam(alone.workspace(), m_team->server().url("lee")));
    }

    void suppliersAndFormsTravel()
    {
        const Supplier supplier{"Ørsted \"Wind\" A/S", {"orsted", "ersted"}, "DKK", 30, "400", "S"};
        must(saveSupplier(m_dana->workspace(), "north", supplier));
        must(m_dana->workspace().forms().add(
            R"({"id": "memo", "title": "Memo", "version": 1, "class": "general"})"));
        m_dana->sync();
        m_lee->sync();
        QVERIFY(must(loadSuppliers(m_lee->workspace(), "north")) == QList{supplier});
        QCOMPARE(must(loadForms(m_lee->workspace())).last()->id, "memo");

        must(removeSupplier(m_lee->workspace(), "north", supplier.name));
        m_lee->sync();
        m_dana->sync();
        QVERIFY(must(loadSuppliers(m_dana->workspace(), "north")).isEmpty());
        QCOMPARE(m_dana->standing().waiting, 0);
    }

    void aRowThatCommitsLateIsNotMissed()
    {
        const RecordId early = m_dana->addInvoice(1);
        Session slow = m_dana->connect();
        m_dana->sync();
        m_lee->sync();
        m_dana->set(early, "po_number", "PO-1");
        // The edit is written first, and committed after a later record has been seen.
        must(slow.server->run([&] { slow.server->execute("BEGIN"); }));
        must(pushRecordsOf(slow));
        const RecordId later = m_team->owner().addInvoice(2);
        m_team->owner().sync();
        m_lee->sync();
        QCOMPARE(m_lee->ids(), (QList{early, later}));
        QCOMPARE(m_lee->value(early, "po_number"), "");

        must(slow.server->run([&] { slow.server->execute("COMMIT"); }));
        m_lee->sync();
        QCOMPARE(m_lee->value(early, "po_number"), "PO-1");
    }

    void aDeskWhoseClockIsWrongIsStillHeard()
    {
        const RecordId id = m_dana->addInvoice(1);
        m_dana->now += std::chrono::years(5);
        m_dana->set(id, "po_number", "PO-1");
        m_dana->sync();
        m_lee->sync();
        m_lee->now -= std::chrono::years(5);
        m_lee->set(id, "po_number", "PO-2");
        must(reextract(m_lee->workspace(), id));
        m_lee->work(id);
        m_lee->sync();
        m_dana->sync();
        QCOMPARE(m_dana->value(id, "po_number"), "PO-2");
        QCOMPARE(m_dana->record(id).extraction, m_lee->record(id).extraction);
    }

    void audioComesAheadForOpenRecordsAndOtherwiseOnDemand()
    {
        const QByteArray sound = noise(2 * FilePartBytes);
        const RecordId open = addAudio(*m_dana, sound);
        const RecordId closed = addAudio(*m_dana, noise(1000));
        must(m_dana->reviewer(closed).reject());
        m_dana->sync();
        m_lee->sync();
        QVERIFY(readFile(m_lee->workspace().copyPath(open)) == sound);
        QVERIFY(!QFile::exists(m_lee->workspace().copyPath(closed)));
        VERIFY_OK(ensureFile(m_lee->workspace(), closed));
        QCOMPARE(readFile(m_lee->workspace().copyPath(closed)), noise(1000));
    }

    void anUploadGoesOnFromWhereItWasCut()
    {
        const QByteArray sound = noise(6 * FilePartBytes + 40);
        const RecordId id = addAudio(*m_dana, sound);
        Session session = m_dana->connect();
        QCOMPARE(sync(session, SyncScope::Desk, QDeadlineTimer(0)), false);
        QCOMPARE(m_team->count("file_parts"), 4);
        m_lee->sync();
        QCOMPARE(ensureFile(m_lee->workspace(), id).error().kind, ErrorKind::Input);
        QVERIFY(!QFile::exists(m_lee->workspace().copyPath(id)));

        QCOMPARE(m_dana->standing().waiting, 1);
        m_dana->sync();
        m_lee->sync();
        QVERIFY(readFile(m_lee->workspace().copyPath(id)) == sound);
    }

    void aRecordingThatDoesNotFitItsFormStaysUntilConfirmed()
    {
        const RecordId id = m_dana->extract("Tell me about a time that you calmed an angry guest. "
                                            "Well, I listened first, and then I found her a room.");
        const RecordId unread = m_dana->add(invoiceText(1));
        m_dana->sync();
        QCOMPARE(m_team->count("records") + m_team->count("file_parts"), 0);
        QCOMPARE(m_dana->standing().kept, (QHash<RecordId, Kept>{{id, Kept::DoesNotFit}}));

        must(confirmForm(m_dana->workspace(), id));
        m_dana->work(unread);
        m_dana->sync();
        m_lee->sync();
        QCOMPARE(m_lee->ids(), (QList{id, unread}));
        QVERIFY(m_dana->standing().kept.isEmpty());
    }

    void soDoesALongTalkOfQuestionsThatReadsAsAnInvoice()
    {
        const QString talk = "What happened next? We talked it over, and then I rang them back. ";
        const RecordId id = m_dana->extract(invoiceText(1) + u' ' + talk.repeated(15));
        QCOMPARE(m_dana->value(id, "total"), "540.00");
        m_dana->sync();
        QVERIFY(m_dana->standing().kept.contains(id));
    }

    void anErasureBeatsAnEditAndReachesADeskThatWasOffline()
    {
        const RecordId id = m_dana->addInvoice(1);
        m_dana->sync();
        m_lee->sync();
        m_lee->set(id, "po_number", "PO-1");
        must(eraseRecords(m_dana->workspace(), {id}));
        QCOMPARE(receiptOf(*m_dana, id), {"team pending"});

        m_dana->sync();
        QCOMPARE(receiptOf(*m_dana, id), (QStringList{"desk pending", "team done"}));
        QCOMPARE(m_team->count("records") + m_team->count("items") + m_team->count("file_parts"),
                 0);
        m_lee->sync();
        m_dana->sync();
        QCOMPARE(receiptOf(*m_dana, id), (QStringList{"desk done", "team done"}));
        QVERIFY(m_lee->ids().isEmpty() && m_dana->ids().isEmpty());
        QCOMPARE(m_team->count("records"), 0);
        must(scrub(m_lee->workspace()));
        QVERIFY(!readFile(m_lee->workspace().databasePath()).contains("Glassworks"));
    }

    void whatRetentionRemovesGoesEverywhere()
    {
        const RecordId id = m_dana->addInvoice(1);
        must(m_dana->reviewer(id).confirm({"total"}));
        m_dana->sync();
        m_lee->sync();
        QVERIFY(m_team->count("items WHERE body LIKE '%$540%'") >= 3);
        must(m_dana->workspace().database().write(
            [&] { removeTranscript(m_dana->workspace(), id); }));
        m_dana->sync();
        QCOMPARE(m_team->count("items WHERE body LIKE '%$540%'") + m_team->count("file_parts"), 0);
        for (Member *desk : {m_lee.get(), &m_team->owner()}) {
            desk->sync();
            QVERIFY(desk->record(id).transcript->words.isEmpty());
            QVERIFY(desk->record(id).sheet == m_dana->record(id).sheet);
        }
    }

    void desksMakeGoodARestoredDatabase()
    {
        const RecordId erased = m_dana->addInvoice(1);
        const RecordId edited = m_dana->addInvoice(2);
        m_dana->sync();
        const QByteArray backup = m_team->server().dump();
        const RecordId added = m_dana->addInvoice(3);
        m_dana->set(edited, "po_number", "PO-1");
        must(eraseRecords(m_dana->workspace(), {erased}));
        m_dana->sync();

        m_dana->hangUp();
        m_team->server().restore(backup, "olive");
        m_dana->sync();
        m_lee->sync();
        QCOMPARE(m_lee->ids(), (QList{edited, added}));
        QCOMPARE(m_lee->value(edited, "po_number"), "PO-1");
        VERIFY_OK(ensureFile(m_lee->workspace(), added));
    }

    void oneUnreadableRecordKeepsNoOtherBack()
    {
        const RecordId broken = m_dana->addInvoice(1);
        const RecordId sound = m_dana->addInvoice(2);
        m_dana->sync();
        must(m_team->ask("olive", QString("UPDATE earmark.items SET body = '?' WHERE record = '%1'")
                                      .arg(broken.toString())));
        m_lee->addInvoice(3);
        Session session = m_lee->connect();
        QVERIFY(sync(session).error().message.contains(broken.toString(QUuid::WithoutBraces)));
        QCOMPARE(m_lee->ids().first(), sound);
        QCOMPARE(m_team->count("records"), 3);
    }

    void theServiceSyncsByItselfAndOutlastsARestart()
    {
        TeamService danas(m_dana->workspace().folder());
        TeamService lees(m_lee->workspace().folder());
        const RecordId id = m_dana->addInvoice(1);
        danas.poke();
        QTRY_COMPARE_WITH_TIMEOUT(m_lee->ids(), QList{id}, PatienceMs);

        QStringList company;
        connect(&lees, &TeamService::companyChanged, &lees,
                [&company](RecordId, const QStringList &people) { company = people; });
        lees.lookAt(id);
        danas.lookAt(id);
        QTRY_COMPARE_WITH_TIMEOUT(company, QStringList{"dana"}, PatienceMs);

        m_team->server().crash();
        m_dana->set(id, "po_number", "PO-1");
        danas.poke();
        QTRY_VERIFY_WITH_TIMEOUT(!danas.status().isOnline && danas.status().standing.waiting == 1
                                     && company.isEmpty(),
                                 PatienceMs);
        m_team->server().start();
        QTRY_COMPARE_WITH_TIMEOUT(m_lee->value(id, "po_number"), "PO-1", PatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(company, QStringList{"dana"}, PatienceMs);
        danas.lookAt({});
        QTRY_VERIFY_WITH_TIMEOUT(company.isEmpty(), PatienceMs);
    }

private:
    /// Only the records' own statements, none of which ends a transaction.
    static Result<> pushRecordsOf(Session &session)
    {
        session.grants = {Grant()};
        return pushRecords(session);
    }
};

EARMARK_SUITE(TestSync)
#include "tests/core/team/teamsuite.h"
#include "tst_sync.moc"
