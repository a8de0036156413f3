#include "core/providers/adapters/adapters.h"
#include "core/providers/adapters/googleshape.h"
#include "core/providers/adapters/openaishape.h"
#include "core/providers/catalogue.h"

#include <QRegularExpression>

namespace earmark {
namespace {

/// A model that stopped for any reason but having finished gives nothing that can be trusted.
Sequel<QJsonObject> objectIn(const QString &text, bool finished, const QString &reason)
{
    if (!finished && isIdentifier(reason))
        return fail(ErrorKind::Client,
                    Adapter::tr("The model did not finish its answer (%1).").arg(reason));
    const QJsonValue json = QJsonValue::fromJson(text.toUtf8());
    if (!finished || !json.isObject())
        return fail(ErrorKind::Server,
                    Adapter::tr("The model's answer was not the JSON asked for."));
    return json.toObject();
}

QJsonObject message(const QString &role, const QString &content)
{
    return {{"role", role}, {"content", content}};
}

class OpenAiChat : public OpenAiShape, public LanguageApi
{
public:
    using OpenAiShape::OpenAiShape;

    Error refusal(const HttpReply &reply) const override
    {
        // Together's 403 is a text that is too long, and OpenRouter's is moderation.
        if (reply.status == 403)
            return classified(ErrorKind::Client, reply);
        if (reply.status == 402 && reply.headers.contains("Retry-After"))
            return classified(ErrorKind::RateLimit, reply);
        return OpenAiShape::refusal(reply);
    }

    Exchange<QJsonObject> complete(const Prompt &prompt) const override
    {
        const QJsonObject schema{{"name", "record"}, {"strict", true}, {"schema", prompt.schema}};
        QJsonObject body{
            {"model", provider().model},
            {"messages",
             QJsonArray{message("system", prompt.instructions), message("user", prompt.text)}},
            {"response_format", QJsonObject{{"type", "json_schema"}, {"json_schema", schema}}}};
        // OpenAI's newer models refuse the old name, and not all who copy it know the new one.
        body[isAtVendor(provider()) ? "max_completion_tokens" : "max_tokens"] = prompt.maxTokens;
        if (provider().url.host() == "openrouter.ai")
            body["provider"] =
                QJsonObject{{"require_parameters", true}, {"data_collection", "deny"}};

        const auto read = [this](const HttpReply &reply) -> Sequel<QJsonObject> {
            // OpenRouter reports a failure during generation inside a 200.
            if (const int status = reply.json["error"]["code"].toInt()) {
                HttpReply inner = reply;
                inner.status = status;
                return std::unexpected(refusal(inner));
            }
            const QJsonValue choice = reply.json["choices"][0];
            const bool refuses = !choice["message"]["refusal"].toString().isEmpty();
            const QString reason = refuses ? "refusal" : choice["finish_reason"].toString();
            return objectIn(choice["message"]["content"].toString(),
                            reason == "stop" || reason == "eos", reason);
        };
        const HttpRequest request = HttpRequest::json(url("/chat/completions"), body);
        return {CallPurpose::Complete, request.with("Idempotency-Key", prompt.key), read};
    }
};

class Anthropic : public Adapter, public LanguageApi
{
public:
    using Adapter::Adapter;

    HttpRequest authorize(const HttpRequest &request, const QString &, Instant) const override
    {
        return request.with("x-api-key", key()).with("anthropic-version", "2023-06-01");
    }

    Exchange<Done> check() const override { return modelCheck(); }

    Error refusal(const HttpReply &reply) const override
    {
        const QJsonValue error = reply.json["error"];
        const QString type = error["type"].toString();
        const QString text = error["message"].toString();
        const bool isSpent = reply.status == 400
                             && (text.contains("usage limits") || text.contains("credit balance"));
        if (isSpent || error["details"]["error_code"] == "enforced_spend_limit_reached")
            return classified(ErrorKind::Quota, reply, type);
        return reply.status == 409 ? classified(ErrorKind::Server, reply, type)
                                   : byStatus(reply, type);
    }

