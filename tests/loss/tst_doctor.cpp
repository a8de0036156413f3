#include "core/speech/catalogue.h"
#include "tests/loss/ordeal.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/vendors/vendor.h"

using namespace earmark;
using namespace earmark::test;

namespace {

/// A workspace with no models.
struct Patient : Ordeal
{
    Patient() { environment.insert("EARMARK_MODELS", path("models")); }

    /// The findings of one check, such as "ok: It is ready.". Any failure must fail the command.
    QString examine(const QString &check)
    {
        const Output output = run({"doctor", "--json"});
        QStringList findings;
        bool hasFailed = false;
        for (const QJsonValue finding : output.json().toArray()) {
            hasFailed |= finding["result"] == "failed";
            if (finding["check"] == check)
                findings << finding["result"].toString() + ": " + finding["message"].toString();
        }
        return output.status == int(hasFailed) ? findings.join(u'\n') : "the wrong status";
    }
};

} // namespace

#define VERIFY_FINDS(text, pattern)                                                                \
    do {                                                                                           \
        const QString &found = (text);                                                             \
        QVERIFY2(found.contains(QRegularExpression(pattern)), qPrintable(found));                  \
    } while (false)

class TestDoctor : public QObject
{
    Q_OBJECT

private slots:
    void hashesEveryModel()
    {
        Patient patient;
        VERIFY_FINDS(patient.examine("models"), "^warning: Files not yet downloaded");
        const QList<ModelFile> files = filesOf(modelCatalogue());
        for (const ModelFile &file : files)
            writeFile(patient.path("models/" + file.name), "Not a model");
        const QString findings = patient.examine("models");
        for (const ModelFile &file : files)
            VERIFY_FINDS(findings, "failed: .*" + file.name + " is damaged");
    }

    void findsARecordThatCannotBeRead()
    {
        Patient patient;
        must(patient, {"accept", patient.addInvoice(1)});
        VERIFY_FINDS(patient.examine("database"), "^ok");
        const QString path = Workspace::databaseIn(patient.path("disk/workspace"));
        writeFile(path, readFile(path).replace(R"(["Dyeworks,")", R"(}"Dyeworks,")"));
        VERIFY_FINDS(patient.examine("database"), "^failed: .* is damaged");
    }

    void triesEachKeyAtItsProvider()
    {
        Patient patient;
        const auto vendor = Vendor::create(ProviderKind::OpenAi);
        must(patient, {"providers", "add", "cloud", "--kind", "openai", "--url",
                       vendor->provider().url.toString(), "--model", vendor->provider().model,
                       "--key-env", "CLOUD_KEY"});
        VERIFY_FINDS(patient.examine("key"), "^failed: cloud: .*set CLOUD_KEY");
        QVERIFY(vendor->server.requests().isEmpty());

        patient.environment.insert("CLOUD_KEY", "a-stale-key");
        VERIFY_FINDS(patient.examine("key"), "^ok: cloud: Its key is in CLOUD_KEY.$");
        VERIFY_FINDS(patient.examine("provider"), "^failed: cloud: (?!.*a-stale-key).*key");

        patient.environment.insert("CLOUD_KEY", vendor->key());
        VERIFY_FINDS(patient.examine("provider"), "^ok: cloud: It is ready.$");
        QVERIFY(vendor->orders().isEmpty());

        vendor->server.close();
        VERIFY_FINDS(patient.examine("provider"), "^failed: cloud");
    }

    void saysWhenTheKeyringIsOutOfReach()
    {
        Patient patient;
        const HttpServer webhook([](const Request &) { return Response(); });
        patient.environment.insert("SECRET", "whsec_" + QByteArray(32, 's').toBase64());
        must(patient, {"providers", "add", "ledger", "--kind", "webhook", "--url",
                       webhook.url().toString(), "--key-env", "SECRET"});
        VERIFY_FINDS(patient.examine("key"), "^ok");
        QVERIFY(webhook.requests().isEmpty());

        // The tests have no session bus.
        VERIFY_OK(Database(Workspace::databaseIn(patient.path("disk/workspace")))
                      .configure("UPDATE providers SET key_in_keyring = 1, key_variable = ''"));
        VERIFY_FINDS(patient.examine("key"), "^failed: ledger: .*keyring");
    }
};

EARMARK_SUITE(TestDoctor)
#include "tst_doctor.moc"
