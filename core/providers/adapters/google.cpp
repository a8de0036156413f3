#include "core/providers/adapters/adapters.h"
#include "core/providers/adapters/googleshape.h"
#include "core/providers/alignment.h"
#include "core/providers/catalogue.h"
#include "core/providers/signing.h"

#include <QFile>

namespace earmark {
namespace {

constexpr QLatin1StringView TokenService("https://oauth2.googleapis.com");

QByteArray readKeyFile(const QString &path)
{
    constexpr qint64 MostBytes = 1 << 20;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(MostBytes) : QByteArray();
}

/// Speech-to-Text v2. The key is a service account's JSON, or the path of its file.
class Google : public GoogleShape, public DirectApi, public JobApi
{
public:
    Google(const Provider &provider, const QString &key)
        : GoogleShape(provider, key)
        , m_account(QJsonValue::fromJson(key.startsWith('{') ? key.toUtf8() : readKeyFile(key)))
    {
    }

    // The file's own token_uri is ignored, so that a key file cannot choose whom we call.
    Result<std::optional<Exchange<AccessToken>>> signIn(Instant now) const override
    {
        const qint64 issued = now.time_since_epoch() / std::chrono::seconds(1);
        const auto assertion =
            signedWebToken({{"iss", m_account["client_email"]},
                            {"scope", "https://www.googleapis.com/auth/cloud-platform"},
                            {"aud", TokenService + "/token"},
                            {"iat", issued},
                            {"exp", issued + 3600}},
                           m_account["private_key"].toString().toUtf8());
        if (!assertion || !m_account["project_id"].isString())
            return malformedKey(
                tr("It must be a service account's JSON, or the path of that file."));

        const QString form =
            encodedQuery({{"grant_type", "urn:ietf:params:oauth:grant-type:jwt-bearer"},
                          {"assertion", *assertion}});
        const HttpRequest request{"POST", below(sibling(TokenService), "/token"), form.toUtf8()};
        const auto read = [](const HttpReply &reply) -> Sequel<AccessToken> {
            const QString token = reply.json["access_token"].toString();
            if (token.isEmpty())
                return garbled();
            return AccessToken{token, secondsIn(reply.json["expires_in"])};
        };
        return Exchange<AccessToken>{
            .purpose = CallPurpose::SignIn,
            .request = request.with("Content-Type", "application/x-www-form-urlencoded"),
            .read = read,
            .sendsKey = false};
    }

    Exchange<Done> check() const override
    {
        return {CallPurpose::Check, {"GET", api("/recognizers", {{"pageSize", "1"}})}, succeeded};
    }

    Receipt receipt(const HttpReply &reply) const override
    {
        const QJsonValue metadata = reply.json["metadata"];
        return {metadata["requestId"].toString(), {secondsIn(metadata["totalBilledDuration"])}};
    }

    qint64 maxClipBytes() const override { return wavBytes(std::chrono::seconds(59)); }

    Exchange<Speech> transcribe(const Excerpt &clip) const override
    {
        const HttpRequest request{
            "POST", api("/recognizers/_:recognize"),
            JsonAudioBody{{{"config", configFor(clip)}}, "content", clip.path}};
        const auto read = [](const HttpReply &reply) -> Sequel<Speech> {
            if (!reply.json["results"].isArray() && !reply.json["metadata"].isObject())
                return garbled();
            return heardIn(reply.json);
        };
        return {CallPurpose::Transcribe,
                request.with("Content-Type", "application/json"),
                read,
                {},
                clip.length};
    }

    qint64 maxUploadBytes() const override { return wavBytes(std::chrono::minutes(19)); }

    Exchange<QString> upload(const RemoteJob &job, const Excerpt &clip) const override
    {
        const QUrl at = storage("/upload", {}, {{"uploadType", "media"}, {"name", objectOf(job)}});
        return {CallPurpose::Upload,
                {"POST", at, AudioBody{clip.path}},
                [uri = QString("gs://%1/%2").arg(provider().storage, objectOf(job))](
                    const HttpReply &) { return uri; }};
    }

    Exchange<QString> submit(const RemoteJob &job, const Excerpt &clip) const override
    {
        const QJsonObject body{
            {"config", configFor(clip)},
            {"files", QJsonArray{QJsonObject{{"uri", job.upload}}}},
            {"recognitionOutputConfig", QJsonObject{{"inlineResponseConfig", QJsonObject()}}}};
        return {CallPurpose::Submit,
                HttpRequest::json(api("/recognizers/_:batchRecognize"), body),
                [](const HttpReply &reply) { return idOf(reply.json); },
                {},
                clip.length};
    }

    Exchange<QString> find(const RemoteJob &job) const override { return findOnPage(job, {}); }

