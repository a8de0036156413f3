#include "core/pipeline/requests.h"
#include "core/team/rules.h"
#include "tests/core/team/teamsuite.h"

using namespace earmark;
using namespace earmark::test;

namespace {

using Act = std::function<void(Member &, RecordId)>;

Act setting(const QString &field, const QString &text)
{
    return [=](Member &desk, RecordId id) { desk.set(id, field, text); };
}

void accepting(Member &desk, RecordId id)
{
    must(desk.reviewer(id).accept());
}

void rejecting(Member &desk, RecordId id)
{
    must(desk.reviewer(id).reject());
}

Act both(const Act &first, const Act &second)
{
    return [=](Member &desk, RecordId id) {
        first(desk, id);
        second(desk, id);
    };
}

/// Such as "lee 2".
QStringList othersScores(Member &desk, RecordId id)
{
    QStringList lines;
    for (const Scorecard &scorecard : desk.record(id).otherScorecards)
        lines << scorecard.author + u' ' + textOf(scorecard.sheet.fields["calm"]);
    return lines;
}

} // namespace

class TestTeamwork : public TeamSuite
{
    Q_OBJECT

protected:
    void prepare() override { startWithTwoClerks(); }

private slots:

    void offlineWorkMerges_data()
    {
        QTest::addColumn<Act>("dana");
        QTest::addColumn<Act>("lee");
        QTest::addColumn<QString>("review");
        const Act order = setting("po_number", "PO-1");
        const Act confirming = [](Member &desk, RecordId id) {
            must(desk.reviewer(id).confirm({"total"}));
        };
        QTest::newRow("different fields") << order << setting("due_date", "2026-07-01") << "open";
        QTest::newRow("the same value twice") << both(order, accepting) << order << "accepted";
        QTest::newRow("two acceptances") << Act(accepting) << Act(accepting) << "accepted";
        QTest::newRow("a confirmation leaves an acceptance")
            << Act(accepting) << confirming << "accepted";
        QTest::newRow("an unseen change reopens it") << Act(accepting) << order << "open";
        QTest::newRow("a dispute reopens it")
            << both(order, accepting) << setting("po_number", "PO-2") << "open";
        QTest::newRow("so does a dispute that it would win")
            << setting("po_number", "PO-2") << both(order, accepting) << "open";
        QTest::newRow("accepted and rejected") << Act(accepting) << Act(rejecting) << "open";
    }

    void offlineWorkMerges()
    {
        QFETCH(Act, dana);
        QFETCH(Act, lee);
        const RecordId id = shareInvoice();
        dana(*m_dana, id);
        lee(*m_lee, id);
        syncBoth();
        const Record record = m_dana->record(id);
        QVERIFY(record.sheet == m_lee->record(id).sheet);
        QVERIFY(record.decision == m_lee->record(id).decision);
        QTEST(nameOf(record.decision.state), "review");

        accepting(*m_lee, id);
        syncBoth();
        QCOMPARE(m_dana->record(id).decision.state, ReviewState::Accepted);
    }

    void aDisputedFieldKeepsBothValuesUntilSomeoneChooses()
    {
        const RecordId id = shareInvoice();
        m_dana->set(id, "po_number", "PO-1");
        accepting(*m_dana, id);
        m_lee->set(id, "po_number", "PO-2");
        syncBoth();
        const Field disputed = m_dana->record(id).sheet.fields["po_number"];
        QCOMPARE(disputed.status, FieldStatus::Doubtful);
        QCOMPARE((QSet{textOf(disputed), toText(disputed.alternatives.first())}),
                 (QSet<QString>{"PO-1", "PO-2"}));
        QVERIFY(disputed.reasons.join(' ').contains("dana set PO-1"));
        QVERIFY(disputed.reasons.join(' ').contains("lee set PO-2"));

        // Choosing what was accepted settles the field, and accepts nothing.
        m_lee->set(id, "po_number", "PO-1");
        syncBoth();
        QCOMPARE(m_dana->record(id).sheet.fields["po_number"].status, FieldStatus::Confirmed);
        QCOMPARE(m_dana->record(id).decision.state, ReviewState::Open);
    }

