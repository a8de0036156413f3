#include "core/providers/catalogue.h"
#include "tests/fuzz/targets.h"

namespace earmark::fuzz {
namespace {

using namespace std::chrono_literals;

/// Far enough for any provider, and near enough to add to a time.
constexpr Millis LongestWait = std::chrono::years(10'000);

void check(const Error &error)
{
    REQUIRE(!error.message.isEmpty() && error.message.size() < 300); // So it quotes no body.
    REQUIRE(error.retryAfter.value_or(0ms) >= 0ms && error.retryAfter <= LongestWait);
}

void check(const Speech &speech)
{
    for (const Word &word : speech.words) {
        REQUIRE(word.time.start >= 0ms && word.time.end >= 0ms);
        REQUIRE(!std::isnan(word.confidence));
    }
}

void check(const JobStatus &status)
{
    if (const auto *speech = std::get_if<Speech>(&status))
        check(*speech);
    else if (const auto *error = std::get_if<Error>(&status))
        check(*error);
}

/// Gives the same reply to an exchange and to the few that it leads to. Nothing is sent.
template <class T>
void answer(Exchange<T> exchange, const HttpReply &reply)
{
    for (int step = 0; step < 3; ++step) {
        if (!reply.isSuccess() && !(exchange.alsoReads && exchange.alsoReads(reply)))
            return;
        const Sequel<T> sequel = exchange.read(reply);
        if (!sequel)
            return check(sequel.error());
        if (const auto *next = std::get_if<Exchange<T>>(&*sequel))
            exchange = *next;
        else if constexpr (std::is_same_v<T, Speech> || std::is_same_v<T, JobStatus>)
            return check(std::get<T>(*sequel));
        else
            return;
    }
}

void answerEachExchange(const Adapter &adapter, const HttpReply &reply)
{
    const Excerpt clip{.path = "absent.flac", .length = 5s};
    const RemoteJob job{.key = "job", .time = {0s, 5s}, .upload = "upload", .id = "id"};
    answer(adapter.check(), reply);
    if (const auto *direct = dynamic_cast<const DirectApi *>(&adapter))
        answer(direct->transcribe(clip), reply);
    if (const auto *language = dynamic_cast<const LanguageApi *>(&adapter))
        answer(language->complete({}), reply);
    if (const auto *jobs = dynamic_cast<const JobApi *>(&adapter)) {
        answer(jobs->upload(job, clip), reply);
        answer(jobs->submit(job, clip), reply);
        answer(jobs->find(job), reply);
        answer(jobs->poll(job), reply);
    }
    if (!reply.isSuccess())
        check(adapter.refusal(reply));
    const Usage usage = adapter.receipt(reply).usage;
    REQUIRE(usage.audio >= 0ms && usage.dollars.value_or(Decimal()) >= Decimal());
    // The ledger adds these up, and SQLite refuses a sum that overflows.
    REQUIRE(usage.inputTokens >= 0 && usage.inputTokens >> 40 == 0);
    REQUIRE(usage.outputTokens >= 0 && usage.outputTokens >> 40 == 0);
}

} // namespace

void providerReply(const QByteArray &body)
{
    const QJsonValue json = QJsonValue::fromJson(body);
    for (const ProviderKind kind : allOf<ProviderKind>()) {
        const Provider provider{
            .kind = kind, .url = QUrl("http://localhost"), .model = "model", .storage = "bucket"};
        const std::unique_ptr<Adapter> adapter = makeAdapter(provider, {});
        for (const int status : {200, 400, 429})
            answerEachExchange(*adapter, {status, {}, body, json});
    }
}

void retryAfter(const QByteArray &lines)
{
    HttpReply reply{429};
    for (const auto [name, value] :
         std::views::zip(std::array{"Retry-After", "Date", "Retry-After-Ms"}, lines.split('\n')))
        reply.headers.append(name, value);
    const Instant now = std::chrono::sys_days(2027y / 1 / 13);
    const std::optional<Millis> wait = reply.retryAfter(now);
    REQUIRE(wait.value_or(0ms) >= 0ms && wait <= LongestWait);

    bool isSeconds = false;
    const uint seconds = reply.header("Retry-After").toUInt(&isSeconds);
    REQUIRE(!isSeconds || wait >= std::chrono::seconds(std::min(seconds, 1'000'000'000U)));
}

} // namespace earmark::fuzz