    Receipt receipt(const HttpReply &reply) const override
    {
        const QJsonValue used = reply.json["usage"];
        return {reply.header("request-id"),
                {{}, countIn(used["input_tokens"]), countIn(used["output_tokens"])}};
    }

    Exchange<QJsonObject> complete(const Prompt &prompt) const override
    {
        const QJsonObject format{{"type", "json_schema"}, {"schema", prompt.schema}};
        QJsonObject body{{"model", provider().model},
                         {"max_tokens", prompt.maxTokens},
                         {"system", prompt.instructions},
                         {"messages", QJsonArray{message("user", prompt.text)}},
                         {"output_config", QJsonObject{{"format", format}}}};
        if (!provider().region.isEmpty())
            body["inference_geo"] = provider().region;
        const auto read = [](const HttpReply &reply) {
            QString text;
            for (const QJsonValue block : reply.json["content"].toArray())
                text += block["type"] == "text" ? block["text"].toString() : QString();
            const QString reason = reply.json["stop_reason"].toString();
            return objectIn(text, reason == "end_turn", reason);
        };
        return {CallPurpose::Complete, HttpRequest::json(url("/messages"), body), read};
    }
};

class Gemini : public GoogleShape, public LanguageApi
{
public:
    using GoogleShape::GoogleShape;

    HttpRequest authorize(const HttpRequest &request, const QString &, Instant) const override
    {
        return request.with("x-goog-api-key", key());
    }

    Exchange<Done> check() const override { return modelCheck(); }

    Receipt receipt(const HttpReply &reply) const override
    {
        const QJsonValue used = reply.json["usageMetadata"];
        return {reply.json["responseId"].toString(),
                {{},
                 countIn(used["promptTokenCount"]),
                 countIn(used["candidatesTokenCount"]) + countIn(used["thoughtsTokenCount"])}};
    }

    Exchange<QJsonObject> complete(const Prompt &prompt) const override
    {
        const auto parts = [](const QString &text) {
            return QJsonArray{QJsonObject{{"text", text}}};
        };
        const QJsonObject body{
            {"systemInstruction", QJsonObject{{"parts", parts(prompt.instructions)}}},
            {"contents", QJsonArray{QJsonObject{{"role", "user"}, {"parts", parts(prompt.text)}}}},
            {"generationConfig", QJsonObject{{"responseMimeType", "application/json"},
                                             {"responseJsonSchema", prompt.schema},
                                             {"maxOutputTokens", prompt.maxTokens}}}};
        const auto read = [](const HttpReply &reply) {
            const QJsonValue candidate = reply.json["candidates"][0];
            QString text;
            for (const QJsonValue part : candidate["content"]["parts"].toArray())
                text += part["thought"].toBool() ? QString() : part["text"].toString();
            const QString reason = candidate["finishReason"].toString(
                reply.json["promptFeedback"]["blockReason"].toString());
            return objectIn(text, reason == "STOP", reason);
        };
        const QUrl at = url("/models/" + escaped(provider().model) + ":generateContent");
        return {CallPurpose::Complete, HttpRequest::json(at, body), read};
    }
};

} // namespace

bool LanguageApi::isTooLong(const HttpReply &reply)
{
    // Only OpenAI has a code for it.
    static const QRegularExpression wording(
        "context[ _](length|size|window)|prompt is too long|exceeds the maximum number of tokens"
        "|`inputs` tokens",
        QRegularExpression::CaseInsensitiveOption);
    return reply.status == 413
           || (withStatus({400, 403, 422})(reply)
               && QString::fromUtf8(reply.body).contains(wording));
}

std::unique_ptr<Adapter> makeOpenAiChat(const Provider &provider, const QString &key)
{
    return std::make_unique<OpenAiChat>(provider, key);
}

std::unique_ptr<Adapter> makeAnthropic(const Provider &provider, const QString &key)
{
    return std::make_unique<Anthropic>(provider, key);
}

std::unique_ptr<Adapter> makeGemini(const Provider &provider, const QString &key)
{
    return std::make_unique<Gemini>(provider, key);
}

} // namespace earmark
