#pragma once

#include "core/providers/adapter.h"
#include "core/providers/httptransfer.h"

#include <QElapsedTimer>

namespace earmark {

/// What all of a provider's jobs share: its connections, its token, and that it was found ready.
struct ProviderLink
{
    Provider provider;
    Clock clock = systemTime;
    QNetworkAccessManager network;
    QString token;
    Instant tokenExpires;
    Instant checkExpires;
};

/// Sees every call, before and after.
class CallWitness
{
public:
    virtual ~CallWitness() = default;

    /// An error stops the call, and ends the conversation.
    virtual Result<> permit(CallPurpose purpose) = 0;
    virtual void record(const CallOutcome &outcome) = 0;
};

/// One job's calls to a provider, one after another. The first failure ends it with failed(),
/// instead of the callback. Destroying it aborts the call in flight; do that from no callback.
class Conversation : public QObject
{
    Q_OBJECT

public:
    Conversation(std::shared_ptr<ProviderLink> link, CallWitness &witness);

    /// Fetches the key, and signs in and checks readiness unless that was done lately. It comes
    /// before any other call, and may be repeated.
    void open(const std::function<void()> &then);
    /// Has open() check nothing, for a receiver that would take the check for a message.
    void assumeReady() { m_link->checkExpires = Instant::max(); }

    /// One of the APIs in adapter.h, or null if the provider has no such. Needs open().
    template <class Api>
    const Api *api() const
    {
        return dynamic_cast<const Api *>(m_adapter.get());
    }
    const Provider &provider() const { return m_link->provider; }

    /// Follows exchanges until they come to a value.
    template <class T>
    void follow(const Sequel<T> &answer, const std::function<void(const T &)> &then)
    {
        if (!answer)
            return end(answer.error());
        if (const T *value = std::get_if<T>(&*answer))
            return then(*value);
        const auto &exchange = std::get<Exchange<T>>(*answer);
        send(exchange.purpose, exchange.request, exchange.audio, exchange.sendsKey,
             [this, exchange, then](const Result<HttpReply> &reply) {
                 const Sequel<T> next = admitted(reply, exchange.alsoReads).and_then(exchange.read);
                 record(reply, next.transform([](const auto &) {}), exchange.audio);
                 follow(next, then);
             });
    }

    void end(Error error);

signals:
    void failed(const earmark::Error &error);

private:
    void signIn(const std::function<void()> &then);
    void check(const std::function<void()> &then);
    void send(CallPurpose purpose, const HttpRequest &request, Millis audio, bool sendsKey,
              const std::function<void(const Result<HttpReply> &)> &then);
    Result<HttpReply> admitted(const Result<HttpReply> &reply, const ReplyFilter &alsoReads) const;
    void record(const Result<HttpReply> &reply, const Result<> &verdict, Millis audio);
    QString withoutSecrets(QString text) const;

    std::shared_ptr<ProviderLink> m_link;
    CallWitness &m_witness;
    QString m_key;
    std::unique_ptr<Adapter> m_adapter;
    std::unique_ptr<HttpTransfer> m_transfer;
    QElapsedTimer m_latency;
    int m_repeats = 0;
    std::optional<CallPurpose> m_purpose;
};

} // namespace earmark
