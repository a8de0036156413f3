#include "core/model/isotime.h"
#include "core/providers/adapters/adapters.h"

#include <QMessageAuthenticationCode>
#include <QRegularExpression>

namespace earmark {
namespace {

constexpr qsizetype ShortestSecret = 24;

/// A receiver of our messages, signed as Standard Webhooks specifies.
class Webhook : public Adapter, public MessageApi
{
    Q_DECLARE_TR_FUNCTIONS(Webhook)

public:
    using Adapter::Adapter;

    Result<std::optional<Exchange<AccessToken>>> signIn(Instant) const override
    {
        const QByteArrayList all = secrets();
        const auto isWeak = [](const QByteArray &secret) { return secret.size() < ShortestSecret; };
        if (all.isEmpty() || std::ranges::any_of(all, isWeak))
            return malformedKey(tr("It must be “whsec_” and at least 24 bytes in base64."));
        return std::nullopt;
    }

    HttpRequest authorize(const HttpRequest &request, const QString &, Instant now) const override
    {
        const QByteArray timestamp = QByteArray::number(
            std::chrono::floor<std::chrono::seconds>(now).time_since_epoch().count());
        const QByteArray content = request.headers.value("webhook-id").toByteArray() + '.'
                                   + timestamp + '.' + std::get<QByteArray>(request.body);
        QByteArrayList signatures;
        for (const QByteArray &secret : secrets()) {
            signatures.append(
                "v1,"
                + QMessageAuthenticationCode::hash(content, secret, QCryptographicHash::Sha256)
                      .toBase64());
        }
        return request.with("webhook-timestamp", timestamp)
            .with("webhook-signature", signatures.join(' '));
    }

    Exchange<Done> check() const override
    {
        Exchange<Done> exchange = post({QUuid::createUuidV7(), "webhook.test", systemTime()});
        exchange.purpose = CallPurpose::Check;
        return exchange;
    }

    Error refusal(const HttpReply &reply) const override
    {
        Error error = byStatus(reply);
        if (reply.status == 410) {
            error.message = tr("The receiver is gone (HTTP 410). Correct its URL, or remove it.");
            error.stopsLane = true;
        } else if (error.kind == ErrorKind::Client && !error.stopsLane) {
            error.message = tr("The receiver refused the message (HTTP %1). Check its URL and its "
                               "log, then retry.")
                                .arg(reply.status);
        }
        return error;
    }

    Exchange<Done> post(const Message &message) const override
    {
        const QJsonObject body{
            {"type", message.type}, {"timestamp", isoTime(message.at)}, {"data", message.data}};
        return {CallPurpose::Deliver,
                HttpRequest::json(provider().url, body)
                    .with("webhook-id", message.id.toString(QUuid::WithoutBraces)),
                succeeded};
    }

private:
    /// There are two while one replaces another. One that is not base64 is empty.
    QByteArrayList secrets() const
    {
        static const QRegularExpression prefix("^whsec_");
        QByteArrayList decoded;
        for (QString text : key().simplified().split(u' ', Qt::SkipEmptyParts)) {
            const auto bytes = QByteArray::fromBase64Encoding(
                text.remove(prefix).toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
            decoded.append(bytes ? *bytes : QByteArray());
        }
        return decoded;
    }
};

} // namespace

std::unique_ptr<Adapter> makeWebhook(const Provider &provider, const QString &key)
{
    return std::make_unique<Webhook>(provider, key);
}

} // namespace earmark
