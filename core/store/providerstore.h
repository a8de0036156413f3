#pragma once

#include "core/model/provider.h"

#include <QCoreApplication>

namespace earmark {

class Database;

/// The providers, what they are approved for, and the work of ours that they hold.
class ProviderStore
{
    Q_DECLARE_TR_FUNCTIONS(ProviderStore)

public:
    explicit ProviderStore(Database &database);

    /// Adds it, or replaces the one of that name.
    void save(const Provider &provider);
    /// With its approvals and its remote jobs.
    void remove(const QString &name);
    Result<Provider> find(const QString &name);
    /// In the order in which they were added.
    QList<Provider> all();
    /// Those that can do a stage's work: transcribe, or else extract.
    QStringList namesFor(Stage stage);

    void approve(const Approval &approval);
    /// False if there was no such approval.
    bool revoke(const QString &provider, DataClass dataClass);
    QList<Approval> approvals(const QString &provider);
    bool isApproved(const QString &provider, DataClass dataClass);

    /// A remote job belongs to the job that made it, and then to the job that deletes it.
    void saveRemoteJob(const Job &owner, const RemoteJob &remote);
    void endRemoteJob(const QString &key);
    void forgetRemoteJob(const QString &key);
    QList<RemoteJob> remoteJobs(const Job &owner);
    int countRemoteJobs(const QString &provider);

private:
    Database &m_database;
};

} // namespace earmark
