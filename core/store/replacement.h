#pragma once

#include <QStringList>

namespace earmark {

class Database;

/// Puts another database's rows in place of this one's in a single transaction, which every open
/// connection sees as any other. Both have the same schema. Use it inside Database::withAttached().
class Replacement
{
public:
    /// What this database has, and would no longer have.
    struct Losses
    {
        qint64 records = 0;
        qint64 reviewEntries = 0;
        qint64 batches = 0;
        qint64 setUp = 0;   ///< Versions of forms, suppliers, providers and watched folders.
        qint64 errands = 0; ///< Deletions at providers, and news of erasures, that are still owed.

        bool operator==(const Losses &) const = default;
    };

    explicit Replacement(Database &database);

    Losses losses();
    /// If the backup was made of this database, what it says of the world outside stays as it is:
    /// erasures, calls, retention clocks, and approvals that were withdrawn.
    void replaceRows();

private:
    void copyTables(const QStringList &kept);

    Database &m_database;
};

} // namespace earmark
