#include "core/providers/httptransfer.h"

#include "core/model/inputlimits.h"
#include "core/providers/base64body.h"

#include <QFile>
#include <QHttp1Configuration>
#include <QHttpMultiPart>
#include <QNetworkReply>
#include <QUuid>

namespace earmark {
namespace {

/// A reply that trickles is never silent, so it also has this many silences to arrive in full.
constexpr int SilencesPerReply = 10;

QNetworkRequest networkRequest(const HttpRequest &source, const TransferRules &rules)
{
    QNetworkRequest request(source.url);
    request.setHeaders(source.headers);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Earmark");
    request.setTransferTimeout(rules.silence);
    // Qt would carry the key and the audio to wherever a redirect points.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // Transcripts compress well enough to look like an attack. We cap the size instead.
    request.setDecompressedSafetyCheckThreshold(limits::ProviderReplyBytes);
    QHttp1Configuration http1;
    // Allowed only one, Qt never sends the request to an HTTPS server that lacks HTTP/2.
    http1.setNumberOfConnectionsPerHost(std::max(rules.connections, 2));
    request.setHttp1Configuration(http1);
    return request;
}

QHttpMultiPart *multipart(const FormBody &form, QFile *audio)
{
    auto *parts = new QHttpMultiPart(QHttpMultiPart::FormDataType);
    parts->setBoundary(QUuid::createUuid().toByteArray(QUuid::Id128));
    const QString disposition = R"(form-data; name="%1")";
    for (const auto &[name, value] : form.fields) {
        QHttpPart part;
        part.setHeader(QNetworkRequest::ContentDispositionHeader, disposition.arg(name));
        part.setBody(value.toUtf8());
        parts->append(part);
    }
    QHttpPart part;
    part.setHeader(QNetworkRequest::ContentDispositionHeader,
                   QString(disposition.arg(form.audioField) + R"(; filename="audio.wav")"));
    part.setHeader(QNetworkRequest::ContentTypeHeader, "audio/wav");
    part.setBodyDevice(audio);
    parts->append(part);
    audio->setParent(parts);
    return parts;
}

QIODevice *embedded(const JsonAudioBody &json, std::unique_ptr<QFile> audio)
{
    const QByteArray members = QJsonValue(json.members).toJson(QJsonValue::JsonFormat::Compact);
    return new Base64Body(members.chopped(1) + ",\"" + json.audioMember + R"(":")",
                          std::move(audio), R"("})");
}

QString audioPathOf(const HttpRequest &request)
{
    if (const auto *form = std::get_if<FormBody>(&request.body))
        return form->audioPath;
    if (const auto *json = std::get_if<JsonAudioBody>(&request.body))
        return json->audioPath;
    return std::get<AudioBody>(request.body).path;
}

} // namespace

HttpTransfer::~HttpTransfer()
{
    if (m_reply)
        m_reply->disconnect(this); // It says "finished" as it is aborted.
}

Result<> HttpTransfer::start(QNetworkAccessManager &network, const HttpRequest &request,
                             const TransferRules &rules)
{
    const QUrl &url = request.url;
    const bool mayBePlain = rules.allowsPlainHttp || isLoopback(url);
    if (url.scheme() != "https" && (url.scheme() != "http" || !mayBePlain))
        return fail(ErrorKind::Policy, tr("Nothing is sent to %1 without HTTPS.").arg(url.host()));

    const Result<QNetworkReply *> sent = send(network, networkRequest(request, rules), request);
    if (!sent)
        return std::unexpected(sent.error());
    m_reply = *sent;
    m_reply->setParent(this);

    const auto noteContact = [this] { m_reachedServer = true; };
    connect(m_reply, &QNetworkReply::encrypted, this, noteContact);
    connect(m_reply, &QNetworkReply::requestSent, this, noteContact);
    connect(m_reply, &QNetworkReply::uploadProgress, this,
            [this](qint64 bytes) { m_reachedServer |= bytes > 0; });
    connect(m_reply, &QNetworkReply::readyRead, this, &HttpTransfer::receive);
    connect(m_reply, &QNetworkReply::finished, this, [this] { emit finished(outcome()); });

    m_deadline.setInterval(rules.silence * SilencesPerReply);
    m_deadline.callOnTimeout(
        this, [this] { giveUp({ErrorKind::Transport, tr("The reply was too slow to arrive.")}); });
    return {};
}