    void aLargeAmountNeedsASecondApprover()
    {
        Session owner = m_team->owner().connect();
        must(setApprovalLimit(owner, "large", Decimal(53999, 2)));
        must(setApprovalLimit(owner, "small", Decimal(540)));
        const RecordId small = shareInvoice("small");
        accepting(*m_dana, small);
        QCOMPARE(m_dana->record(small).decision.state, ReviewState::Accepted);

        const RecordId id = shareInvoice("large");
        accepting(*m_dana, id);
        QCOMPARE(m_dana->record(id).decision.state, ReviewState::Open);
        QVERIFY(!m_dana->reviewer(id).accept("An override is no second person."));
        syncBoth();
        // A change voids the approval, so this is the first again.
        m_lee->set(id, "po_number", "PO-1");
        accepting(*m_lee, id);
        syncBoth();
        QCOMPARE(m_dana->record(id).decision.approver, "lee");
        accepting(*m_dana, id);
        syncBoth();
        QCOMPARE(m_lee->record(id).decision.state, ReviewState::Accepted);
    }

    void aScorecardIsHiddenUntilOnesOwnIsIn()
    {
        must(m_dana->workspace().forms().add(R"({"id": "host", "criteria": [{"id": "calm",
            "name": "Calm", "description": "Stays calm.", "levels": [
            {"score": 2, "anchor": "Flusters."}, {"score": 4, "anchor": "Soothes."}]}]})"));
        const RecordId id = m_dana->add("How do you calm a guest? I listen.", {.formId = "host"});
        must(cancel(m_dana->workspace(), id));
        const auto lead = m_team->admit({.person = "sam", .duty = Duty::Lead});
        const auto sealedSeenBy = [this](const QString &role) {
            return must(m_team->ask(role, "SELECT DISTINCT author FROM earmark.items "
                                          "WHERE is_sealed ORDER BY 1"));
        };
        m_dana->set(id, "calm", "4");
        m_dana->set(id, "notes", "Warm.");
        m_dana->set(id, "candidate", "Ines Varga");
        syncBoth();
        QCOMPARE(m_lee->value(id, "candidate") + m_lee->value(id, "notes"), "Ines Varga");
        QVERIFY(sealedSeenBy("sam").isEmpty());
        must(m_dana->reviewer(id).accept("From memory."));
        m_lee->set(id, "calm", "2");
        syncBoth();
        m_team->owner().sync();
        QCOMPARE(sealedSeenBy("lee"), {"lee"});
        QCOMPARE(sealedSeenBy("dana"), {"dana"});
        QVERIFY(othersScores(*m_lee, id).isEmpty() && othersScores(m_team->owner(), id).isEmpty());
        QCOMPARE(m_lee->record(id).decision.state, ReviewState::Open);
        lead->sync();
        QCOMPARE(othersScores(*lead, id), {"dana 4"});

        must(m_lee->reviewer(id).accept("From memory."));
        m_lee->sync();
        QCOMPARE(othersScores(*m_lee, id), {"dana 4"});
        m_dana->sync();
        QCOMPARE(othersScores(*m_dana, id), {"lee 2"});
        QCOMPARE(m_dana->value(id, "calm") + m_lee->value(id, "calm"), "42");
        QCOMPARE(m_dana->record(id).decision.state, ReviewState::Accepted);
    }

private:
    RecordId shareInvoice(const QString &tenant = DefaultTenant)
    {
        const RecordId id = m_dana->addInvoice(++m_invoices, {.tenant = tenant});
        syncBoth();
        return id;
    }

    void syncBoth()
    {
        for (Member *desk : {m_dana.get(), m_lee.get(), m_dana.get()})
            desk->sync();
    }

    int m_invoices = 100;
};

EARMARK_SUITE(TestTeamwork)
#include "tests/core/team/teamsuite.h"
#include "tst_teamwork.moc"
