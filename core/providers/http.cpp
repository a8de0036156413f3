#include "core/providers/http.h"

#include <QDateTime>
#include <QHostAddress>
#include <QJsonObject>

#include <cmath>

namespace earmark {
namespace {

/// In any of HTTP's three forms. QHttpHeaders::dateTimeValue() reads past the end of a bad one.
std::optional<QDateTime> dateOf(const QString &value)
{
    const QString afterWeekday = value.simplified().section(u' ', 1).remove(" GMT") + " UTC";
    for (const char *form : {"d MMM yyyy H:m:s t", "d-MMM-yy H:m:s t", "MMM d H:m:s yyyy t"}) {
        if (QDateTime date = QLocale::c().toDateTime(afterWeekday, form, 1970); date.isValid())
            return date;
    }
    return {};
}

} // namespace

using namespace std::chrono_literals;

HttpRequest HttpRequest::json(const QUrl &url, const QJsonObject &body)
{
    return HttpRequest{"POST", url, QJsonValue(body).toJson(QJsonValue::JsonFormat::Compact)}.with(
        "Content-Type", "application/json");
}

HttpRequest HttpRequest::with(QAnyStringView name, QAnyStringView value) const
{
    HttpRequest request = *this;
    request.headers.replaceOrAppend(name, value);
    return request;
}

QString HttpReply::header(QAnyStringView name) const
{
    return QString::fromLatin1(headers.value(name));
}

std::optional<Millis> HttpReply::retryAfter(Instant now) const
{
    std::optional<Millis> wait = waitOf(header("Retry-After"));
    if (const auto date = dateOf(header("Retry-After")); date && !wait) {
        // Measured on the server's clock where it shows it, since ours may be ahead.
        const auto sent = dateOf(header("Date"));
        const Millis from = sent ? Millis(sent->toMSecsSinceEpoch()) : now.time_since_epoch();
        wait = std::max(Millis(date->toMSecsSinceEpoch()) - from, 0ms);
    }
    return std::max(wait, waitOf(header("Retry-After-Ms") + "e-3"));
}

std::optional<Millis> waitOf(QStringView seconds)
{
    constexpr double Century = 100 * 365.25 * 24 * 3600;
    bool isNumber = false;
    const double value = seconds.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || value < 0)
        return std::nullopt;
    return std::chrono::ceil<Millis>(std::chrono::duration<double>(std::min(value, Century)));
}

QString escaped(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QString encodedQuery(const NamedValues &values)
{
    QStringList items;
    for (const auto &[name, value] : values)
        items.append(escaped(name) + '=' + escaped(value));
    return items.join('&');
}

QUrl below(QUrl base, const QString &path, const NamedValues &query)
{
    base.setPath(base.path(QUrl::FullyEncoded) + path, QUrl::TolerantMode);
    if (!query.isEmpty())
        base.setQuery(encodedQuery(query));
    return base;
}

bool isLoopback(const QUrl &url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

} // namespace earmark
