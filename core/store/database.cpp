#include "core/store/database.h"

#include "core/disk/writing.h"
#include "core/store/damage.h"

#include <QDir>
#include <QSqlError>

namespace earmark {
namespace {

// SQLite's primary result codes. Qt's driver reports them as text.
enum SqliteCode {
    Busy = 5,
    ReadOnly = 8,
    Io = 10,
    Corrupt = 11,
    Full = 13,
    CantOpen = 14,
    NotADb = 26
};

int codeOf(const QSqlError &error)
{
    return error.nativeErrorCode().toInt() & 0xff;
}

Error explain(const QSqlError &error, const QString &path)
{
    const auto naming = [&path](const QString &message) {
        return Error{ErrorKind::Storage, message.arg(QDir::toNativeSeparators(path))};
    };
    switch (codeOf(error)) {
    case Busy:
        return naming(Database::tr("Another program has kept %1 locked. Close it and try again."));
    case Corrupt:
    case NotADb:
        return damageTo(path);
    case Full:
        return naming(
            Database::tr("The disk that holds %1 is full. Free some space and try again."));
    case ReadOnly:
    case CantOpen:
        return cannotWrite(path).error();
    case Io:
        return cannotWrite(path, error.databaseText()).error();
    default:
        return {ErrorKind::Storage, Database::tr("%1 could not be read or written (%2).")
                                        .arg(QDir::toNativeSeparators(path), error.databaseText())};
    }
}

void forget(QSqlDatabase &connection)
{
    const QString name = std::exchange(connection, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

/// The last connection to close copies the log into the database, unless it can only read.
void closeWithoutWriting(QSqlDatabase &connection)
{
    QSqlDatabase last =
        QSqlDatabase::cloneDatabase(connection, connection.connectionName() + "-last");
    last.setConnectOptions("QSQLITE_OPEN_READONLY");
    if (last.open())
        QSqlQuery(last).exec("PRAGMA user_version");
    connection.close();
    forget(last);
}

} // namespace

Database::Database(const QString &path, Millis patience)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(patience.count()));
    m_connection.open();
}

Database::~Database()
{
    m_statements.clear();
    if (isMarkedDamaged(m_connection.databaseName()))
        closeWithoutWriting(m_connection);
    forget(m_connection);
}

Result<> Database::withAttached(const QString &path, const std::function<Result<>()> &work)
{
    return configure("ATTACH ? AS other", path).and_then([&] {
        const Result<> done = write(work, Durability::Synced);
        const Result<> detached = configure("DETACH other");
        return done ? detached : done;
    });
}

void Database::reportDamage()
{
    if (!m_failure)
        m_failure = damageTo(m_connection.databaseName());
}

Result<> Database::enter(const char *begin)
{
    const bool writes = m_depth == 0 && qstrcmp(begin, "BEGIN") != 0;
    if (writes && isMarkedDamaged(m_connection.databaseName()))
        reportDamage();
    execute(m_depth == 0 ? begin : "SAVEPOINT nested");
    if (m_failure && m_depth == 0)
        return takeFailure();
    ++m_depth;
    return {};
}

Result<> Database::leave(bool commit)
{
    if (--m_depth > 0) {
        if (!commit)
            execute("ROLLBACK TO nested");
        execute("RELEASE nested");
        return m_failure ? Result<>(std::unexpect, *m_failure) : Result<>();
    }
    if (commit)
        execute("COMMIT");
    // SQLite may have rolled back by itself, so this one is allowed to fail.
    if (!commit || m_failure)
        QSqlQuery(m_connection).exec("ROLLBACK");
    return takeFailure();
}

void Database::setDurability(Durability durability)
{
    if (m_depth > 0 || m_durability == durability)
        return;
    // This pragma acts when it is prepared, so it cannot be a kept statement.
    QSqlQuery pragma(m_connection);
    if (pragma.exec(durability == Durability::Synced ? "PRAGMA synchronous = FULL"
                                                     : "PRAGMA synchronous = NORMAL"))
        m_durability = durability;
    else
        recordFailure(pragma.lastError());
}

Database::Statement *Database::run(const QString &sql, std::initializer_list<QVariant> values)
{
    if (!m_connection.isOpen())
        recordFailure(m_connection.lastError());
    if (m_failure)
        return nullptr;

    const auto [entry, isNew] = m_statements.try_emplace(sql, m_connection);
    QSqlQuery &query = entry->second.query;
    if (isNew) {
        query.setForwardOnly(true);
        if (!query.prepare(sql)) {
            recordFailure(query.lastError());
            m_statements.erase(entry);
            return nullptr;
        }
    }
    for (int position = 0; const QVariant &value : values)
        query.bindValue(position++, value);
    query.exec();
    return &entry->second;
}

void Database::finish(Statement *statement)
{
    if (!statement)
        return;
    if (statement->query.lastError().isValid())
        recordFailure(statement->query.lastError());
    statement->query.finish();
}

void Database::recordFailure(const QSqlError &error)
{
    if (codeOf(error) == Corrupt || codeOf(error) == NotADb)
        markDamaged(m_connection.databaseName());
    if (!m_failure)
        m_failure = explain(error, m_connection.databaseName());
}

Result<> Database::takeFailure()
{
    const std::optional<Error> failure = std::exchange(m_failure, std::nullopt);
    return failure ? Result<>(std::unexpect, *failure) : Result<>();
}

Result<> checkIntegrity(Database &database)
{
    return database.read([&database] {
        const QString path = database.value<QString>("SELECT file FROM pragma_database_list");
        const QString verdict = database.value<QString>("PRAGMA integrity_check(1)");
        // There is no verdict if the disk failed, which says nothing of the database.
        if ((!verdict.isEmpty() && verdict != "ok")
            || database.value<bool>("SELECT 1 FROM pragma_foreign_key_check LIMIT 1")) {
            markDamaged(path);
            database.reportDamage();
        }
    });
}

} // namespace earmark
