#include "core/store/damage.h"

#include "core/store/database.h"

#include <QDir>

namespace earmark {
namespace {

/// Reading more would slow every command.
constexpr qint64 SmallBytes = 2 << 20;

QString markOf(const QString &databasePath)
{
    return databasePath + "-damaged";
}

} // namespace

Error damageTo(const QString &databasePath)
{
    return {ErrorKind::Storage,
            Database::tr("%1 is damaged, and was left as it is. Restore it from a backup.")
                .arg(QDir::toNativeSeparators(databasePath))};
}

void markDamaged(const QString &databasePath)
{
    // Where this cannot be written, nor can the database.
    std::ignore = QFile(markOf(databasePath)).open(QIODevice::WriteOnly);
}

bool isMarkedDamaged(const QString &databasePath)
{
    return QFile::exists(markOf(databasePath));
}

Result<> screenForDamage(Database &database)
{
    const QString &databasePath = database.path();
    if (isMarkedDamaged(databasePath))
        return checkIntegrity(database).transform([&] { QFile::remove(markOf(databasePath)); });
    if (QFileInfo(databasePath).size() > SmallBytes)
        return {};
    return database.ask<QString>("PRAGMA quick_check(1)").and_then([&](const QString &verdict) {
        return verdict == "ok" ? Result<>() : checkIntegrity(database);
    });
}

} // namespace earmark
