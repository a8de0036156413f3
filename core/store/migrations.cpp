#include "core/store/migrations.h"

#include "core/store/database.h"

#include <QDir>
#include <QResource>

namespace earmark {
namespace {

void apply(Database &database, const QString &scriptPath)
{
    const QString script = QString::fromUtf8(QResource(scriptPath).uncompressedData());
    for (const QString &statement : script.split(";\n", Qt::SkipEmptyParts))
        database.execute(statement);
}

QFileInfoList scripts()
{
    return QDir(":/migrations").entryInfoList(QDir::Files, QDir::Name);
}

Result<int> versionOf(Database &database)
{
    return database.read([&database]() -> Result<int> {
        const int found = database.value<int>("PRAGMA user_version");
        if (found <= scripts().size())
            return found;
        return fail(
            ErrorKind::Storage,
            Database::tr("This workspace was made by a newer Earmark. Upgrade to open it."));
    });
}

} // namespace

Result<> checkVersion(Database &database)
{
    return versionOf(database).transform([](int) {});
}

Result<> migrate(Database &database)
{
    const QFileInfoList all = scripts();
    return versionOf(database).and_then([&](int found) -> Result<> {
        if (found == all.size())
            return {};
        // Asks again under the lock, since another process may be doing the same.
        return database.write(
            [&] {
                return versionOf(database).transform([&](int current) {
                    for (const QFileInfo &script : all.mid(current))
                        apply(database, script.filePath());
                    database.execute(QString("PRAGMA user_version = %1").arg(all.size()));
                });
            },
            Durability::Synced);
    });
}

} // namespace earmark
