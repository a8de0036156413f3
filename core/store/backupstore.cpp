#include "core/store/backupstore.h"

#include "core/store/database.h"

namespace earmark {

BackupStore::BackupStore(Database &database)
    : m_database(database)
{
}

void BackupStore::add(const Backup &backup)
{
    m_database.execute("INSERT INTO backups (folder, made_at) VALUES (?, ?)", backup.folder,
                       backup.made);
}

QList<Backup> BackupStore::all()
{
    return m_database.select(
        [](const Columns &row) {
            return Backup{row.get<QString>("folder"), row.get<Instant>("made_at")};
        },
        "SELECT folder, max(made_at) AS made_at FROM backups GROUP BY 1 ORDER BY 2");
}

} // namespace earmark
