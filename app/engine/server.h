#pragma once

#include "core/hearing/listener.h"
#include "core/hearing/transcriber.h"
#include "core/speech/protocol.h"

#include <QFile>
#include <QHash>
#include <QMutex>
#include <QThreadPool>

namespace earmark {

/// Gives each request a thread of its own, so that a quick one never waits behind a long one.
class Server
{
    Q_DECLARE_TR_FUNCTIONS(Server)

public:
    Server(const QString &modelFolder, QFile &replies);

    void accept(const protocol::Request &request);

private:
    protocol::Outcome serve(const protocol::Request &request, const std::stop_token &stop);
    protocol::Outcome serveRecording(const protocol::Request &request, const std::stop_token &stop);
    Embeddings embed(const QStringList &texts, const std::stop_token &stop);
    void reply(quint64 id, const protocol::Outcome &outcome);

    Models m_models;
    QThreadPool m_cores; ///< Only these run the models.
    Transcriber m_quick{Transcriber::Quick, m_models, m_cores};
    Transcriber m_careful{Transcriber::Careful, m_models, m_cores};
    Listener m_listener{m_models, m_cores};
    Batcher<QString, Embedding> m_embedder;
    QMutex m_replying;
    QFile &m_replies;
    QMutex m_tracking;
    QHash<quint64, std::stop_source> m_running;
    QThreadPool m_threads;
};

} // namespace earmark
