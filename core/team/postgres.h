#pragma once

#include "core/model/result.h"
#include "core/store/columns.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonValue>
#include <QMap>

struct pg_conn;
struct pg_result;

namespace earmark {

/// libpq's keywords and their values.
using ConnectionOptions = QMap<QByteArray, QByteArray>;

/// One thread's connection to PostgreSQL. It is libpq's own, since Qt's driver cannot tell when a
/// listening connection drops, nor abandon a statement.
///
/// As with Database, statements run inside run() or transact(), whose result is the first failure.
/// They block, until the thread is asked to interrupt.
class Postgres
{
    Q_DECLARE_TR_FUNCTIONS(Postgres)
    Q_DISABLE_COPY_MOVE(Postgres)

public:
    class Row
    {
    public:
        Row(const pg_result *result, int index);

        template <class T>
        T get(const char *name) const
        {
            return at<T>(columnOf(name));
        }

        template <class T>
        T at(int column) const
        {
            if constexpr (Optional<T>)
                return isNull(column) ? T() : at<typename T::value_type>(column);
            else if constexpr (std::same_as<T, QByteArray>)
                return bytes(column).toByteArray();
            else if constexpr (std::same_as<T, bool>)
                return bytes(column) == "t";
            else
                return fromColumn<T>(QString::fromUtf8(bytes(column)));
        }

    private:
        int columnOf(const char *name) const;
        bool isNull(int column) const;
        QByteArrayView bytes(int column) const;

        const pg_result *m_result;
        int m_index;
    };

    static Result<std::unique_ptr<Postgres>> connect(const ConnectionOptions &options);
    ~Postgres();

    /// A statement that has not been answered by then fails, and closes the connection.
    void setDeadline(QDeadlineTimer deadline) { m_deadline = deadline; }
    bool usedPassword() const;
    bool isOpen() const;
    int socket() const;
    /// The channels on which others have notified since it was last asked. It does not block.
    QSet<QString> takeNotifications();

    /// Each statement commits by itself.
    template <class Work>
    auto run(Work &&work) -> Result<std::invoke_result_t<Work>>
    {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return takeFailure();
        } else {
            auto value = work();
            return takeFailure().transform([&value] { return std::move(value); });
        }
    }

    template <class Work>
    auto transact(Work &&work, const char *begin = "BEGIN")
    {
        execute(begin);
        auto result = run(work);
        const Result<> ended = run([&] { execute(result ? "COMMIT" : "ROLLBACK"); });
        return ended || !result ? result : std::unexpected(ended.error());
    }

    /// Any number of statements, without parameters.
    void executeScript(const QByteArray &sql);

    template <class... Args>
    void execute(const char *sql, const Args &...args)
    {
        send(sql, {toParameter(args)...}, Format::Text);
    }

    /// Maps each row through `read`, which takes a Row.
    template <class Read, class... Args>
    auto select(Read read, const char *sql, const Args &...args)
    {
        return mapRows(read, send(sql, {toParameter(args)...}, Format::Text));
    }

    /// The only column of each row. A QByteArray is a bytea.
    template <class T, class... Args>
    QList<T> values(const char *sql, const Args &...args)
    {
        const Format format = std::same_as<T, QByteArray> ? Format::Binary : Format::Text;
        return mapRows([](const Row &row) { return row.at<T>(0); },
                       send(sql, {toParameter(args)...}, format));
    }

    /// The only column of the only row, or T's default when there is none.
    template <class T, class... Args>
    T value(const char *sql, const Args &...args)
    {
        return values<T>(sql, args...).value(0);
    }

private:
    enum class Format { Text, Binary };
    using Rows = std::shared_ptr<pg_result>;

    struct Parameter
    {
        std::optional<QByteArray> bytes;
        Format format = Format::Text;
    };

    template <class T>
    static Parameter toParameter(const T &value)
    {
        if constexpr (Optional<T>)
            return value ? toParameter(*value) : Parameter();
        else if constexpr (std::same_as<T, QByteArray>)
            return {value, Format::Binary};
        else if constexpr (std::same_as<T, QJsonArray>)
            return {QJsonValue(value).toJson(QJsonValue::JsonFormat::Compact)};
        else if constexpr (std::same_as<T, Millis>)
            return {QByteArray::number(value.count()) + " milliseconds"};
        else if constexpr (std::same_as<T, QList<QUuid>> || std::same_as<T, QStringList>)
            return {arrayOf(value)};
        else
            return {toColumn(value).toString().toUtf8()};
    }

    template <class Read>
    static auto mapRows(const Read &read, const Rows &rows)
    {
        QList<std::invoke_result_t<Read, const Row &>> mapped;
        for (int index = 0; index < countOf(rows); ++index)
            mapped.append(read(Row(rows.get(), index)));
        return mapped;
    }

    explicit Postgres(pg_conn *connection);

    static QByteArray arrayOf(const QList<QUuid> &ids);
    static QByteArray arrayOf(const QStringList &texts);
    static int countOf(const Rows &rows);
    Rows send(const char *sql, std::initializer_list<Parameter> parameters, Format format);
    Rows receive(bool wasSent);
    bool awaitInput();
    Error explain(const pg_result *result) const;
    Result<> takeFailure();

    pg_conn *m_connection;
    std::optional<Error> m_failure;
    QDeadlineTimer m_deadline = QDeadlineTimer::Forever;
    bool m_wasAbandoned = false;
};

} // namespace earmark
