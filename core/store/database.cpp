#include "core/store/database.h"

#include <QDir>
#include <QSqlError>

namespace earmark {
namespace {

// SQLite's primary result codes. Qt's driver reports them as text.
enum SqliteCode { Busy = 5, ReadOnly = 8, Corrupt = 11, Full = 13, CantOpen = 14, NotADb = 26 };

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
    const QString name = m_connection.connectionName();
    m_statements.clear();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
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
    recordFailure(QSqlError({}, {}, QSqlError::StatementError, QString::number(Corrupt)));
}

Result<> Database::enter(const char *begin)
{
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
    const auto explain = [&error] {
        switch (error.nativeErrorCode().toInt() & 0xff) {
        case Busy:
            return tr("Another program has kept %1 locked. Close it and try again.");
        case ReadOnly:
        case CantOpen:
            return tr("%1 cannot be written. Check the permissions of the file and its folder.");
        case Corrupt:
        case NotADb:
            return tr("%1 is damaged, and was left as it is. Restore it from a backup.");
        case Full:
            return tr("The disk that holds %1 is full. Free some space and try again.");
        default:
            return tr("%1 could not be read or written (%2).").arg("%1", error.databaseText());
        }
    };
    if (!m_failure) {
        const QString file = QDir::toNativeSeparators(m_connection.databaseName());
        m_failure = Error{ErrorKind::Storage, explain().arg(file)};
    }
}

Result<> Database::takeFailure()
{
    const std::optional<Error> failure = std::exchange(m_failure, std::nullopt);
    return failure ? Result<>(std::unexpect, *failure) : Result<>();
}

Result<> checkIntegrity(Database &database)
{
    return database.read([&database] {
        if (database.value<QString>("PRAGMA integrity_check(1)") != "ok"
            || database.value<bool>("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"))
            database.reportDamage();
    });
}

} // namespace earmark
