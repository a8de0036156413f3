#include "tests/remote/office.h"

using namespace earmark;
using namespace earmark::test;

/// The real program, with a stand-in language model as its extractor.
class TestExtracting : public QObject
{
    Q_OBJECT

    static constexpr auto Note = "The fare came to 31 dollars. We took the coast road.";

    static QString addNote(Office &office, const QByteArray &text = Note)
    {
        const QString form =
            writeFile(office.path("fare.json"), R"({"id": "fare", "class": "finance",
            "fields": [{"key": "fare", "type": "money"}, {"key": "route", "type": "text"}]})");
        office.run({"forms", "add", form});
        return office.add(writeFile(office.path("secret-name.txt"), text),
                          {"--form", "fare", "--extractor", "cloud"});
    }

    static QString answer(const QString &version = "1")
    {
        return QString(R"({"form": "fare", "version": "%1", "fields": {
            "fare": {"quotes": ["came to 31 dollars"], "value": "31.00"},
            "route": {"quotes": ["took the coast road"], "value": "coast road"}}})")
            .arg(version);
    }

    /// One body that each of the three vendors' adapters can read.
    static Response saying(const QString &text)
    {
        const QJsonArray parts{QJsonObject{{"type", "text"}, {"text", text}}};
        const QJsonObject body{
            {"choices", QJsonArray{QJsonObject{{"finish_reason", "stop"},
                                               {"message", QJsonObject{{"content", text}}}}}},
            {"stop_reason", "end_turn"},
            {"content", parts},
            {"candidates", QJsonArray{QJsonObject{{"finishReason", "STOP"},
                                                  {"content", QJsonObject{{"parts", parts}}}}}},
            {"usage", QJsonObject{{"prompt_tokens", 310}, {"input_tokens", 310}}},
            {"usageMetadata", QJsonObject{{"promptTokenCount", 310}}}};
        return {200, QJsonValue(body).toJson()};
    }

    static QString textSent(const Request &request)
    {
        return request.json()["messages"][1]["content"].toString();
    }

private slots:
    void aModelReadsTheFields_data()
    {
        QTest::addColumn<ProviderKind>("kind");
        for (const auto kind :
             {ProviderKind::OpenAiChat, ProviderKind::Anthropic, ProviderKind::Gemini})
            QTest::newRow(qPrintable(nameOf(kind))) << kind;
    }

    void aModelReadsTheFields()
    {
        QFETCH(const ProviderKind, kind);
        Office office(kind);
        office.vendor->mishaps = {saying(answer())};
        const QString id = addNote(office);
        const Output work = office.work();

        const QJsonValue record = office.show(id);
        QCOMPARE(record["state"], "succeeded");
        QCOMPARE(record["extractor"], "cloud");
        QCOMPARE(record["extractor_model"], "model-1");
        QCOMPARE(record["fields"]["fare"]["status"], "checked");
        QCOMPARE(record["fields"]["route"]["value"], "coast road");
        QCOMPARE(record["fields"]["route"]["status"], "doubtful");
        QCOMPARE(record["fields"]["route"]["evidence"][0]["quote"], "took the coast road.");

        const QJsonValue call = office.run({"calls", id, "--json"}).json().toArray().last();
        QCOMPARE(call["stage"], "extract");
        QCOMPARE(call["input_tokens"], 310);
        QVERIFY(!office.vendor->orders().first().body.contains("secret-name"));
        QVERIFY(!work.err.contains("coast"));
    }

    void nothingIsSentWithoutApproval()
    {
        Office office(ProviderKind::OpenAiChat);
        office.run({"providers", "revoke", "cloud", "finance"});
        const QString id = addNote(office);
        office.work();
        QCOMPARE(office.stateOf(id), "failed policy");
        QVERIFY(office.vendor->server.requests().isEmpty());
        QCOMPARE(office.show(id)["fields"]["fare"]["value"], "31.00");

        const QJsonValue record =
            office.run({"reextract", id, "--extractor", "local", "--json"}).json();
        QCOMPARE(record["state"], "succeeded");
        QCOMPARE(record["extractor"], "local");
    }

    void aSpeechProviderIsNoExtractor()
    {
        Office office;
        const Output added = office.run({"add", office.record(), "--extractor", "cloud"});
        QCOMPARE(added.status, 1);
        QVERIFY(added.err.contains("not a language model"));
    }

    void anInvalidReplyIsTriedAgainUnderOneKey()
    {
        Office office(ProviderKind::OpenAiChat);
        office.vendor->mishaps = {saying(answer("7")), {429}, saying(answer())};
        const QString id = addNote(office);
        office.work();
        QCOMPARE(office.stateOf(id), "succeeded");
        QCOMPARE(office.show(id)["job"]["attempts"], 3);
        QCOMPARE(office.run({"calls", id, "--json"}).json()[1]["failure"], "server");
        const QList<Request> orders = office.vendor->orders();
        QCOMPARE(orders.first().headers["idempotency-key"],
                 orders.last().headers["idempotency-key"]);
    }

    void aLongTranscriptGoesInPartsThatArePaidForOnce()
    {
        Office office(ProviderKind::OpenAiChat);
        const Response tooLong{400, R"({"error": {"code": "context_length_exceeded"}})"};
        office.vendor->mishaps = {
            saying(answer()), tooLong, saying(answer()), {500}, saying(answer())};
        const QString id = addNote(office, QByteArray("And on we went. ").repeated(1500) + Note);
        office.work();
        QCOMPARE(office.stateOf(id), "succeeded");
        QCOMPARE(office.show(id)["fields"]["route"]["value"], "coast road");

        const QList<Request> orders = office.vendor->orders();
        QCOMPARE(orders.size(), 5);
        QVERIFY(textSent(orders[2]).size() < textSent(orders[1]).size() * 2 / 3);
        QCOMPARE(textSent(orders[4]), textSent(orders[3]));
        QVERIFY(textSent(orders[4]).endsWith(Note));
    }

    void anUnavailableModelGivesWayToTheNext()
    {
        const auto spare = Vendor::create(ProviderKind::Anthropic);
        Office office(ProviderKind::OpenAiChat);
        Provider second = spare->provider();
        second.name = "spare";
        office.connectTo(second);
        office.vendor->mishaps = {{404, R"({"error": {"code": "model_not_found"}})"}};
        spare->mishaps = {saying(answer())};
        const QString id = addNote(office);
        office.work();
        QCOMPARE(office.show(id)["extractor"], "spare");
    }

    void afterARollbackTheDeviceReads()
    {
        Office office(ProviderKind::OpenAiChat);
        const QString id = addNote(office);
        office.run({"providers", "rollback", "cloud"});
        office.work();
        QCOMPARE(office.stateOf(id), "succeeded");
        QCOMPARE(office.show(id)["extractor"], "local");
        QVERIFY(office.vendor->server.requests().isEmpty());
    }
};

EARMARK_SUITE(TestExtracting)
#include "tst_extracting.moc"
