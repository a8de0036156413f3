#include "core/store/replacement.h"

#include "core/store/database.h"

namespace earmark {

Replacement::Replacement(Database &database)
    : m_database(database)
{
}

Replacement::Losses Replacement::losses()
{
    const auto lost = [this](const QString &table, const QString &key) {
        return m_database.value<qint64>(
            QString("SELECT count(*) FROM main.%1 WHERE %2 NOT IN (SELECT %2 FROM other.%1)")
                .arg(table, key));
    };
    return {lost("recordings", "id"), lost("review_entries", "id"), lost("batches", "written_at"),
            lost("forms", "hash") + lost("suppliers", "tenant || '/' || folded_name")
                + lost("providers", "name") + lost("watched_folders", "path"),
            lost("remote_jobs", "key")
                + m_database.value<qint64>(
                    "SELECT count(*) FROM main.deliveries JOIN main.jobs USING (job) "
                    "WHERE event = 'record.erased' AND state <> 'succeeded'")};
}

void Replacement::replaceRows()
{
    const bool isOwn = m_database.value<bool>(
        "SELECT 1 FROM main.backups WHERE (folder, made_at) = "
        "(SELECT folder, made_at FROM other.backups ORDER BY rowid DESC LIMIT 1)");
    if (isOwn) {
        m_database.execute("DELETE FROM other.approvals WHERE (provider, data_class) NOT IN "
                           "(SELECT provider, data_class FROM main.approvals "
                           "JOIN main.providers AS current ON current.name = provider "
                           "JOIN other.providers USING (name, kind, url, storage))");
    }
    // The scheduler must not take them for its own attempts.
    m_database.execute("UPDATE other.jobs SET state = 'pending' WHERE state = 'running'");

    // The rows already hold whatever the triggers did when they were first written.
    const auto triggers = m_database.select(
        [](const Columns &row) {
            return std::pair(row.get<QString>("name"), row.get<QString>("sql"));
        },
        "SELECT name, sql FROM main.sqlite_schema WHERE type = 'trigger'");
    for (const auto &[name, sql] : triggers)
        m_database.execute("DROP TRIGGER main." + name);
    copyTables(isOwn ? QStringList{"backups", "calls", "erased_entries", "erasure_boundaries",
                                   "erasures", "retention_clocks", "scrubs"}
                     : QStringList());
    for (const auto &[name, sql] : triggers)
        m_database.execute(sql);
}

void Replacement::copyTables(const QStringList &kept)
{
    // A virtual table has no pages: the search index comes with the tables behind it.
    QStringList tables = m_database.values<QString>(
        "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND rootpage > 0 "
        "AND name NOT GLOB 'sqlite_*' ORDER BY rowid");
    tables.removeIf([&kept](const QString &table) { return kept.contains(table); });

    m_database.execute("PRAGMA defer_foreign_keys = ON");
    for (const QString &table : tables | std::views::reverse)
        m_database.execute("DELETE FROM main." + table);
    for (const QString &table : std::as_const(tables))
        m_database.execute(QString("INSERT INTO main.%1 SELECT * FROM other.%1").arg(table));
    // The index remembers the old layout of those tables until it is connected anew.
    m_database.execute("PRAGMA writable_schema = RESET");
}

} // namespace earmark
