#include "core/providers/catalogue.h"
#include "tests/core/providers/caller.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/vendors/vendor.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

/// Runs every test against every adapter, and both APIs of those that have two.
class TestConformance : public QObject
{
    Q_OBJECT

    std::unique_ptr<Vendor> m_vendor;
    std::unique_ptr<Caller> m_caller;

    Error failureAfter(const Response &mishap)
    {
        m_vendor->mishaps = {mishap};
        return m_caller->attempt().error_or(Error{ErrorKind::Engine, "It succeeded"});
    }

    bool usedJob() const { return m_caller->purposes.contains(CallPurpose::Upload); }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<ProviderKind>("kind");
        QTest::addColumn<Priority>("priority");
        for (const char *name : EnumNames<ProviderKind>) {
            if (const auto kind = *fromName<ProviderKind>(QString(name));
                kind != ProviderKind::Webhook)
                QTest::newRow(name) << kind << Priority::Prompt;
        }
        QTest::newRow("google in bulk") << ProviderKind::Google << Priority::Bulk;
        QTest::newRow("azure in bulk") << ProviderKind::Azure << Priority::Bulk;
    }

    void init()
    {
        QFETCH_GLOBAL(ProviderKind, kind);
        QFETCH_GLOBAL(Priority, priority);
        m_vendor = Vendor::create(kind);
        VERIFY_OK(completed(m_vendor->provider()));
        m_caller = std::make_unique<Caller>(m_vendor->provider(), priority);
    }

    void cleanup() { QCOMPARE(m_vendor->complaints, QStringList()); }

    void succeedsAndLeavesNothing()
    {
        const Result<Speech> heard = m_caller->attempt();
        VERIFY_OK(heard);
        QCOMPARE(m_vendor->orders().size(), 1);
        QCOMPARE(m_caller->outcomes.size(), m_vendor->server.requests().size());
        if (!m_vendor->provider().hearsSpeech()) {
            QCOMPARE(heard->words.at(0).text, "40.50");
            QCOMPARE(m_caller->outcomes.last().requestId, "request-1");
            QCOMPARE(m_caller->outcomes.last().usage.inputTokens, 310);
            QCOMPARE(m_caller->outcomes.last().usage.outputTokens, 9);
            return;
        }
        QCOMPARE(Transcript{.words = heard->words}.text(), "Total $40.50.");
        QVERIFY(heard->words.at(0).time == (TimeSpan{100ms, 500ms}));
        QVERIFY(heard->words.at(1).time == (TimeSpan{500ms, 900ms}));
        QVERIFY(m_vendor->audio == QByteArrayList{readFile(m_caller->clip.path)});
        QVERIFY(!m_vendor->orders().at(0).body.contains("degaard"));

        QCOMPARE(m_vendor->artefacts.isEmpty(), !usedJob());
        if (usedJob())
            QVERIFY(m_caller->erase() == true);
        QCOMPARE(m_vendor->artefacts, QSet<QString>());
    }

    void throttlingCarriesItsDelayAndPasses()
    {
        Response throttled = m_vendor->throttled();
        throttled.headers["Retry-After"] = "17";
        const Error error = failureAfter(throttled);
        QCOMPARE(error.kind, ErrorKind::RateLimit);
        QCOMPARE(error.retryAfter, 17s);
        VERIFY_OK(m_caller->attempt());
        QVERIFY(m_vendor->audio.size() <= 1);
    }

    void spentCreditIsNoRateLimit()
    {
        if (!m_vendor->outOfCredit())
            QSKIP("This vendor documents no such reply");
        const Error error = failureAfter(*m_vendor->outOfCredit());
        QCOMPARE(error.kind, ErrorKind::Quota);
        QVERIFY(!error.retryAfter);
    }

    void aWrongKeyIsFoundBeforeAnyContentIsSent()
    {
        qputenv(Vendor::KeyVariable.data(), m_vendor->key()
                                                .replace("key-", "old-")
                                                .replace("TESTID", "OLDID")
                                                .replace("robot", "old"));
        const Result<Speech> heard = m_caller->attempt();
        QVERIFY(!heard && heard.error().stopsLane);
        QCOMPARE(m_vendor->server.requests().size(), 1);
        QVERIFY(m_vendor->orders().isEmpty());
    }

    void failuresAreClassified_data()
    {
        QTest::addColumn<Response>("mishap");
        QTest::addColumn<ErrorKind>("expected");
        const QByteArray echo =
            R"({"error":{"message":"Total key-0123456789","code":"key-0123456789"}})";
        QTest::newRow("a bad request") << Response{400, echo} << ErrorKind::Client;
        QTest::newRow("a gateway's page")
            << Response{502, "<html>Total</html>"} << ErrorKind::Server;
        QTest::newRow("a redirect")
            << Response{307, {}, {{"Location", "/elsewhere"}}} << ErrorKind::Client;
        QTest::newRow("garbage") << Response{200, "\xff\xfeTotal"} << ErrorKind::Server;
        QTest::newRow("other JSON") << Response{200, R"({"Total":[]})"} << ErrorKind::Server;
        QTest::newRow("a cut reply")
            << Response{200, R"({"text":"Total"})", {}, Manner::Cut} << ErrorKind::Transport;
        QTest::newRow("no reply") << Response{.manner = Manner::Dropped} << ErrorKind::Transport;
    }

    void failuresAreClassified()
    {
        QFETCH(Response, mishap);
        QFETCH(ErrorKind, expected);
        const Error error = failureAfter(mishap);
        QCOMPARE(nameOf(error.kind), nameOf(expected));
        QVERIFY(!error.stopsLane);
        QVERIFY2(!error.message.contains("Total") && !error.message.contains("0123456789"),
                 qPrintable(error.message));
        QCOMPARE(m_vendor->orders().size(), 1);
        QCOMPARE(m_caller->outcomes.last().failure, expected);
    }

    void aHangTimesOut()
    {
        Provider provider = m_vendor->provider();
        provider.timeout = 300ms;
        Caller caller(provider);
        caller.clip.length = {};
        m_vendor->mishaps = {{.manner = Manner::Silent}};
        // On a loaded machine an earlier call may time out too.
        Result<Speech> heard;
        for (int i = 0; i < 100 && !m_vendor->mishaps.isEmpty(); ++i)
            heard = caller.attempt();
        QVERIFY(m_vendor->mishaps.isEmpty());
        QCOMPARE(heard.error_or(Error()).kind, ErrorKind::Transport);
    }

    void nobodyThereIsOffline()
    {
        m_vendor->server.close();
        QCOMPARE(m_caller->attempt().error_or(Error()).kind, ErrorKind::Offline);
        m_vendor->server.reopen();
        VERIFY_OK(m_caller->attempt());
    }

    void aLostReplyOrdersNoSecondJob()
    {
        m_vendor->losesNextReply = true;
        QCOMPARE(m_caller->attempt().error_or(Error()).kind, ErrorKind::Transport);
        VERIFY_OK(m_caller->attempt());
        const QList<Request> orders = m_vendor->orders();
        QCOMPARE(orders.size(), usedJob() ? 1 : 2);
        QCOMPARE(orders.first().headers.value("idempotency-key"),
                 orders.last().headers.value("idempotency-key"));
    }

    void anAbandonedJobIsDeletedOnceItEnds()
    {
        m_vendor->losesNextReply = true;
        m_vendor->pollsUntilDone = 2;
        m_vendor->failsJobs = true;
        QVERIFY(!m_caller->attempt());
        if (!usedJob())
            QSKIP("This API keeps nothing");
        QVERIFY(m_caller->erase() == false);
        QCOMPARE(m_caller->attempt().error_or(Error()).kind, ErrorKind::Client);
        QVERIFY(m_caller->erase() == true);
        QCOMPARE(m_vendor->artefacts, QSet<QString>());
        QVERIFY(m_caller->erase() == true);
    }
};

EARMARK_SUITE(TestConformance)
#include "tst_conformance.moc"
