#pragma once

#include "core/model/timespan.h"

#include <QHttpHeaders>
#include <QJsonObject>
#include <QUrl>

#include <optional>
#include <variant>

namespace earmark {

using NamedValues = QList<std::pair<QString, QString>>;

/// A WAV file, streamed from disk.
struct AudioBody
{
    QString path;
};

/// A multipart form whose last part is a WAV file, streamed from disk.
struct FormBody
{
    NamedValues fields;
    QString audioField;
    QString audioPath;
};

/// A JSON object with one more member: a WAV file in Base64, streamed from disk.
struct JsonAudioBody
{
    QJsonObject members; ///< At least one.
    QByteArray audioMember;
    QString audioPath;
};

struct HttpRequest
{
    QByteArray method;
    QUrl url;
    std::variant<QByteArray, AudioBody, FormBody, JsonAudioBody> body;
    QHttpHeaders headers;

    static HttpRequest json(const QUrl &url, const QJsonObject &body);
    /// The same request with this header set.
    HttpRequest with(QAnyStringView name, QAnyStringView value) const;
};

struct HttpReply
{
    int status = 0;
    QHttpHeaders headers;
    QByteArray body;
    QJsonValue json; ///< Undefined when the body is not JSON.

    bool isSuccess() const { return status / 100 == 2; }
    QString header(QAnyStringView name) const;
    /// The least wait that the headers ask for. Empty when they are silent or malformed.
    std::optional<Millis> retryAfter(Instant now) const;
};

/// A wait of this many seconds, rounded up. Empty unless it is a number, and not negative.
std::optional<Millis> waitOf(QStringView seconds);

/// Escapes everything that could have a meaning in a path or a query.
QString escaped(const QString &text);
QString encodedQuery(const NamedValues &values);

/// `base` with an already escaped path added to its own.
QUrl below(QUrl base, const QString &path, const NamedValues &query = {});

bool isLoopback(const QUrl &url);

} // namespace earmark
