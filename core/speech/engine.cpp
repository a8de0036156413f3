#include "core/speech/engine.h"

#include <QCoreApplication>
#include <QDir>
#include <QFutureWatcher>
#include <QProcess>
#include <QPromise>
#include <QThread>

using namespace std::chrono_literals;

namespace earmark {

using namespace protocol;

Engine::Engine(const QString &modelFolder, QObject *parent)
    : QObject(parent)
    , m_modelFolder(modelFolder)
{
    m_idle.setSingleShot(true);
    m_idle.setInterval(20s);
    connect(&m_idle, &QTimer::timeout, this, &Engine::stop);
}

Engine::~Engine()
{
    stop();
}

int Engine::capacity()
{
    // Short recordings are heard in batches, and the next batch is read meanwhile.
    return QThread::idealThreadCount() * 6;
}

template <class T>
QFuture<Result<T>> Engine::call(const QString &path, Task task,
                                std::function<void(const Piece &)> onPiece)
{
    const quint64 id = ++m_lastId;
    const auto promise = std::make_shared<QPromise<Result<T>>>();
    promise->start();

    auto *watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::canceled, this, [this, id] { cancel(id); });
    connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    watcher->setFuture(QFuture<void>(promise->future()));

    m_calls.insert(id, [promise, onPiece = std::move(onPiece)](const Outcome &outcome) {
        if (const auto *piece = std::get_if<Piece>(&outcome)) {
            if (onPiece && !promise->isCanceled())
                onPiece(*piece);
            return;
        }
        const auto *error = std::get_if<Error>(&outcome);
        promise->addResult(error ? Result<T>(std::unexpect, *error) : std::get<T>(outcome));
        promise->finish();
    });
    m_idle.stop();
    send({id, path, std::move(task)});
    return promise->future();
}

QFuture<Result<MediaInfo>> Engine::probe(const QString &path)
{
    return call<MediaInfo>(path, Probe{});
}

QFuture<Result<Peaks>> Engine::peaks(const QString &path)
{
    return call<Peaks>(path, MeasurePeaks{});
}

QFuture<Result<QList<AudioPart>>> Engine::split(const QString &path, const QString &intoFolder,
                                                qint64 maxPartBytes)
{
    return call<QList<AudioPart>>(path, Split{intoFolder, maxPartBytes});
}

QFuture<Result<Hearing>> Engine::transcribe(const QString &path, Millis from,
                                            std::function<void(const Piece &)> onPiece, Ear ear)
{
    return call<Hearing>(path, Transcribe{from, ear}, std::move(onPiece));
}

QFuture<Result<QList<Answer>>> Engine::listen(const QString &path, const QList<Question> &questions)
{
    return call<QList<Answer>>(path, Listen{questions});
}

QFuture<Result<Hearing>> Engine::findVoices(const QString &path, TimeSpan time)
{
    return call<Hearing>(path, FindVoices{time});
}

QFuture<Result<Embeddings>> Engine::embed(const QStringList &texts)
{
    return call<Embeddings>({}, Embed{texts});
}

void Engine::send(const Request &request)
{
    if (!m_process) {
        m_process = new QProcess(this);
        m_process->setProcessChannelMode(QProcess::ForwardedErrorChannel);
        connect(m_process, &QProcess::readyRead, this, &Engine::readReplies);
        connect(m_process, &QProcess::finished, this,
                [this] { failCalls(tr("The speech engine stopped unexpectedly.")); });
        // Queued, because start() may report this before the caller has its future.
        connect(
            m_process, &QProcess::errorOccurred, m_process,
            [this, process = m_process](QProcess::ProcessError error) {
                if (error == QProcess::FailedToStart && process == m_process)
                    failCalls(
                        tr("The speech engine cannot start (%1).").arg(process->errorString()));
            },
            Qt::QueuedConnection);
        m_process->start(QDir(QCoreApplication::applicationDirPath()).filePath("earmark-engine"),
                         {m_modelFolder});
    }
    if (m_process->state() != QProcess::NotRunning)
        protocol::send(*m_process, request);
}

void Engine::cancel(quint64 id)
{
    if (forget(id))
        send({.id = id, .task = Cancel{}});
}

Engine::Receiver Engine::forget(quint64 id)
{
    Receiver receiver = m_calls.take(id);
    if (receiver && m_calls.isEmpty())
        m_idle.start();
    return receiver;
}

void Engine::readReplies()
{
    while (const auto reply = m_process ? receive<Reply>(*m_process) : std::nullopt) {
        const bool isLast = !std::holds_alternative<Piece>(reply->outcome);
        if (const Receiver receiver = isLast ? forget(reply->id) : m_calls.value(reply->id))
            receiver(reply->outcome);
    }
}

void Engine::failCalls(const QString &message)
{
    stop();
    for (const Receiver &receiver : std::exchange(m_calls, {}))
        receiver(Error{ErrorKind::Engine, message});
}

void Engine::stop()
{
    QProcess *process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    // It holds nothing that needs saving.
    process->disconnect(this);
    process->kill();
    process->waitForFinished();
    process->deleteLater();
}

} // namespace earmark
