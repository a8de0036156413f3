#include "tests/loss/frozen.h"

#include "tests/loss/ordeal.h"
#include "tests/support/desk.h"

namespace earmark::test {
namespace {

/// What is worked out afresh at each look, in words or from lists that a later version may change.
QJsonValue withoutDerived(const QJsonValue &json)
{
    if (json.isArray()) {
        QJsonArray items;
        std::ranges::transform(json.toArray(), std::back_inserter(items), withoutDerived);
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject object = json.toObject();
    for (const char *key : {"problems", "waiting", "condition", "summary"})
        object.remove(QLatin1StringView(key));
    if (json["status"] == "confirmed")
        object.remove("reasons");
    for (QJsonValueRef value : object)
        value = withoutDerived(value);
    return object;
}

QJsonObject rowsIn(const QString &workspaceFolder)
{
    Database database(Workspace::databaseIn(workspaceFolder));
    return must(database.read([&database] {
        QJsonObject rows;
        for (const QString &table :
             database.values<QString>("SELECT name FROM pragma_table_list WHERE type <> 'shadow' "
                                      "AND name NOT GLOB 'sqlite_*'"))
            rows[table] = database.value<int>("SELECT count(*) FROM " + table);
        return rows;
    }));
}

} // namespace

int formatOf(const QString &workspaceFolder)
{
    return must(Database(Workspace::databaseIn(workspaceFolder)).ask<int>("PRAGMA user_version"));
}

QJsonObject contentsOf(Program &program)
{
    QJsonObject contents;
    for (const QString command :
         {"list", "suppliers list", "suppliers learned", "batches", "providers list", "calls",
          "deliveries --all", "receipts", "retention", "watch", "team status",
          "settings retry.base_ms", "forms show baker"})
        contents[command] = withoutDerived(must(program, command.split(u' ') << "--json").json());
    contents["rows"] = rowsIn(program.path("workspace"));
    return contents;
}

} // namespace earmark::test
