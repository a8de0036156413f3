#include "core/providers/catalogue.h"
#include "tests/support/files.h"
#include "tests/support/httpserver.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/traces.h"

#include <QMessageAuthenticationCode>

using namespace earmark;
using namespace earmark::test;

namespace {

const QByteArray SecretBytes = "twenty-four bytes or more of it";

/// A workspace with one extracted invoice, and a webhook named "ledger" that is not yet approved.
struct Ledger : Program
{
    explicit Ledger(const QStringList &options = {})
    {
        environment.insert("SECRET", "whsec_" + SecretBytes.toBase64());
        run({"settings", "retry.base_ms", "10"});
        run(QStringList{"providers", "add", "ledger", "--kind", "webhook", "--key-env", "SECRET",
                        "--url", server.url().toString() + "/hooks/"}
            + options);
        id = add(writeFile(path("note.txt"), "Invoice from Harbor Rope Works, invoice number 3318. "
                                             "Total 108 dollars."));
        work();
    }

    void approve() { run({"providers", "approve", "ledger", "finance"}); }
    void accept() { QCOMPARE(run({"accept", id}).status, 0); }
    int work() { return run({"work", "--until-idle"}).status; }
    QJsonValue delivery() { return show(id)["delivery"].toArray().last(); }

    QStringList events() const
    {
        QStringList types;
        for (const Request &request : server.requests())
            types << request.json()["type"].toString();
        return types;
    }

    QList<Response> mishaps;
    HttpServer server{
        [this](const Request &) { return mishaps.isEmpty() ? Response() : mishaps.takeFirst(); }};
    QString id;
};

} // namespace

