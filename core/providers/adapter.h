#pragma once

#include "core/model/provider.h"
#include "core/model/transcript.h"
#include "core/providers/http.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace earmark {

template <class T>
struct Exchange;

/// What a reply comes to: the value, or a further exchange that leads to it.
template <class T>
using Sequel = Result<std::variant<T, Exchange<T>>>;

/// The value of an exchange that has only to succeed.
struct Done
{
};

using ReplyFilter = std::function<bool(const HttpReply &)>;
ReplyFilter withStatus(const QList<int> &statuses);

/// A request, and how to read its reply.
template <class T>
struct Exchange
{
    CallPurpose purpose = CallPurpose::Check;
    HttpRequest request;
    std::function<Sequel<T>(const HttpReply &)> read;
    ReplyFilter alsoReads; ///< The refusals that `read` makes sense of.
    Millis audio{};        ///< How much the provider will hear, and bill, for this request.
    bool sendsKey = true;
};

/// A part of a recording, as 16 kHz mono WAV.
struct Excerpt
{
    QString path;
    Millis length{};
    QString key; ///< The same in every attempt.
    QLocale locale;
    bool needsSpeakers = false;

    QString languageCode() const { return QLocale::languageToCode(locale.language()); }
    QString localeCode() const { return locale.name(QLocale::TagSeparator::Dash); }
};

/// What a provider heard in a clip, with times from the clip's start.
struct Speech
{
    QList<Word> words;
    QString language;    ///< As the provider names it, if it does.
    bool isTimed = true; ///< If not, each word spans the whole passage that it came in.
};

struct AccessToken
{
    QString value;
    Millis life{};
};

struct Receipt
{
    QString requestId;
    Usage usage;
};

/// One vendor's wire format. It builds requests, reads replies and classifies failures; it never
/// sends, waits, retries or stores. What it can do beyond that shows in the APIs it also inherits.
class Adapter
{
    Q_DECLARE_TR_FUNCTIONS(Adapter)
    Q_DISABLE_COPY_MOVE(Adapter)

public:
    Adapter(const Provider &provider, const QString &key);
    virtual ~Adapter() = default;

    /// For vendors that trade the key for a token. An error means that the key is malformed.
    virtual Result<std::optional<Exchange<AccessToken>>> signIn(Instant now) const;
    /// Adds the credential: the token if there is one, or else the key. By default, as a bearer.
    virtual HttpRequest authorize(const HttpRequest &request, const QString &token,
                                  Instant now) const;
    /// A cheap call that proves the address and the key, and sends no content.
    virtual Exchange<Done> check() const = 0;
    /// Classifies a reply that is not a success.
    virtual Error refusal(const HttpReply &reply) const = 0;
    virtual Receipt receipt(const HttpReply &reply) const;

protected:
    static constexpr int MaxSpeakers = 6;

    const Provider &provider() const { return m_provider; }
    const QString &key() const { return m_key; }
    QUrl url(const QString &path, const NamedValues &query = {}) const;

    /// What a status means where the vendor says nothing else. `code` is the vendor's own.
    static Error byStatus(const HttpReply &reply, const QString &code = {});
    static Error classified(ErrorKind kind, const HttpReply &reply, const QString &code = {});
    static Error refusedKey(const HttpReply &reply, const QString &code = {});
    static std::unexpected<Error> malformedKey(const QString &expectation);
    static std::unexpected<Error> garbled();
    static Error failedJob(ErrorKind kind, const QString &code = {});
    static Error lostJob();

    /// A check that asks after the model.
    Exchange<Done> modelCheck() const;
    /// Reads nothing of a reply but that it succeeded.
    static Sequel<Done> succeeded(const HttpReply &reply);
    /// A DELETE, to which "no such thing" is success. `next` follows it.
    static Exchange<Done> deletion(const QUrl &url, const Sequel<Done> &next = Done());
    /// The text of a field that must not be empty.
    static Sequel<QString> required(const QJsonValue &field);
    /// "A" for 0, and so on.
    static QString speakerName(int index);

private:
    Provider m_provider;
    QString m_key;
};

constexpr qint64 wavBytes(std::chrono::seconds length)
{
    return length.count() * 16'000 * 2;
}

/// The reply to the audio is the transcript.
class DirectApi
{
public:
    virtual ~DirectApi() = default;

    virtual qint64 maxClipBytes() const = 0;
    virtual Exchange<Speech> transcribe(const Excerpt &clip) const = 0;
};

/// The provider is still at it.
struct Working
{
};

/// An Error here is the job's own, and final. A failure to ask about it is the exchange's.
using JobStatus = std::variant<Working, Speech, Error>;

/// Upload, submit, poll until there is a transcript, delete.
class JobApi
{
public:
    virtual ~JobApi() = default;

    virtual qint64 maxUploadBytes() const = 0;
    /// Gives RemoteJob::upload.
    virtual Exchange<QString> upload(const RemoteJob &job, const Excerpt &clip) const = 0;
    /// Gives RemoteJob::id.
    virtual Exchange<QString> submit(const RemoteJob &job, const Excerpt &clip) const = 0;
    /// Gives RemoteJob::id after a lost reply, or an empty string if the job never arrived.
    virtual Exchange<QString> find(const RemoteJob &job) const = 0;
    virtual Exchange<JobStatus> poll(const RemoteJob &job) const = 0;
    /// Deletes the upload, the job and its output, as far as they exist and can be deleted.
    virtual Sequel<Done> erase(const RemoteJob &job) const = 0;
};

struct Prompt
{
    QString instructions;
    QString text;
    QJsonObject schema; ///< Of the answer. Servers enforce it unevenly, so check the answer too.
    int maxTokens = 4000;
    QString key; ///< The same in every attempt.
};

/// A language model that answers with a JSON object.
class LanguageApi
{
public:
    virtual ~LanguageApi() = default;

    virtual Exchange<QJsonObject> complete(const Prompt &prompt) const = 0;
    /// Whether a refusal says that the prompt does not fit the model's context.
    static bool isTooLong(const HttpReply &reply);
};

struct Message
{
    QUuid id; ///< The same in every attempt.
    QString type;
    Instant at;
    QJsonObject data;
};

/// A receiver of news about records.
class MessageApi
{
public:
    virtual ~MessageApi() = default;

    virtual Exchange<Done> post(const Message &message) const = 0;
};

/// A time as vendors write it: 1.5, "1.5" or "1.5s". Zero if it is absent or absurd.
Millis secondsIn(const QJsonValue &value, double unitsPerSecond = 1);

/// A count, as of tokens. Zero if it is absent or absurd.
qint64 countIn(const QJsonValue &value);

/// Whether text from a reply is a mere identifier, and so safe to show and to log.
bool isIdentifier(const QString &text);

} // namespace earmark