    Exchange<JobStatus> poll(const RemoteJob &job) const override
    {
        const auto read = [job](const HttpReply &reply) -> Sequel<JobStatus> {
            if (reply.status == 404)
                return lostJob();
            if (!reply.json["name"].isString())
                return garbled();
            if (!reply.json["done"].toBool())
                return Working();
            const QJsonValue file = reply.json["response"]["results"][job.upload];
            if (const int code = reply.json["error"]["code"].toInt(file["error"]["code"].toInt())) {
                // Of gRPC's codes: deadline exceeded, resource exhausted, internal, unavailable.
                const bool passes = QList{4, 8, 13, 14}.contains(code);
                return failedJob(passes ? ErrorKind::Server : ErrorKind::Client,
                                 QString::number(code));
            }
            if (!file.isObject())
                return garbled();
            return heardIn(file["inlineResult"]["transcript"]);
        };
        return {CallPurpose::Poll, {"GET", operation(job)}, read, withStatus({404})};
    }

    Sequel<Done> erase(const RemoteJob &job) const override
    {
        const Exchange<Done> audio = deletion(storage({}, '/' + objectOf(job)));
        return job.id.isEmpty() ? audio : deletion(operation(job), audio);
    }

private:
    /// A gateway in front of the speech service stands in front of the others too.
    QUrl sibling(const QString &vendorUrl) const
    {
        return isAtVendor(provider()) ? QUrl(vendorUrl) : provider().url;
    }

    QUrl api(const QString &path, const NamedValues &query = {}) const
    {
        const QString project = escaped(m_account["project_id"].toString());
        return url("/v2/projects/" + project + "/locations/" + provider().region + path, query);
    }

    QUrl storage(const QString &prefix, const QString &suffix, const NamedValues &query = {}) const
    {
        return below(sibling("https://storage.googleapis.com"),
                     prefix + "/storage/v1/b/" + provider().storage + "/o" + suffix, query);
    }

    QUrl operation(const RemoteJob &job) const { return api("/operations/" + escaped(job.id)); }
    static QString objectOf(const RemoteJob &job) { return job.key + ".wav"; }
    static Sequel<QString> idOf(const QJsonValue &operation)
    {
        return required(operation["name"].toString().section('/', -1));
    }

    Exchange<QString> findOnPage(const RemoteJob &job, const QString &page) const
    {
        const auto read = [=, this](const HttpReply &reply) -> Sequel<QString> {
            if (!reply.json.isObject())
                return garbled();
            for (const QJsonValue operation : reply.json["operations"].toArray()) {
                if (operation["metadata"]["batchRecognizeRequest"]["files"][0]["uri"] == job.upload)
                    return idOf(operation);
            }
            const QString next = reply.json["nextPageToken"].toString();
            return next.isEmpty() ? Sequel<QString>(QString()) : findOnPage(job, next);
        };
        return {CallPurpose::Find,
                {"GET", api("/operations", {{"pageSize", "100"}, {"pageToken", page}})},
                read};
    }

    QJsonObject configFor(const Excerpt &clip) const
    {
        QJsonObject features{{"enableWordTimeOffsets", true}, {"enableAutomaticPunctuation", true}};
        if (clip.needsSpeakers)
            features["diarizationConfig"] =
                QJsonObject{{"minSpeakerCount", 1}, {"maxSpeakerCount", MaxSpeakers}};
        return {{"autoDecodingConfig", QJsonObject()},
                {"model", provider().model},
                {"languageCodes", QJsonArray{clip.localeCode()}},
                {"features", features}};
    }

    // Protobuf's JSON leaves out whatever is zero or empty, and a confidence of zero is "not set".
    static Speech heardIn(const QJsonValue &transcript)
    {
        Speech heard;
        Millis resultStart{};
        for (const QJsonValue result : transcript["results"].toArray()) {
            const QJsonValue best = result["alternatives"][0];
            const Millis resultEnd = secondsIn(result["resultEndOffset"]);
            if (best["words"].toArray().isEmpty() && !best["transcript"].toString().isEmpty()) {
                const TimeSpan span{resultStart,
                                    resultEnd > resultStart ? resultEnd : Millis::max()};
                heard.words += wordsWithin(best["transcript"].toString(), span);
                heard.isTimed = false;
            }
            for (const QJsonValue word : best["words"].toArray()) {
                const double confidence = word["confidence"].toDouble();
                heard.words.append({word["word"].toString(),
                                    {secondsIn(word["startOffset"]), secondsIn(word["endOffset"])},
                                    confidence > 0 ? confidence : 1,
                                    word["speakerLabel"].toString()});
            }
            resultStart = resultEnd;
        }
        return heard;
    }

    const QJsonValue m_account;
};

} // namespace

std::unique_ptr<Adapter> makeGoogle(const Provider &provider, const QString &key)
{
    return std::make_unique<Google>(provider, key);
}

} // namespace earmark