Result<QNetworkReply *> HttpTransfer::send(QNetworkAccessManager &network, QNetworkRequest request,
                                           const HttpRequest &source)
{
    if (const auto *bytes = std::get_if<QByteArray>(&source.body)) {
        if (source.method == "HEAD")
            return network.head(request);
        return bytes->isEmpty() ? network.sendCustomRequest(request, source.method)
                                : network.sendCustomRequest(request, source.method, *bytes);
    }

    const auto *form = std::get_if<FormBody>(&source.body);
    const auto *json = std::get_if<JsonAudioBody>(&source.body);
    auto audio = std::make_unique<QFile>(audioPathOf(source));
    if (!audio->open(QIODevice::ReadOnly))
        return fail(ErrorKind::Storage, tr("Cannot read the audio: %1").arg(audio->errorString()));

    const auto post = [&](auto *body) {
        QNetworkReply *reply = network.sendCustomRequest(request, source.method, body);
        body->setParent(reply);
        return reply;
    };
    if (form)
        return post(multipart(*form, audio.release()));
    if (json)
        return post(embedded(*json, std::move(audio)));
    if (!source.headers.contains(QHttpHeaders::WellKnownHeader::ContentType))
        request.setHeader(QNetworkRequest::ContentTypeHeader, "audio/wav");
    return post(audio.release());
}

void HttpTransfer::receive()
{
    if (!m_deadline.isActive())
        m_deadline.start();
    m_body += m_reply->read(limits::ProviderReplyBytes + 1 - m_body.size());
    const qint64 promised = m_reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
    if (std::max(qint64(m_body.size()), promised) > limits::ProviderReplyBytes) {
        giveUp({ErrorKind::Server, tr("The reply is over the limit of %1 MB.")
                                       .arg(limits::ProviderReplyBytes / 1'000'000)});
    }
}

void HttpTransfer::giveUp(const Error &error)
{
    m_gaveUp = error;
    m_reply->abort();
}

Result<HttpReply> HttpTransfer::outcome() const
{
    const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // The status comes first: a refusal stands even if its body was cut. A success does not.
    if (status < 300 && m_gaveUp)
        return std::unexpected(*m_gaveUp);
    if (status < 300 && m_reply->error() != QNetworkReply::NoError)
        return std::unexpected(networkError());
    return HttpReply{status, m_reply->headers(), m_body, QJsonValue::fromJson(m_body)};
}

// Qt's own messages are not used, since they quote the URL, and a signed URL is a secret.
Error HttpTransfer::networkError() const
{
    const QString host = m_reply->url().authority();
    const Error offline{ErrorKind::Offline, tr("%1 cannot be reached.").arg(host)};
    Error broken{ErrorKind::Transport, tr("The connection to %1 broke.").arg(host)};
    const Error silent{ErrorKind::Transport, tr("%1 did not answer in time.").arg(host)};
    switch (m_reply->error()) {
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::HostNotFoundError:
    case QNetworkReply::TemporaryNetworkFailureError:
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::UnknownNetworkError:
        return m_reachedServer ? broken : offline;
    case QNetworkReply::TimeoutError:
        return m_reachedServer ? silent : offline;
    case QNetworkReply::SslHandshakeFailedError:
        return {ErrorKind::Transport,
                tr("No secure connection to %1 could be made. Check its certificate.").arg(host)};
    default:
        return broken;
    }
}

} // namespace earmark
