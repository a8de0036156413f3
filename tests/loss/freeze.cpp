// Makes a small workspace of today's format, with a row in every table, by using the real program
// against stand-in vendors and a real PostgreSQL. scripts/freeze runs it.

#include "core/store/jobstore.h"
#include "core/store/readingstore.h"
#include "tests/loss/frozen.h"
#include "tests/loss/ordeal.h"
#include "tests/support/baker.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/postgresserver.h"
#include "tests/support/traces.h"
#include "tests/support/vendors/vendor.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

namespace {

class Office : public Program
{
public:
    Office()
    {
        environment.insert("USER", "clerk");
        environment.insert("LC_ALL", "en_US.UTF-8");
        environment.insert("WEBHOOK_SECRET", "whsec_" + QByteArray(32, 's').toBase64());
        environment.insert(Vendor::KeyVariable, m_vendor->key());
    }

    void setUp();
    void reviewInvoices();
    void scoreAnInterview();
    void eraseAnInvoice();
    void joinATeam();
    void leaveWorkUnfinished();
    void forgetThisMachine();

private:
    QString extract(const QString &file, const QStringList &options = {})
    {
        return must(*this, QStringList{"extract", "--json", file} + options)
            .json()[0]["id"]
            .toString();
    }
    QString note(const QString &name, const QByteArray &text) const
    {
        return writeFile(path(name), text);
    }
    void say(const QStringList &command) { must(*this, command); }

