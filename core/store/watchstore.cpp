#include "core/store/watchstore.h"

#include "core/store/database.h"

namespace earmark {

WatchStore::WatchStore(Database &database)
    : m_database(database)
{
}

QList<WatchedFolder> WatchStore::all()
{
    const auto read = [](const Columns &row) {
        WatchedFolder folder;
        row.read("path", folder.path);
        row.read("form", folder.formId);
        row.read("tenant", folder.tenant);
        row.read("engine", folder.engine);
        row.read("extractor", folder.extractor);
        row.read("locale", folder.locale);
        row.read("trouble", folder.trouble);
        return folder;
    };
    return m_database.select(read, "SELECT * FROM watched_folders ORDER BY path");
}

void WatchStore::save(const WatchedFolder &folder)
{
    m_database.execute(
        "INSERT INTO watched_folders (path, form, tenant, engine, extractor, locale) "
        "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
        "(form, tenant, engine, extractor, locale) = (excluded.form, "
        "excluded.tenant, excluded.engine, excluded.extractor, excluded.locale)",
        folder.path, folder.formId, folder.tenant, folder.engine, folder.extractor, folder.locale);
}

bool WatchStore::remove(const QString &folder)
{
    return m_database.execute("DELETE FROM watched_folders WHERE path = ?", folder) > 0;
}

void WatchStore::setTrouble(const QString &folder, const QString &trouble)
{
    m_database.execute("UPDATE watched_folders SET trouble = ? WHERE path = ?", trouble, folder);
}

QStringList WatchStore::tenants()
{
    return m_database.values<QString>(
        "SELECT tenant FROM recordings UNION SELECT tenant FROM watched_folders");
}

QSet<QByteArray> WatchStore::stamps(const QString &folder)
{
    const auto all =
        m_database.values<QByteArray>("SELECT stamp FROM watched_files WHERE folder = ?", folder);
    return {all.begin(), all.end()};
}

bool WatchStore::remember(const QString &folder, const QByteArray &stamp, RecordId record)
{
    return m_database.execute("INSERT OR IGNORE INTO watched_files (folder, stamp, record) "
                              "SELECT path, ?, ? FROM watched_folders WHERE path = ?",
                              stamp, record, folder)
           > 0;
}

bool WatchStore::hasYielded(const QString &folder, const QByteArray &sha256)
{
    return m_database.value<bool>(
        "SELECT 1 FROM recordings CROSS JOIN watched_files ON record = id "
        "WHERE sha256 = ? AND folder = ? LIMIT 1",
        sha256, folder);
}

} // namespace earmark
