#pragma once

#include "core/model/decimal.h"
#include "core/model/form.h"
#include "core/model/job.h"

#include <QUrl>

namespace earmark {

enum class ProviderKind {
    OpenAi,
    Deepgram,
    AssemblyAi,
    Google,
    Azure,
    Amazon,
    Infrai,
    OpenAiChat,
    Anthropic,
    Gemini,
    Webhook,
};
template <>
inline constexpr std::array EnumNames<ProviderKind>{
    "openai", "deepgram",    "assemblyai", "google", "azure",  "amazon",
    "infrai", "openai-chat", "anthropic",  "gemini", "webhook"};

/// A remote service, as a person configured it. It says where its key is, and never holds it.
struct Provider
{
    static constexpr int MaxConcurrency = 200;

    QString name;
    ProviderKind kind = ProviderKind::OpenAi;
    QUrl url;
    QString model;
    QString region;
    QString storage; ///< Where job APIs read audio: a bucket's name, or an Azure container's URL.
    QString keyVariable;
    bool keyInKeyring = false;
    bool allowsPlainHttp = false; ///< Beyond loopback, where it is always allowed.
    int concurrency = 4;
    Millis timeout = std::chrono::minutes(1); ///< Of silence, on top of the length of any audio.
    std::optional<Decimal> dollarsPerHour;    ///< Of audio, for estimates.
    QString tenant; ///< The one whose records a webhook gets. Empty for every tenant.

    bool hearsSpeech() const { return kind < ProviderKind::OpenAiChat; }
    bool isWebhook() const { return kind == ProviderKind::Webhook; }
    bool isLanguageModel() const { return !hearsSpeech() && !isWebhook(); }
    bool operator==(const Provider &) const = default;
};

/// What a provider does with what it is sent.
struct DataTerms
{
    QString retention;
    QString deletion;
    QString training;

    bool operator==(const DataTerms &) const = default;
};

/// A person's leave to send one class of data to one provider.
struct Approval
{
    QString provider;
    DataClass dataClass = DataClass::General;
    QString region;
    DataTerms terms;
    Instant approved;
};

/// Work that a provider's job API holds for us. Each step is recorded before the next is taken,
/// so that it can be found again, and deleted, whenever we were interrupted.
struct RemoteJob
{
    QString key; ///< Ours, and never used twice. It names the upload and the job where it can.
    TimeSpan time;
    Instant begun;
    QString upload;        ///< Where the provider has the audio, once it has all of it.
    bool mayExist = false; ///< It was submitted, whether or not a reply came.
    QString id;            ///< The provider's.
    bool hasEnded = false; ///< The provider has finished with it, well or badly.
};

enum class CallPurpose {
    SignIn,
    Check,
    Transcribe,
    Upload,
    Submit,
    Find,
    Poll,
    Collect,
    Delete,
    Complete,
    Deliver,
};
template <>
inline constexpr std::array EnumNames<CallPurpose>{"sign_in", "check",    "transcribe", "upload",
                                                   "submit",  "find",     "poll",       "collect",
                                                   "delete",  "complete", "deliver"};

/// What a reply says that a call used.
struct Usage
{
    Millis audio{};
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    std::optional<Decimal> dollars;
    bool isEstimate = false; ///< The price is ours, not the provider's.
};

/// How a request went. It never holds content.
struct CallOutcome
{
    int status = 0; ///< HTTP's, or 0 when no reply came.
    std::optional<ErrorKind> failure;
    QString requestId;
    Millis latency{};
    Usage usage;
};

} // namespace earmark