    std::unique_ptr<Vendor> m_vendor = Vendor::create(ProviderKind::AssemblyAi);
    HttpServer m_webhook{[](const Request &) { return Response(); }};
};

void Office::setUp()
{
    say({"settings", "retry.base_ms", "250"});
    say({"suppliers", "set", "Green Valley Lumber", "--aliases", "GVL;Green Valley", "--currency",
         "USD", "--terms", "30", "--account", "5100", "--tax-code", "NONE"});
    say({"forms", "add", note("baker.json", baker::rubric())});
    // Clocks so long that nothing here expires.
    say({"retention", "set", "hiring", "--audio", "36000", "--records", "36500"});

    const Provider cloud = m_vendor->provider();
    say({"providers", "add", cloud.name, "--kind", nameOf(cloud.kind), "--url",
         cloud.url.toString(), "--model", cloud.model, "--key-env", cloud.keyVariable});
    say({"providers", "approve", cloud.name, "finance", "--retention", "One day"});
    say({"providers", "add", "ledger", "--kind", "webhook", "--url", m_webhook.url().toString(),
         "--key-env", "WEBHOOK_SECRET"});
    say({"providers", "approve", "ledger", "finance"});
}

void Office::reviewInvoices()
{
    const QString spoken = extract(sourcePath("resources/samples/delivery-note.opus"));
    say({"set", spoken, "po_number", "0731-é"});
    say({"set", spoken, "lines.1.description", "oak boards, planed"});
    say({"set", spoken, "lines.3.description", "delivery"});
    say({"set", spoken, "lines.3.amount", "0.00"});
    say({"accept", spoken, "--override", "Checked by telephone"});
    say({"export", "--format", "xero"});

    const QString credit = extract(
        note("credit.txt", "Credit note from Tansy Dyeworks, number CN-88, dated 4 June 2026. "
                           "The total is 19 pounds 50."),
        {"--locale", "en-GB"});
    say({"refile", credit, "--tenant", "mill", "--recorded", "2026-06-05"});
    note("inbox/twine.txt", "Invoice from Sedge Twine, invoice number 512. Total 64 dollars.");
    say({"watch", "add", "inbox", "--tenant", "mill"});
    say({"work", "--until-idle"});
    say({"reject", credit, "--reason", "It was sent twice"});
}

void Office::scoreAnInterview()
{
    const QString id = extract(note("round 1.txt", baker::talk()), {"--form", baker::FormId});
    say({"speakers", "set", id, "interviewer", "--words", "0-3"});
    say({"cite", id, "dough", "--words", "13-19"});
    say({"set", id, "candidate", "Applicant 12"});
    say({"set", id, "dough", "3"});
    say({"set", id, "hygiene", "2"});
    say({"accept", id});
}

void Office::eraseAnInvoice()
{
    const QString id = extract(
        note("gone.txt", "Invoice from Vetch Haulage, invoice number 9004. Total 75 dollars."));
    say({"accept", id, "--override", "Checked by telephone"});
    say({"work", "--until-idle"});
    say({"backup", "backup"});
    say({"erase", id});
    say({"work", "--until-idle"});
}

void Office::joinATeam()
{
    PostgresServer server;
    server.createRole("clerk");
    server.createDatabase("clerk");
    say({"team", "join", server.url("clerk")});
    say({"team", "approval", "5000"});
    say({"sync"});
    say({"suppliers", "set", "Sedge Twine", "--tenant", "mill"});
}

/// The provider has taken a job, and then refuses the key.
void Office::leaveWorkUnfinished()
{
    m_vendor->overrides.insert("GET /v2/transcript/job-1", m_vendor->wrongKey());
    const RecordId id(
        add(sourcePath("resources/samples/supplier-voicemail.opus"), {"--engine", "cloud"}));
    run({"work", "--until-idle"});

    // These last only while a job is under way.
    const auto workspace = must(Workspace::open(path("workspace")));
    must(workspace->database().write([&] {
        const qint64 job = workspace->jobs().of(id).first().id;
        workspace->readings().addPiece(job, 1s, {.words = {{"Hello,", {100ms, 600ms}, 0.9}}});
        workspace->readings().addReply(job, "fields", {{"form", "invoice"}});
    }));
}

void Office::forgetThisMachine()
{
    Database database(Workspace::databaseIn(path("workspace")));
    for (const char *sql :
         {"UPDATE backups SET folder = '/nonexistent/backup'",
          "UPDATE watched_folders SET path = '/nonexistent/inbox'",
          "UPDATE watched_files SET folder = '/nonexistent/inbox'",
          "UPDATE providers SET url = 'https://' || name || '.invalid'",
          "UPDATE team SET address = 'postgresql://clerk@team.invalid/earmark'", "VACUUM"})
        must(database.configure(sql));
}

void keep(const QDir &workspace, QDir frozen)
{
    frozen.removeRecursively();
    QStringList files{"earmark.sqlite", "erased.txt"};
    for (const QString &copy : QDir(workspace.filePath("recordings")).entryList(QDir::Files))
        files << "recordings/" + copy;
    for (const QString &file : std::as_const(files))
        writeFile(frozen.filePath("workspace/" + file), readFile(workspace.filePath(file)));
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    Office office;
    office.setUp();
    office.reviewInvoices();
    office.scoreAnInterview();
    office.eraseAnInvoice();
    office.joinATeam();
    office.leaveWorkUnfinished();
    office.forgetThisMachine();

    const QString workspace = office.path("workspace");
    const QDir frozen(sourcePath(FrozenFolder + u'/' + QString::number(formatOf(workspace))));
    keep(workspace, frozen);
    const QJsonObject contents = contentsOf(office);
    writeFile(frozen.filePath("contents.json"), QJsonValue(contents).toJson());

    QStringList faults =
        tracesIn(frozen.path(), {office.path({}).toUtf8(), sourcePath({}).toUtf8() + '/',
                                 QDir::homePath().toUtf8() + '/', "127.0.0.1", "Vetch"});
    for (const auto &[table, rows] : contents["rows"].toObject().asKeyValueRange()) {
        if (rows == 0)
            faults << table.toString() + " is empty";
    }
    for (const QString &fault : std::as_const(faults))
        qWarning().noquote() << fault;
    return faults.isEmpty() ? 0 : 1;
}
