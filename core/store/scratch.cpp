#include "core/store/scratch.h"

#include "core/store/workspace.h"

namespace earmark {
namespace {

/// Each row gets a new sequence number, in the old order.
void copyTable(Database &database, const QString &table)
{
    const QString columns =
        database.values<QString>("SELECT name FROM pragma_table_info(?) WHERE name <> 'seq'", table)
            .join(", ");
    database.execute(
        QString("INSERT OR IGNORE INTO main.%1 (%2) SELECT %2 FROM other.%1 ORDER BY rowid")
            .arg(table, columns));
}

Result<> copyTables(const Workspace &from, Workspace &to, const QStringList &tables)
{
    Database &database = to.database();
    return database.withAttached(from.databasePath(), [&] {
        std::ranges::for_each(tables, std::bind_front(copyTable, std::ref(database)));
        return Result<>();
    });
}

} // namespace

Result<> copySetUp(const Workspace &from, Workspace &to)
{
    return copyTables(from, to, {"forms", "settings", "providers", "approvals", "holds"});
}

Result<> copyCalls(const Workspace &from, Workspace &to)
{
    return copyTables(from, to, {"calls"});
}

} // namespace earmark
