#include "core/team/postgres.h"

#include <QThread>

#include <libpq-fe.h>

namespace earmark {
namespace {

/// How soon an interrupted thread stops waiting for a statement.
constexpr pg_usec_time_t PatienceMicroseconds = 100'000;

QString firstLine(const char *message)
{
    return QString::fromUtf8(message).section(u'\n', 0, 0).simplified();
}

} // namespace

Postgres::Row::Row(const pg_result *result, int index)
    : m_result(result)
    , m_index(index)
{
}

int Postgres::Row::columnOf(const char *name) const
{
    return PQfnumber(m_result, name);
}

bool Postgres::Row::isNull(int column) const
{
    return PQgetisnull(m_result, m_index, column) != 0;
}

QByteArrayView Postgres::Row::bytes(int column) const
{
    return {PQgetvalue(m_result, m_index, column), PQgetlength(m_result, m_index, column)};
}

Result<std::unique_ptr<Postgres>> Postgres::connect(const ConnectionOptions &options)
{
    std::vector<const char *> keywords;
    std::vector<const char *> values;
    for (const auto &[keyword, value] : options.asKeyValueRange()) {
        keywords.push_back(keyword.constData());
        values.push_back(value.constData());
    }
    keywords.push_back(nullptr);
    values.push_back(nullptr);
    std::unique_ptr<Postgres> server(
        new Postgres(PQconnectdbParams(keywords.data(), values.data(), 0)));
    if (server->isOpen())
        return server;

    // libpq gives no code for a failed connection. Only the wording depends on this guess.
    static const QRegularExpression refusal("FATAL: (?!the database system)|password|SSL|certif");
    const QString cause = firstLine(PQerrorMessage(server->m_connection));
    if (cause.contains(refusal))
        return fail(ErrorKind::Client, tr("The team's database cannot be used: %1").arg(cause));
    return fail(ErrorKind::Offline, tr("The team's database cannot be reached: %1").arg(cause));
}

Postgres::Postgres(pg_conn *connection)
    : m_connection(connection)
{
    PQsetNoticeProcessor(m_connection, [](void *, const char *) {}, nullptr);
}

Postgres::~Postgres()
{
    PQfinish(m_connection);
}

bool Postgres::usedPassword() const
{
    return PQconnectionUsedPassword(m_connection) != 0;
}

bool Postgres::isOpen() const
{
    return !m_wasAbandoned && PQstatus(m_connection) == CONNECTION_OK;
}

int Postgres::socket() const
{
    return PQsocket(m_connection);
}

QSet<QString> Postgres::takeNotifications()
{
    QSet<QString> channels;
    PQconsumeInput(m_connection);
    while (PGnotify *notification = PQnotifies(m_connection)) {
        if (notification->be_pid != PQbackendPID(m_connection))
            channels.insert(QString::fromUtf8(notification->relname));
        PQfreemem(notification);
    }
    return channels;
}

void Postgres::executeScript(const QByteArray &sql)
{
    if (!m_failure)
        receive(isOpen() && PQsendQuery(m_connection, sql.constData()) != 0);
}

QByteArray Postgres::arrayOf(const QList<QUuid> &ids)
{
    QByteArrayList items;
    for (const QUuid id : ids)
        items.append(id.toByteArray(QUuid::WithoutBraces));
    return '{' + items.join(',') + '}';
}

QByteArray Postgres::arrayOf(const QStringList &texts)
{
    QByteArrayList items;
    for (const QString &text : texts)
        items.append('"' + text.toUtf8().replace('\\', R"(\\)").replace('"', R"(\")") + '"');
    return '{' + items.join(',') + '}';
}

int Postgres::countOf(const Rows &rows)
{
    return rows ? PQntuples(rows.get()) : 0;
}

Postgres::Rows Postgres::send(const char *sql, std::initializer_list<Parameter> parameters,
                              Format format)
{
    if (m_failure)
        return {};
    std::vector<const char *> values;
    std::vector<int> lengths;
    std::vector<int> formats;
    for (const Parameter &parameter : parameters) {
        values.push_back(parameter.bytes ? parameter.bytes->constData() : nullptr);
        lengths.push_back(parameter.bytes ? parameter.bytes->size() : 0);
        formats.push_back(int(parameter.format));
    }
    return receive(isOpen()
                   && PQsendQueryParams(m_connection, sql, values.size(), nullptr, values.data(),
                                        lengths.data(), formats.data(), int(format))
                          != 0);
}

Postgres::Rows Postgres::receive(bool wasSent)
{
    Rows last;
    while (wasSent && awaitInput()) {
        const Rows next(PQgetResult(m_connection), PQclear);
        if (!next)
            return m_failure ? Rows() : last;
        if (PQresultStatus(next.get()) == PGRES_FATAL_ERROR && !m_failure)
            m_failure = explain(next.get());
        last = next;
    }
    m_wasAbandoned = true;
    m_failure = explain(nullptr);
    return {};
}

bool Postgres::awaitInput()
{
    while (PQisBusy(m_connection) != 0) {
        PQsocketPoll(socket(), 1, 0, PQgetCurrentTimeUSec() + PatienceMicroseconds);
        if (QThread::currentThread()->isInterruptionRequested() || m_deadline.hasExpired()
            || PQconsumeInput(m_connection) == 0)
            return false;
    }
    return true;
}

Error Postgres::explain(const pg_result *result) const
{
    const QByteArray state(PQresultErrorField(result, PG_DIAG_SQLSTATE));
    if (state.isEmpty() || state.startsWith("08") || state.startsWith("57P"))
        return {ErrorKind::Offline, tr("The connection to the team's database was lost.")};
    // Only the primary message: the detail of an error may quote a row.
    const QString cause = firstLine(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY));
    if (state == "42501") {
        return {ErrorKind::Policy, tr("The role %1 may not do that in the team's database (%2).")
                                       .arg(QString::fromUtf8(PQuser(m_connection)), cause)};
    }
    return {ErrorKind::Server, tr("The team's database failed: %1").arg(cause)};
}

Result<> Postgres::takeFailure()
{
    const std::optional<Error> failure = std::exchange(m_failure, std::nullopt);
    return failure ? Result<>(std::unexpect, *failure) : Result<>();
}

} // namespace earmark
