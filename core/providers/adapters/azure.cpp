#include "core/providers/adapters/adapters.h"

namespace earmark {
namespace {

/// Fast transcription, and batch transcription through a Blob Storage container. For that, the key
/// is followed by a colon and the container's shared access signature.
class Azure : public Adapter, public DirectApi, public JobApi
{
public:
    using Adapter::Adapter;

    Result<std::optional<Exchange<AccessToken>>> signIn(Instant now) const override
    {
        if (!provider().storage.isEmpty() && accessSignature().isEmpty())
            return malformedKey(tr("With storage, it must be KEY:SHARED_ACCESS_SIGNATURE."));
        return Adapter::signIn(now);
    }

    HttpRequest authorize(const HttpRequest &request, const QString &, Instant) const override
    {
        return request.with("Ocp-Apim-Subscription-Key", key().section(':', 0, 0));
    }

    Exchange<Done> check() const override
    {
        return {CallPurpose::Check, {"GET", api("", {{"top", "1"}})}, succeeded, withStatus({404})};
    }

    Error refusal(const HttpReply &reply) const override
    {
        const QJsonValue error = reply.json["error"].isObject() ? reply.json["error"] : reply.json;
        if (reply.status == 403
            && error["message"].toString().contains("quota", Qt::CaseInsensitive))
            return classified(ErrorKind::Quota, reply);
        return byStatus(reply, error["code"].toString(reply.header("x-ms-error-code")));
    }

    Receipt receipt(const HttpReply &reply) const override
    {
        return {reply.header("apim-request-id")};
    }

    qint64 maxClipBytes() const override { return wavBytes(std::chrono::minutes(119)); }

    Exchange<Speech> transcribe(const Excerpt &clip) const override
    {
        QJsonObject definition = optionsFor(clip);
        definition["locales"] = QJsonArray{clip.localeCode()};
        const QString text =
            QString::fromUtf8(QJsonValue(definition).toJson(QJsonValue::JsonFormat::Compact));
        const FormBody form{{{"definition", text}}, "audio", clip.path};
        return {
            CallPurpose::Transcribe, {"POST", api(":transcribe"), form}, readFast, {}, clip.length};
    }

    qint64 maxUploadBytes() const override { return wavBytes(std::chrono::minutes(239)); }

    Exchange<QString> upload(const RemoteJob &job, const Excerpt &clip) const override
    {
        const HttpRequest request{"PUT", blob(job), AudioBody{clip.path}};
        return {
            .purpose = CallPurpose::Upload,
            .request = request.with("x-ms-blob-type", "BlockBlob"),
            .read = [at = blob(job).toString(QUrl::RemoveQuery)](const HttpReply &) { return at; },
            .sendsKey = false};
    }

    Exchange<QString> submit(const RemoteJob &job, const Excerpt &clip) const override
    {
        QJsonObject properties = optionsFor(clip);
        properties["timeToLiveHours"] = 48;
        properties["displayFormWordLevelTimestampsEnabled"] = true;
        const QJsonObject body{{"displayName", job.key},
                               {"locale", clip.localeCode()},
                               {"contentUrls", QJsonArray{blob(job).toString(QUrl::FullyEncoded)}},
                               {"properties", properties}};
        return {CallPurpose::Submit,
                HttpRequest::json(api(":submit"), body),
                [](const HttpReply &reply) { return idOf(reply.json); },
                {},
                clip.length};
    }

    Exchange<QString> find(const RemoteJob &job) const override
    {
        const auto read = [job](const HttpReply &reply) -> Sequel<QString> {
            if (!reply.json["values"].isArray())
                return garbled();
            for (const QJsonValue item : reply.json["values"].toArray()) {
                if (item["displayName"] == job.key)
                    return idOf(item);
            }
            return QString();
        };
        return {CallPurpose::Find,
                {"GET", api("", {{"filter", "displayName eq '" + job.key + '\''}})},
                read};
    }

