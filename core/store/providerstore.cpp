#include "core/store/providerstore.h"

#include "core/store/database.h"

namespace earmark {
namespace {

Provider readProvider(const Columns &row)
{
    Provider provider;
    row.read("name", provider.name);
    row.read("kind", provider.kind);
    provider.url = QUrl(row.get<QString>("url"));
    row.read("model", provider.model);
    row.read("region", provider.region);
    row.read("storage", provider.storage);
    row.read("key_variable", provider.keyVariable);
    row.read("key_in_keyring", provider.keyInKeyring);
    row.read("allows_plain_http", provider.allowsPlainHttp);
    row.read("concurrency", provider.concurrency);
    row.read("timeout", provider.timeout);
    row.read("dollars_per_hour", provider.dollarsPerHour);
    row.read("tenant", provider.tenant);
    return provider;
}

Approval readApproval(const Columns &row)
{
    return {
        row.get<QString>("provider"),
        row.get<DataClass>("data_class"),
        row.get<QString>("region"),
        {row.get<QString>("retention"), row.get<QString>("deletion"), row.get<QString>("training")},
        row.get<Instant>("approved_at")};
}

RemoteJob readRemoteJob(const Columns &row)
{
    RemoteJob remote;
    row.read("key", remote.key);
    row.read("start", remote.time.start);
    row.read("until", remote.time.end);
    row.read("begun_at", remote.begun);
    row.read("upload", remote.upload);
    row.read("may_exist", remote.mayExist);
    row.read("id", remote.id);
    row.read("has_ended", remote.hasEnded);
    return remote;
}

} // namespace

ProviderStore::ProviderStore(Database &database)
    : m_database(database)
{
}

void ProviderStore::save(const Provider &provider)
{
    m_database.execute(
        "INSERT INTO providers (name, kind, url, model, region, storage, key_variable, "
        "key_in_keyring, allows_plain_http, concurrency, timeout, dollars_per_hour, tenant) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET "
        "kind = excluded.kind, url = excluded.url, model = excluded.model, "
        "region = excluded.region, storage = excluded.storage, "
        "key_variable = excluded.key_variable, key_in_keyring = excluded.key_in_keyring, "
        "allows_plain_http = excluded.allows_plain_http, concurrency = excluded.concurrency, "
        "timeout = excluded.timeout, dollars_per_hour = excluded.dollars_per_hour, "
        "tenant = excluded.tenant",
        provider.name, provider.kind, provider.url.toString(QUrl::FullyEncoded), provider.model,
        provider.region, provider.storage, provider.keyVariable, provider.keyInKeyring,
        provider.allowsPlainHttp, provider.concurrency, provider.timeout, provider.dollarsPerHour,
        provider.tenant);
}

void ProviderStore::remove(const QString &name)
{
    m_database.execute("DELETE FROM providers WHERE name = ?", name);
}

Result<Provider> ProviderStore::find(const QString &name)
{
    if (auto provider =
            m_database.selectOne(readProvider, "SELECT * FROM providers WHERE name = ?", name))
        return *provider;
    return fail(ErrorKind::Input, tr("There is no provider named “%1”.").arg(name));
}

QList<Provider> ProviderStore::all()
{
    return m_database.select(readProvider, "SELECT * FROM providers ORDER BY seq");
}

QStringList ProviderStore::namesFor(Stage stage)
{
    QStringList names;
    for (const Provider &provider : all()) {
        if (stage == Stage::Transcribe ? provider.hearsSpeech() : provider.isLanguageModel())
            names.append(provider.name);
    }
    return names;
}

void ProviderStore::approve(const Approval &approval)
{
    m_database.execute("REPLACE INTO approvals (provider, data_class, region, retention, deletion, "
                       "training, approved_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
                       approval.provider, approval.dataClass, approval.region,
                       approval.terms.retention, approval.terms.deletion, approval.terms.training,
                       approval.approved);
}

bool ProviderStore::revoke(const QString &provider, DataClass dataClass)
{
    return m_database.execute("DELETE FROM approvals WHERE provider = ? AND data_class = ?",
                              provider, dataClass)
           > 0;
}

QList<Approval> ProviderStore::approvals(const QString &provider)
{
    return m_database.select(
        readApproval, "SELECT * FROM approvals WHERE provider = ? ORDER BY data_class", provider);
}

bool ProviderStore::isApproved(const QString &provider, DataClass dataClass)
{
    return m_database.value<bool>("SELECT 1 FROM approvals JOIN providers ON name = provider AND "
                                  "providers.region = approvals.region "
                                  "WHERE provider = ? AND data_class = ?",
                                  provider, dataClass);
}

void ProviderStore::saveRemoteJob(const Job &owner, const RemoteJob &remote)
{
    // The owner is left as it is: if the job was cancelled meanwhile, a deletion has taken over.
    m_database.execute(
        "INSERT INTO remote_jobs (key, provider, owner, start, until, begun_at, upload, may_exist, "
        "id, has_ended) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET "
        "upload = excluded.upload, may_exist = excluded.may_exist, id = excluded.id, "
        "has_ended = excluded.has_ended",
        remote.key, owner.lane, owner.id, remote.time.start, remote.time.end, remote.begun,
        remote.upload, remote.mayExist, remote.id, remote.hasEnded);
}

void ProviderStore::endRemoteJob(const QString &key)
{
    m_database.execute("UPDATE remote_jobs SET has_ended = 1 WHERE key = ?", key);
}

void ProviderStore::forgetRemoteJob(const QString &key)
{
    m_database.execute("DELETE FROM remote_jobs WHERE key = ?", key);
}

QList<RemoteJob> ProviderStore::remoteJobs(const Job &owner)
{
    return m_database.select(readRemoteJob,
                             "SELECT * FROM remote_jobs WHERE owner = ? ORDER BY start", owner.id);
}

int ProviderStore::countRemoteJobs(const QString &provider)
{
    return m_database.value<int>("SELECT count(*) FROM remote_jobs WHERE provider = ?", provider);
}

} // namespace earmark
