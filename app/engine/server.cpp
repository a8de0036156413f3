#include "app/engine/server.h"

#include "core/audio/peaks.h"
#include "core/audio/split.h"
#include "core/hearing/speakers.h"
#include "core/speech/engine.h"

namespace earmark {

using namespace protocol;

namespace {

constexpr int TextsInABatch = 16;

template <class T>
Outcome outcomeOf(const Result<T> &result)
{
    return result ? Outcome(*result) : Outcome(result.error());
}

/// Only decoding shows that a file holds sound, and not just a header.
Result<MediaInfo> probe(AudioReader &reader)
{
    return reader.read(Millis(1)).transform([&](const Clip &) { return reader.info(); });
}

QList<Embedding> embedEach(Models &models, const QStringList &texts)
{
    QList<Embedding> embeddings;
    for (const QString &text : texts)
        embeddings += models.miniLm().embed(text);
    return embeddings;
}

} // namespace

Server::Server(const QString &modelFolder, QFile &replies)
    : m_models(modelFolder)
    , m_embedder(m_cores, TextsInABatch, std::bind_front(embedEach, std::ref(m_models)))
    , m_replies(replies)
{
    m_threads.setMaxThreadCount(Engine::capacity() * 4);
}

void Server::accept(const Request &request)
{
    const QMutexLocker lock(&m_tracking);
    if (std::holds_alternative<Cancel>(request.task)) {
        m_running.take(request.id).request_stop();
        return;
    }
    m_threads.start([this, request, stop = m_running[request.id].get_token()] {
        reply(request.id, serve(request, stop));
        const QMutexLocker done(&m_tracking);
        m_running.remove(request.id);
    });
}

Outcome Server::serve(const Request &request, const std::stop_token &stop)
{
    try {
        const auto *wanted = std::get_if<Embed>(&request.task);
        return wanted ? embed(wanted->texts, stop) : serveRecording(request, stop);
    } catch (const std::exception &problem) {
        return Error{ErrorKind::Engine, tr("The model cannot run (%1).").arg(problem.what())};
    }
}

Outcome Server::serveRecording(const Request &request, const std::stop_token &stop)
{
    auto reader = AudioReader::open(request.path, stop);
    if (!reader)
        return reader.error();
    if (std::holds_alternative<MeasurePeaks>(request.task))
        return outcomeOf(measurePeaks(*reader));
    if (const auto *split = std::get_if<Split>(&request.task))
        return outcomeOf(splitIntoParts(*reader, split->folder, split->maxPartBytes));
    if (std::holds_alternative<Probe>(request.task))
        return outcomeOf(probe(*reader));
    if (const auto *voices = std::get_if<FindVoices>(&request.task))
        return outcomeOf(findVoices(*reader, voices->time));
    if (const auto *again = std::get_if<Listen>(&request.task))
        return outcomeOf(m_listener.listen(*reader, again->questions));
    const auto &[from, ear] = std::get<Transcribe>(request.task);
    Transcriber &transcriber = ear == Ear::Careful ? m_careful : m_quick;
    return outcomeOf(transcriber.transcribe(*reader, from,
                                            [&](const Piece &piece) { reply(request.id, piece); }));
}

Embeddings Server::embed(const QStringList &texts, const std::stop_token &stop)
{
    std::vector<std::future<Embedding>> underway;
    for (qsizetype i = 0; i < texts.size() && !stop.stop_requested(); ++i)
        underway.push_back(m_embedder.submit(texts[i]));
    Embeddings embeddings;
    for (const auto [text, future] : std::views::zip(texts, underway))
        embeddings.insert(text, future.get());
    return embeddings;
}

void Server::reply(quint64 id, const Outcome &outcome)
{
    const QMutexLocker lock(&m_replying);
    send(m_replies, Reply{id, outcome});
    m_replies.flush();
}

} // namespace earmark