    Exchange<JobStatus> poll(const RemoteJob &job) const override
    {
        const auto read = [=, this](const HttpReply &reply) -> Sequel<JobStatus> {
            if (reply.status == 404)
                return lostJob();
            const QString status = reply.json["status"].toString();
            if (status == "NotStarted" || status == "Running")
                return Working();
            if (status == "Failed")
                return failedJob(ErrorKind::Client,
                                 reply.json["properties"]["error"]["code"].toString());
            if (status != "Succeeded")
                return garbled();
            return Exchange<JobStatus>{
                CallPurpose::Collect, {"GET", api(pathOf(job) + "/files")}, readFiles};
        };
        return {CallPurpose::Poll, {"GET", api(pathOf(job))}, read, withStatus({404})};
    }

    Sequel<Done> erase(const RemoteJob &job) const override
    {
        Exchange<Done> audio = deletion(blob(job));
        audio.sendsKey = false;
        return job.id.isEmpty() ? audio : deletion(api(pathOf(job)), audio);
    }

private:
    QUrl api(const QString &suffix, NamedValues query = {}) const
    {
        query.emplaceBack("api-version", "2025-10-15");
        return url("/speechtotext/transcriptions" + suffix, query);
    }

    QString accessSignature() const { return key().section(':', 1).remove('?'); }

    QUrl blob(const RemoteJob &job) const
    {
        QUrl at = below(QUrl(provider().storage).adjusted(QUrl::StripTrailingSlash),
                        '/' + job.key + ".wav");
        at.setQuery(accessSignature());
        return at;
    }

    // Only the id is taken from a job's own address, so that the key goes to no other host.
    static Sequel<QString> idOf(const QJsonValue &job)
    {
        return required(QUrl(job["self"].toString()).fileName());
    }
    static QString pathOf(const RemoteJob &job) { return '/' + escaped(job.id); }

    static QJsonObject optionsFor(const Excerpt &clip)
    {
        QJsonObject options{{"profanityFilterMode", "None"}};
        if (clip.needsSpeakers)
            options["diarization"] = QJsonObject{{"enabled", true}, {"maxSpeakers", MaxSpeakers}};
        return options;
    }

    static TimeSpan spanOf(const QJsonValue &offset, const QJsonValue &duration, double perSecond)
    {
        const Millis start = secondsIn(offset, perSecond);
        return {start, start + secondsIn(duration, perSecond)};
    }

    static Sequel<Speech> readFast(const HttpReply &reply)
    {
        if (!reply.json["phrases"].isArray())
            return garbled();
        Speech heard;
        for (const QJsonValue phrase : reply.json["phrases"].toArray()) {
            for (const QJsonValue word : phrase["words"].toArray({phrase})) {
                heard.words.append(
                    {word["text"].toString(),
                     spanOf(word["offsetMilliseconds"], word["durationMilliseconds"], 1000),
                     phrase["confidence"].toDouble(1),
                     speakerName(int(countIn(phrase["speaker"])) - 1)});
            }
        }
        return heard;
    }

    static Sequel<JobStatus> readFiles(const HttpReply &reply)
    {
        for (const QJsonValue file : reply.json["values"].toArray()) {
            if (file["kind"] == "Transcription") {
                return Exchange<JobStatus>{
                    .purpose = CallPurpose::Collect,
                    .request = {"GET", QUrl(file["links"]["contentUrl"].toString())},
                    .read = readBatch,
                    .sendsKey = false};
            }
        }
        return garbled();
    }

    static Sequel<JobStatus> readBatch(const HttpReply &reply)
    {
        constexpr double TicksPerSecond = 1e7;
        if (!reply.json["recognizedPhrases"].isArray())
            return garbled();
        Speech heard;
        for (const QJsonValue phrase : reply.json["recognizedPhrases"].toArray()) {
            const QJsonValue best = phrase["nBest"][0];
            for (const QJsonValue word : best["displayWords"].toArray({phrase})) {
                heard.words.append(
                    {word["displayText"].toString(best["display"].toString()),
                     spanOf(word["offsetInTicks"], word["durationInTicks"], TicksPerSecond),
                     best["confidence"].toDouble(1),
                     speakerName(int(countIn(phrase["speaker"])) - 1)});
            }
        }
        return heard;
    }
};

} // namespace

std::unique_ptr<Adapter> makeAzure(const Provider &provider, const QString &key)
{
    return std::make_unique<Azure>(provider, key);
}

} // namespace earmark
