#include "core/providers/adapters/openaishape.h"

namespace earmark {
namespace {

constexpr QLatin1StringView NoSuchModel("model_not_found");

} // namespace

// Self-hosted servers may have no list of models, or serve any name whatever they list. So only a
// plain "no such model" counts against one.
Exchange<Done> OpenAiShape::check() const
{
    const ReplyFilter noSuchRoute = withStatus({400, 404, 405, 501});
    const auto readModel = [this](const HttpReply &reply) -> Sequel<Done> {
        if (reply.json["error"]["code"] == NoSuchModel)
            return std::unexpected(refusal(reply));
        return Done();
    };
    const auto readList = [=, this](const HttpReply &reply) -> Sequel<Done> {
        if (!reply.isSuccess() || listsModel(reply))
            return Done();
        return Exchange<Done>{CallPurpose::Check,
                              {"GET", url("/models/" + escaped(provider().model))},
                              readModel,
                              noSuchRoute};
    };
    return {CallPurpose::Check, {"GET", url("/models")}, readList, noSuchRoute};
}

Error OpenAiShape::refusal(const HttpReply &reply) const
{
    static const QStringList spent{
        "insufficient_quota", "credit_balance_exhausted", "organization_spend_limit_exceeded",
        "project_spend_limit_exceeded", "organization_usage_limit_exceeded"};
    const QString type = reply.json["error"]["type"].toString();
    const QString code = reply.json["error"]["code"].toString(type);
    if (spent.contains(code) || spent.contains(type))
        return classified(ErrorKind::Quota, reply, code);
    if (code == NoSuchModel)
        return classified(ErrorKind::Capability, reply, code);
    if (reply.status == 409 || reply.status == 498)
        return classified(ErrorKind::Server, reply, code);
    return byStatus(reply, code);
}

Receipt OpenAiShape::receipt(const HttpReply &reply) const
{
    const QJsonValue used = reply.json["usage"];
    const QJsonValue infrai = reply.json["infrai"];
    Receipt receipt = Adapter::receipt(reply);
    if (receipt.requestId.isEmpty())
        receipt.requestId = infrai["request_id"].toString(reply.json["id"].toString());
    receipt.usage = {secondsIn(used["seconds"]),
                     std::max(countIn(used["input_tokens"]), countIn(used["prompt_tokens"])),
                     std::max(countIn(used["output_tokens"]), countIn(used["completion_tokens"]))};

    bool inHeader = false;
    const double header = reply.header("x-infrai-cost-usd").toDouble(&inHeader);
    const double dollars =
        inHeader ? header : infrai["cost_usd"].toDouble(used["cost"].toDouble(-1));
    if (dollars >= 0)
        receipt.usage.dollars =
            Decimal::fromString(QString::number(dollars, 'f', Decimal::MaxPlaces));
    return receipt;
}

bool OpenAiShape::listsModel(const HttpReply &reply) const
{
    const QJsonArray models = reply.json["data"].toArray(reply.json.toArray());
    return std::ranges::any_of(
        models, [this](const QJsonValue &model) { return model["id"] == provider().model; });
}

} // namespace earmark
