#include "core/providers/catalogue.h"

#include "core/model/lane.h"
#include "core/providers/adapters/adapters.h"

#include <QRegularExpression>

namespace earmark {
namespace {

struct Vendor
{
    Q_DECLARE_TR_FUNCTIONS(Vendor)

public:
    std::unique_ptr<Adapter> (*make)(const Provider &, const QString &key);
    QString url;         ///< Empty if it needs a region.
    QString regionalUrl; ///< With %1 for the region. Empty if it has none.
    QString model;
    DataTerms terms;

    static Vendor of(ProviderKind kind);
    static DataTerms unknownTerms();
    static Result<> checkAddress(const QUrl &url, bool allowsPlainHttp);
    static Result<> checkStorage(const Provider &provider);
    static Result<> check(const Provider &provider);
};

DataTerms Vendor::unknownTerms()
{
    return {tr("Not known"), tr("Not known"), tr("Not known")};
}

Vendor Vendor::of(ProviderKind kind)
{
    const QString unknown = tr("Not known");
    const QString noDeletion = tr("There is no call to delete it");
    const QString deleted = tr("Earmark deletes uploads and jobs once collected");
    const QString optIn = tr("Not unless the account opts in");
    const DataTerms openAiTerms{tr("Abuse logs for up to 30 days"), noDeletion, optIn};
    switch (kind) {
    case ProviderKind::OpenAi:
        return {makeOpenAi, "https://api.openai.com/v1", "https://%1.api.openai.com/v1",
                "gpt-transcribe", openAiTerms};
    case ProviderKind::Deepgram:
        return {makeDeepgram,
                "https://api.deepgram.com",
                "https://api.%1.deepgram.com",
                "nova-3",
                {unknown, noDeletion, tr("Earmark opts out with each request")}};
    case ProviderKind::AssemblyAi:
        return {makeAssemblyAi,
                "https://api.assemblyai.com",
                "https://api.%1.assemblyai.com",
                "universal-3-pro,universal-2",
                {tr("Uploads for up to 48 hours, transcripts until deleted"), deleted,
                 tr("Yes, unless the region is eu or the account has opted out")}};
    case ProviderKind::Google:
        return {makeGoogle,
                {},
                "https://%1-speech.googleapis.com",
                "chirp_3",
                {tr("None, or about 5 days for bulk results"), deleted, optIn}};
    case ProviderKind::Azure:
        return {makeAzure,
                {},
                "https://%1.api.cognitive.microsoft.com",
                {},
                {tr("Not known, or 48 hours for bulk results"), deleted, unknown}};
    case ProviderKind::Amazon:
        return {
            makeAmazon,
            {},
            "https://transcribe.%1.amazonaws.com",
            {},
            {tr("Results for 90 days"), deleted, tr("Yes, unless the organisation has opted out")}};
    case ProviderKind::Infrai:
        return {makeInfrai, "https://api.infrai.cc/v1", {}, "whisper-1", unknownTerms()};
    case ProviderKind::OpenAiChat:
        return {makeOpenAiChat,
                "https://api.openai.com/v1",
                "https://%1.api.openai.com/v1",
                {},
                openAiTerms};
    case ProviderKind::Anthropic:
        return {makeAnthropic,
                "https://api.anthropic.com/v1",
                {},
                {},
                {tr("Up to 30 days"), noDeletion, optIn}};
    case ProviderKind::Gemini:
        return {makeGemini,
                "https://generativelanguage.googleapis.com/v1beta",
                {},
                {},
                {unknown, noDeletion, tr("Yes on the free tier, where people may also read it")}};
    case ProviderKind::Webhook:
        return {makeWebhook, {}, {}, {}, {unknown, tr("It is told of each erasure"), unknown}};
    }
    std::unreachable();
}

QUrl vendorUrl(const Provider &provider)
{
    const Vendor vendor = Vendor::of(provider.kind);
    if (provider.region.isEmpty())
        return QUrl(vendor.url);
    if (provider.kind == ProviderKind::Google && provider.region == "global")
        return QUrl("https://speech.googleapis.com");
    return vendor.regionalUrl.isEmpty() ? QUrl() : QUrl(vendor.regionalUrl.arg(provider.region));
}

QString usualModel(const Provider &provider)
{
    // A server of one's own often has one model, and takes any name for it.
    if (provider.kind == ProviderKind::OpenAi && !isAtVendor(provider))
        return "whisper-1";
    if (provider.kind == ProviderKind::OpenAiChat && !isAtVendor(provider))
        return "default";
    return Vendor::of(provider.kind).model;
}

bool matches(const QString &text, const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

Result<> require(bool holds, const QString &message)
{
    return holds ? Result<>() : fail(ErrorKind::Input, message);
}

Result<> Vendor::checkAddress(const QUrl &url, bool allowsPlainHttp)
{
    if (!url.isValid() || url.host().isEmpty() || !matches(url.scheme(), "https?"))
        return fail(ErrorKind::Input, tr("A provider's URL must begin with https:// or http://."));
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        return fail(ErrorKind::Input, tr("A provider's URL is stored, so it may hold no password "
                                         "or query. Give the key separately."));
    }
    return require(url.scheme() == "https" || isLoopback(url) || allowsPlainHttp,
                   tr("Plain HTTP would show the key and the content to the network between here "
                      "and %1. Use HTTPS, or allow plain HTTP for this provider.")
                       .arg(url.host()));
}

Result<> Vendor::checkStorage(const Provider &provider)
{
    const ProviderKind kind = provider.kind;
    if (provider.storage.isEmpty())
        return require(kind != ProviderKind::Amazon, tr("Amazon needs a bucket as its storage."));
    if (kind == ProviderKind::Azure)
        return checkAddress(QUrl(provider.storage), provider.allowsPlainHttp);
    if (kind != ProviderKind::Amazon && kind != ProviderKind::Google)
        return fail(ErrorKind::Input, tr("Only amazon, azure and google use storage."));
    return require(matches(provider.storage, "[a-z0-9][a-z0-9._-]{2,221}"),
                   tr("The storage must be a bucket's name, and nothing more."));
}

Result<> Vendor::check(const Provider &provider)
{
    const ProviderKind kind = provider.kind;
    const bool signsRegion = kind == ProviderKind::Amazon || kind == ProviderKind::Google;
    const bool hasKey = provider.keyInKeyring || !provider.keyVariable.isEmpty();
    const bool mayBeOpen = !signsRegion && !provider.isWebhook() && !isAtVendor(provider);
    const std::array checks{
        require(
            matches(provider.name, R"([\pL\pN][\pL\pN_.-]{0,63})"),
            tr("A provider's name may hold only letters, digits, dots, dashes and underscores.")),
        require(isProviderLane(provider.name) && provider.name != FromFile,
                tr("The name “%1” is reserved.").arg(provider.name)),
        require(matches(provider.region, "[A-Za-z0-9-]*"),
                tr("A region may hold only letters, digits and dashes.")),
        require(!provider.isWebhook() || !provider.url.isEmpty(), tr("A webhook needs a URL.")),
        require(provider.isWebhook() || provider.tenant.isEmpty(),
                tr("Only a webhook can be kept to one tenant.")),
        require(!provider.region.isEmpty() || (!signsRegion && !provider.url.isEmpty()),
                tr("A provider of kind %1 needs a region.").arg(nameOf(kind))),
        require(!provider.url.isEmpty(),
                tr("No regional address is known for %1. Give its URL too.").arg(nameOf(kind))),
        checkAddress(provider.url, provider.allowsPlainHttp),
        require(!provider.isLanguageModel() || !provider.model.isEmpty(),
                tr("A provider of kind %1 needs a model.").arg(nameOf(kind))),
        checkStorage(provider),
        require(matches(provider.keyVariable, R"(([A-Za-z_]\w*)?)"),
                tr("Give the name of the variable that holds the key, not the key itself.")),
        require(hasKey || mayBeOpen, tr("A provider of kind %1 needs a key.").arg(nameOf(kind))),
        require(provider.concurrency >= 1 && provider.concurrency <= Provider::MaxConcurrency,
                tr("The concurrency must be from 1 to %1.").arg(Provider::MaxConcurrency)),
        require(provider.timeout > Millis() && provider.timeout <= std::chrono::hours(24),
                tr("The timeout must be more than nothing, and at most a day.")),
    };
    const auto failed = std::ranges::find(checks, false, &Result<>::has_value);
    return failed == checks.end() ? Result<>() : *failed;
}

} // namespace

Result<Provider> completed(Provider provider)
{
    if (provider.url.isEmpty())
        provider.url = vendorUrl(provider);
    // Nothing is added to a webhook's path, and to its server the last slash may matter.
    if (!provider.isWebhook())
        provider.url = provider.url.adjusted(QUrl::StripTrailingSlash);
    if (provider.url.path() == "/")
        provider.url.setPath({});
    if (provider.model.isEmpty())
        provider.model = usualModel(provider);
    return Vendor::check(provider).transform([&] { return provider; });
}

Result<std::optional<Decimal>> readPrice(const QString &text)
{
    const std::optional<Decimal> price = Decimal::fromString(text);
    return require(text.isEmpty() || price >= Decimal(),
                   Vendor::tr("A price is a number such as 0.36."))
        .transform([&] { return price; });
}

bool isAtVendor(const Provider &provider)
{
    return provider.url == vendorUrl(provider);
}

DataTerms publishedTerms(const Provider &provider)
{
    return isAtVendor(provider) || provider.isWebhook() ? Vendor::of(provider.kind).terms
                                                        : Vendor::unknownTerms();
}

std::unique_ptr<Adapter> makeAdapter(const Provider &provider, const QString &key)
{
    return Vendor::of(provider.kind).make(provider, key);
}

} // namespace earmark