class TestWebhooks : public QObject
{
    Q_OBJECT

private slots:
    void signsThePublishedExample()
    {
        const auto adapter =
            makeAdapter({.kind = ProviderKind::Webhook}, "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw");
        const HttpRequest request =
            adapter->authorize(HttpRequest{.body = QByteArray(R"({"test": 2432232314})")}.with(
                                   "webhook-id", "msg_p5jXN8AQM9LWM0D4loKWxJek"),
                               {}, Instant(std::chrono::seconds(1614265330)));
        QCOMPARE(request.headers.value("webhook-signature"),
                 "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }

    void aRetryIsTheSameSignedMessage()
    {
        Ledger ledger;
        ledger.approve();
        ledger.mishaps = {{500}, {.manner = Manner::Dropped}, {429}};
        ledger.accept();
        QCOMPARE(ledger.delivery()["state"], "pending");
        QCOMPARE(ledger.show(ledger.id)["state"], "succeeded");
        QCOMPARE(ledger.work(), 0);

        const QJsonValue delivery = ledger.delivery();
        QCOMPARE(delivery["state"], "succeeded");
        QCOMPARE(ledger.server.requests().size(), 4);
        for (const Request &request : ledger.server.requests()) {
            QCOMPARE(request.route(), "POST /hooks/");
            QCOMPARE(request.body, ledger.server.requests().first().body);
            QCOMPARE(request.headers["webhook-id"], delivery["id"].toString().toUtf8());
            const QByteArray content = request.headers["webhook-id"] + '.'
                                       + request.headers["webhook-timestamp"] + '.' + request.body;
            QCOMPARE(request.headers["webhook-signature"],
                     "v1,"
                         + QMessageAuthenticationCode::hash(content, SecretBytes,
                                                            QCryptographicHash::Sha256)
                               .toBase64());
            QCOMPARE(request.json()["data"]["fields"]["total"]["value"], "108.00");
        }
        QCOMPARE(tracesIn(ledger.path("workspace"), {SecretBytes.toBase64()}), QStringList());

        ledger.accept();
        QCOMPARE(ledger.run({"deliver", "--all"}).status, 0);
        ledger.work();
        QCOMPARE(ledger.server.requests().size(), 4);
    }

    void tellsOfEachRevisionAndOfTheErasure()
    {
        Ledger ledger;
        ledger.approve();
        ledger.accept();
        ledger.work();
        ledger.run({"set", ledger.id, "total", "109"});
        ledger.work();
        // Taken back before it went, so it never does.
        ledger.accept();
        ledger.run({"set", ledger.id, "total", "110"});
        ledger.accept();
        ledger.work();
        ledger.run({"providers", "revoke", "ledger", "finance"});
        QCOMPARE(ledger.run({"erase", ledger.id, "--json"}).json()["state"], "pending");
        QCOMPARE(ledger.work(), 0);

        QCOMPARE(ledger.events(), (QStringList{"record.accepted", "record.withdrawn",
                                               "record.accepted", "record.erased"}));
        const QList<Request> &requests = ledger.server.requests();
        QVERIFY(requests[0].headers["webhook-id"] != requests[2].headers["webhook-id"]);
        QCOMPARE(requests[2].json()["data"]["fields"]["total"]["value"], "110.00");
        QCOMPARE(requests[3].json()["data"],
                 (QJsonObject{{"id", ledger.id}, {"tenant", "default"}}));
        QCOMPARE(ledger.run({"receipts", ledger.id, "--json"}).json()["state"], "done");
    }

    void nothingGoesWithoutAnApprovalAtThatMoment()
    {
        Ledger ledger;
        ledger.run({"providers", "approve", "ledger", "hiring"});
        ledger.accept();
        QCOMPARE(ledger.run({"deliver", ledger.id}).status, 1);
        ledger.approve();
        QCOMPARE(ledger.run({"deliver", ledger.id}).status, 0);
        ledger.run({"providers", "revoke", "ledger", "finance"});
        QCOMPARE(ledger.work(), 1);
        QCOMPARE(ledger.delivery()["failure"]["class"], "policy");
        QCOMPARE(ledger.events(), QStringList());

        ledger.approve();
        QCOMPARE(ledger.run({"retry", ledger.id}).status, 0);
        QCOMPARE(ledger.work(), 0);
        QCOMPARE(ledger.events(), QStringList{"record.accepted"});
    }

    void anotherTenantsWebhookHearsNothing()
    {
        Ledger ledger({"--tenant", "north"});
        ledger.approve();
        ledger.accept();
        QCOMPARE(ledger.work(), 0);
        QCOMPARE(ledger.events(), QStringList());
    }

    void whatWaitedOfflineIsNeverSentOnceErased()
    {
        Ledger ledger;
        ledger.approve();
        ledger.server.close();
        ledger.accept();
        QCOMPARE(ledger.work(), 1);
        QCOMPARE(ledger.delivery()["attempts"], 0);
        QCOMPARE(ledger.run({"erase", ledger.id, "--json"}).json()["state"], "done");
        ledger.server.reopen();
        QCOMPARE(ledger.work(), 0);
        QCOMPARE(ledger.events(), QStringList());
    }

    void aRemovedWebhookIsOutOfAnErasuresReach()
    {
        Ledger ledger;
        ledger.approve();
        ledger.accept();
        ledger.work();
        ledger.run({"providers", "remove", "ledger"});
        QVERIFY(ledger.run({"erase", ledger.id}).out.contains("cannot be told"));
        QCOMPARE(ledger.work(), 0);
    }

    void aRefusalIsNotRetried_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("state");
        QTest::newRow("a bad request fails") << 422 << "failed";
        QTest::newRow("a redirect is not followed") << 307 << "failed";
        QTest::newRow("a refused signature pauses") << 401 << "pending";
        QTest::newRow("a receiver that is gone pauses") << 410 << "pending";
    }

    void aRefusalIsNotRetried()
    {
        QFETCH(int, status);
        Ledger ledger;
        ledger.approve();
        ledger.mishaps = {{status, "{}", {{"Location", "/elsewhere"}}}};
        ledger.accept();
        QCOMPARE(ledger.work(), 1);
        QTEST(ledger.delivery()["state"].toString(), "state");
        QCOMPARE(ledger.server.requests().size(), 1);
    }

    void aWeakSecretSignsNothing()
    {
        Ledger ledger;
        QCOMPARE(ledger.run({"providers", "test", "ledger"}).status, 0);
        ledger.environment.insert("SECRET", "password");
        QVERIFY(ledger.run({"providers", "test", "ledger"}).err.contains("whsec_"));
        QCOMPARE(ledger.events(), QStringList{"webhook.test"});
    }
};

EARMARK_SUITE(TestWebhooks)
#include "tst_webhooks.moc"
