#include "core/providers/adapter.h"

#include <QRegularExpression>

namespace earmark {
namespace {

/// A vendor's message can echo the audio or the key, so only its code is shown.
QString quoted(const HttpReply &reply, const QString &code)
{
    const QString status = QString("HTTP %1").arg(reply.status);
    return isIdentifier(code) ? status + ", " + code : status;
}

QString clientAdvice(int status)
{
    if (status / 100 == 3)
        return Adapter::tr("The provider redirects elsewhere (%1), and no redirect is followed. "
                           "Correct its URL.");
    switch (status) {
    case 404:
    case 405:
        return Adapter::tr("The provider has no such address (%1). Check its URL and model.");
    case 413:
        return Adapter::tr("The provider finds the request too large (%1). Raise its limit, or "
                           "switch provider.");
    default:
        return Adapter::tr("The provider refused the request (%1). Check its model and the "
                           "recording's locale, or switch provider.");
    }
}

QString advice(ErrorKind kind, int status)
{
    switch (kind) {
    case ErrorKind::RateLimit:
        return Adapter::tr("The provider's rate limit was reached (%1).");
    case ErrorKind::Quota:
        return Adapter::tr("The account's credit or quota is spent (%1). Add credit, then resume "
                           "the provider.");
    case ErrorKind::Capability:
        return Adapter::tr("The provider does not offer this model or service (%1). Choose "
                           "another model or provider.");
    case ErrorKind::Transport:
        return Adapter::tr("The request did not reach the provider in full (%1).");
    case ErrorKind::Client:
        return clientAdvice(status);
    default:
        return Adapter::tr("The provider failed (%1).");
    }
}

} // namespace

Adapter::Adapter(const Provider &provider, const QString &key)
    : m_provider(provider)
    , m_key(key)
{
}

Result<std::optional<Exchange<AccessToken>>> Adapter::signIn(Instant) const
{
    static const QRegularExpression headerText(R"(\A[!-~]*\z)");
    if (!headerText.match(m_key).hasMatch())
        return malformedKey(tr("It must be one word of ASCII characters."));
    return std::nullopt;
}

HttpRequest Adapter::authorize(const HttpRequest &request, const QString &token, Instant) const
{
    const QString bearer = token.isEmpty() ? m_key : token;
    return bearer.isEmpty() ? request : request.with("Authorization", "Bearer " + bearer);
}

Receipt Adapter::receipt(const HttpReply &reply) const
{
    return {reply.header("x-request-id")};
}

QUrl Adapter::url(const QString &path, const NamedValues &query) const
{
    return below(m_provider.url, path, query);
}

Error Adapter::byStatus(const HttpReply &reply, const QString &code)
{
    switch (reply.status) {
    case 401:
    case 403:
        return refusedKey(reply, code);
    case 402:
        return classified(ErrorKind::Quota, reply, code);
    case 408:
        return classified(ErrorKind::Transport, reply, code);
    case 429:
        return classified(ErrorKind::RateLimit, reply, code);
    default:
        return classified(reply.status >= 500 ? ErrorKind::Server : ErrorKind::Client, reply, code);
    }
}

Error Adapter::classified(ErrorKind kind, const HttpReply &reply, const QString &code)
{
    return {kind, advice(kind, reply.status).arg(quoted(reply, code))};
}

Error Adapter::refusedKey(const HttpReply &reply, const QString &code)
{
    return {.kind = ErrorKind::Client,
            .message = tr("The provider refused the key (%1). Correct the key or its permissions, "
                          "then resume the provider.")
                           .arg(quoted(reply, code)),
            .stopsLane = true};
}

std::unexpected<Error> Adapter::malformedKey(const QString &expectation)
{
    return std::unexpected(Error{
        .kind = ErrorKind::Client,
        .message =
            tr("The key is malformed. %1 Correct it, then resume the provider.").arg(expectation),
        .stopsLane = true});
}

std::unexpected<Error> Adapter::garbled()
{
    return fail(ErrorKind::Server, tr("The provider's reply made no sense. If this goes on, check "
                                      "its URL and kind."));
}

Error Adapter::failedJob(ErrorKind kind, const QString &code)
{
    return {kind, isIdentifier(code)
                      ? tr("The provider could not transcribe the audio (%1).").arg(code)
                      : tr("The provider could not transcribe the audio.")};
}

Error Adapter::lostJob()
{
    return {ErrorKind::Server, tr("The provider no longer has the job.")};
}

Exchange<Done> Adapter::modelCheck() const
{
    const auto read = [](const HttpReply &reply) -> Sequel<Done> {
        if (reply.isSuccess())
            return Done();
        return std::unexpected(classified(ErrorKind::Capability, reply));
    };
    return {CallPurpose::Check,
            {"GET", url("/models/" + escaped(m_provider.model))},
            read,
            withStatus({404})};
}

Sequel<Done> Adapter::succeeded(const HttpReply &)
{
    return Done();
}

Exchange<Done> Adapter::deletion(const QUrl &url, const Sequel<Done> &next)
{
    return {CallPurpose::Delete,
            {"DELETE", url},
            [next](const HttpReply &) { return next; },
            withStatus({404})};
}

Sequel<QString> Adapter::required(const QJsonValue &field)
{
    if (field.toString().isEmpty())
        return garbled();
    return field.toString();
}

QString Adapter::speakerName(int index)
{
    if (index < 0)
        return {};
    return index < 26 ? QString(QChar('A' + index)) : QString::number(index + 1);
}

ReplyFilter withStatus(const QList<int> &statuses)
{
    return [statuses](const HttpReply &reply) { return statuses.contains(reply.status); };
}

Millis secondsIn(const QJsonValue &value, double unitsPerSecond)
{
    constexpr double Week = 7 * 24 * 3600;
    const double seconds = value.toDouble(value.toString().remove('s').toDouble()) / unitsPerSecond;
    return seconds > 0 && seconds < Week ? fromSeconds(seconds) : Millis();
}

qint64 countIn(const QJsonValue &value)
{
    return std::max(value.toInt(), 0);
}

bool isIdentifier(const QString &text)
{
    static const QRegularExpression identifier(R"(\A[\w.:=+/-]{1,80}\z)");
    return identifier.match(text).hasMatch();
}

} // namespace earmark
