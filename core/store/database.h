#pragma once

#include "core/model/result.h"
#include "core/store/columns.h"

#include <QCoreApplication>

struct sqlite3;

namespace earmark {

enum class Durability {
    Batched, ///< Survives a crash. A power cut may undo it, so it suits work that can be redone.
    Synced,  ///< On the disk before write() returns.
};

/// One thread's connection to a SQLite file. Qt's driver is not used, because it describes every
/// column anew for each query, which costs more than most of our queries do.
///
/// Statements run inside read() or write(). The first that fails turns the rest into no-ops and
/// becomes the transaction's result, so the code between them needs no error handling.
class Database
{
    Q_DECLARE_TR_FUNCTIONS(Database)
    Q_DISABLE_COPY_MOVE(Database)

public:
    /// Opening takes no lock. A file that cannot be opened fails its first transaction.
    explicit Database(const QString &path, Millis patience = std::chrono::seconds(30));
    ~Database();

    const QString &path() const { return m_path; }

    /// Runs `work` on one snapshot, and returns its value as a Result. Calls may nest.
    template <class Work>
    auto read(Work &&work)
    {
        return transact("BEGIN", work);
    }

    /// Commits unless a statement failed or `work` returns an error.
    template <class Work>
    auto write(Work &&work, Durability durability = Durability::Batched)
    {
        setDurability(durability);
        return transact("BEGIN IMMEDIATE", work);
    }

    /// For the few statements that SQLite refuses inside a transaction.
    template <class... Args>
    Result<> configure(QAnyStringView sql, const Args &...args)
    {
        execute(sql, args...);
        return takeFailure();
    }

    /// Likewise, for one that gives a value.
    template <class T>
    Result<T> ask(QAnyStringView sql)
    {
        T answer = value<T>(sql);
        return takeFailure().transform([&answer] { return std::move(answer); });
    }

    /// Like a synced write(), with another database at hand under the name "other".
    Result<> withAttached(const QString &path, const std::function<Result<>()> &work);

    /// Returns the number of rows changed.
    template <class... Args>
    int execute(QAnyStringView sql, const Args &...args)
    {
        return runThrough(bind(sql, {toColumn(args)...}));
    }

    /// Maps each row through `read`, which takes a Columns and must not run this same SQL.
    template <class Read, class... Args>
    auto select(Read read, QAnyStringView sql, const Args &...args)
    {
        QList<std::invoke_result_t<Read, const Columns &>> rows;
        const Statement *statement = bind(sql, {toColumn(args)...});
        while (step(statement))
            rows.append(read(statement->columns));
        return rows;
    }

    template <class Read, class... Args>
    auto selectOne(Read read, QAnyStringView sql, const Args &...args)
    {
        auto rows = select(read, sql, args...);
        return rows.isEmpty() ? std::nullopt : std::optional(rows.takeFirst());
    }

    /// The only column of each row.
    template <class T, class... Args>
    QList<T> values(QAnyStringView sql, const Args &...args)
    {
        return select([](const Columns &row) { return row.first<T>(); }, sql, args...);
    }

    /// The only column of the only row, or T's default when there is none.
    template <class T, class... Args>
    T value(QAnyStringView sql, const Args &...args)
    {
        return values<T>(sql, args...).value(0);
    }

    /// Fails the transaction, for what a statement read but nothing can make sense of.
    void reportDamage();

private:
    struct Statement
    {
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)> handle;
        Columns columns{handle.get()};
    };

    template <class T>
    static Result<T> resultType(std::type_identity<T>);
    template <class T>
    static Result<T> resultType(std::type_identity<Result<T>>);

    template <class Work, class T = std::invoke_result_t<Work>>
    auto transact(const char *begin, Work &work) -> decltype(resultType(std::type_identity<T>()))
    {
        if (const Result<> entered = enter(begin); !entered)
            return std::unexpected(entered.error());
        decltype(resultType(std::type_identity<T>())) result;
        if constexpr (std::is_void_v<T>)
            work();
        else
            result = work();
        if (const Result<> left = leave(result.has_value()); !left)
            return std::unexpected(left.error());
        return result;
    }

    Result<> enter(const char *begin);
    Result<> leave(bool commit);
    void setDurability(Durability durability);
    const Statement *prepare(QAnyStringView sql);
    /// Null once the transaction has failed.
    const Statement *bind(QAnyStringView sql, std::initializer_list<QVariant> values);
    /// Whether there is another row.
    bool step(const Statement *statement);
    int runThrough(const Statement *statement);
    bool check(int code);
    Result<> takeFailure();

    QString m_path;
    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_connection;
    int m_opening = 0; ///< SQLite's result code.
    QHash<QByteArray, std::shared_ptr<const Statement>> m_statements;
    std::optional<Error> m_failure;
    std::optional<Durability> m_durability;
    int m_depth = 0;
};

/// Reads every page, and follows every reference.
Result<> checkIntegrity(Database &database);

} // namespace earmark
