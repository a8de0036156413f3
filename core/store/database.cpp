#include "core/store/database.h"

#include "core/disk/writing.h"
#include "core/store/damage.h"

#include <QDir>

#include <sqlite3.h>

namespace earmark {
namespace {

/// These take effect only before SQLite's first use.
bool configureLibrary()
{
    // Counting memory takes a lock, which all connections share, for each allocation.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    // Past this, what a savepoint could undo is written to a temporary file.
    sqlite3_config(SQLITE_CONFIG_STMTJRNL_SPILL, 8 << 20);
    return true;
}

int bindValue(sqlite3_stmt *statement, int position, const QVariant &value)
{
    if (value.isNull())
        return sqlite3_bind_null(statement, position);
    if (const auto *text = get_if<QString>(&value)) {
        const QByteArray bytes = text->toUtf8();
        return sqlite3_bind_text64(statement, position, bytes.constData(), bytes.size(),
                                   SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    if (const auto *bytes = get_if<QByteArray>(&value)) {
        return sqlite3_bind_blob64(statement, position, QByteArrayView(*bytes).data(),
                                   bytes->size(), SQLITE_TRANSIENT);
    }
    if (const auto *real = get_if<double>(&value))
        return sqlite3_bind_double(statement, position, *real);
    return sqlite3_bind_int64(statement, position, value.toLongLong());
}

Error explain(int code, const QString &cause, const QString &path)
{
    const QString name = QDir::toNativeSeparators(path);
    switch (code) {
    case SQLITE_BUSY:
        return {
            ErrorKind::Storage,
            Database::tr("Another program has kept %1 locked. Close it and try again.").arg(name)};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return damageTo(path);
    case SQLITE_FULL:
        return {ErrorKind::Storage,
                Database::tr("The disk that holds %1 is full. Free some space and try again.")
                    .arg(name)};
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return cannotWrite(path).error();
    case SQLITE_IOERR:
        return cannotWrite(path, cause).error();
    default:
        return {ErrorKind::Storage,
                Database::tr("%1 could not be read or written (%2).").arg(name, cause)};
    }
}

} // namespace

Database::Database(const QString &path, Millis patience)
    : m_path(path)
    , m_connection(nullptr, sqlite3_close)
{
    [[maybe_unused]] static const bool isConfigured = configureLibrary();
    m_opening =
        sqlite3_open_v2(path.toUtf8(), std::out_ptr(m_connection),
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    sqlite3_busy_timeout(m_connection.get(), int(patience.count()));
    // Otherwise a statement that could use a partial index is planned again for each value.
    sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_ENABLE_QPSG, 1, nullptr);
}

Database::~Database()
{
    // Otherwise the last connection to close copies the log into the database.
    if (isMarkedDamaged(m_path))
        sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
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
        m_failure = damageTo(m_path);
}

Result<> Database::enter(const char *begin)
{
    const bool writes = m_depth == 0 && qstrcmp(begin, "BEGIN") != 0;
    if (writes && isMarkedDamaged(m_path))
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
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    return takeFailure();
}

void Database::setDurability(Durability durability)
{
    if (m_depth > 0 || m_durability == durability)
        return;
    // This pragma acts when it is prepared, so it cannot be a kept statement.
    const char *pragma = durability == Durability::Synced ? "PRAGMA synchronous = FULL"
                                                          : "PRAGMA synchronous = NORMAL";
    if (check(m_opening) && check(sqlite3_exec(m_connection.get(), pragma, {}, {}, {})))
        m_durability = durability;
}

const Database::Statement *Database::prepare(QAnyStringView sql)
{
    const QByteArrayView key(static_cast<const char *>(sql.data()), sql.size_bytes());
    if (const auto known = m_statements.constFind(key); known != m_statements.cend())
        return known->get();
    decltype(Statement::handle) handle(nullptr, sqlite3_finalize);
    if (!check(sqlite3_prepare_v3(m_connection.get(), sql.toString().toUtf8(), -1,
                                  SQLITE_PREPARE_PERSISTENT, std::out_ptr(handle), nullptr)))
        return nullptr;
    const auto statement = std::make_shared<Statement>(std::move(handle));
    return m_statements.insert(key.toByteArray(), statement)->get();
}

const Database::Statement *Database::bind(QAnyStringView sql,
                                          std::initializer_list<QVariant> values)
{
    const Statement *statement = check(m_opening) && !m_failure ? prepare(sql) : nullptr;
    if (!statement)
        return nullptr;
    sqlite3_stmt *handle = statement->handle.get();
    check(std::ssize(values) == sqlite3_bind_parameter_count(handle) ? SQLITE_OK : SQLITE_RANGE);
    for (int position = 0; const QVariant &value : values)
        check(bindValue(handle, ++position, value));
    return m_failure ? nullptr : statement;
}

bool Database::step(const Statement *statement)
{
    if (!statement)
        return false;
    if (sqlite3_step(statement->handle.get()) == SQLITE_ROW)
        return true;
    check(sqlite3_reset(statement->handle.get()));
    return false;
}

int Database::runThrough(const Statement *statement)
{
    while (step(statement)) {
    }
    return m_failure ? 0 : sqlite3_changes(m_connection.get());
}

/// Keeps the first failure.
bool Database::check(int code)
{
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        markDamaged(m_path);
    if (code != SQLITE_OK && !m_failure)
        m_failure = explain(code, sqlite3_errmsg(m_connection.get()), m_path);
    return code == SQLITE_OK;
}

Result<> Database::takeFailure()
{
    const std::optional<Error> failure = std::exchange(m_failure, std::nullopt);
    return failure ? Result<>(std::unexpect, *failure) : Result<>();
}

Result<> checkIntegrity(Database &database)
{
    return database.read([&database] {
        const auto verdict = database.value<QString>("PRAGMA integrity_check(1)");
        // There is no verdict if the disk failed, which says nothing of the database.
        if ((!verdict.isEmpty() && verdict != "ok")
            || database.value<bool>("SELECT 1 FROM pragma_foreign_key_check LIMIT 1")) {
            markDamaged(database.path());
            database.reportDamage();
        }
    });
}

} // namespace earmark
