#pragma once

#include "core/speech/protocol.h"

#include <QFuture>
#include <QHash>
#include <QObject>
#include <QTimer>

class QProcess;

namespace earmark {

/// The window's and the queue's handle on the earmark-engine process, which starts on first need,
/// and ends after a while without work so that its memory goes back.
///
/// Each call returns at once. Its future ends with one Result, on this object's thread; cancelling
/// the future stops the work. A bad file is ErrorKind::Input, with a reason that reads well after
/// the file's name and a colon. If the process dies, every call in flight ends in
/// ErrorKind::Engine. Destroying the Engine cancels them.
class Engine : public QObject
{
    Q_OBJECT

public:
    explicit Engine(const QString &modelFolder, QObject *parent = nullptr);
    ~Engine() override;

    /// How many recordings to have in flight to keep every core busy.
    static int capacity();

    QFuture<Result<MediaInfo>> probe(const QString &path);
    QFuture<Result<Peaks>> peaks(const QString &path);
    QFuture<Result<QList<AudioPart>>> split(const QString &path, const QString &intoFolder,
                                            qint64 maxPartBytes);

    /// Needs ModelLibrary::require() to have succeeded. `onPiece` is never called after a cancel.
    QFuture<Result<Hearing>> transcribe(const QString &path, Millis from,
                                        std::function<void(const Piece &)> onPiece,
                                        Ear ear = Ear::Quick);

    /// Hears passages again with the second model; the answers are in the questions' order. A
    /// passage outside the recording, or over 30 s long, gets no words. Needs
    /// ModelLibrary::require() to have succeeded.
    QFuture<Result<QList<Answer>>> listen(const QString &path, const QList<Question> &questions);

    /// Gives only the turns, and needs no model.
    QFuture<Result<Hearing>> findVoices(const QString &path, TimeSpan time);

    /// Needs the files of embeddingCatalogue().
    QFuture<Result<Embeddings>> embed(const QStringList &texts);

private:
    using Receiver = std::function<void(const protocol::Outcome &)>;

    template <class T>
    QFuture<Result<T>> call(const QString &path, protocol::Task task,
                            std::function<void(const Piece &)> onPiece = {});
    void send(const protocol::Request &request);
    void cancel(quint64 id);
    Receiver forget(quint64 id);
    void readReplies();
    void failCalls(const QString &message);
    void stop();

    QString m_modelFolder;
    QProcess *m_process = nullptr;
    QTimer m_idle{this};
    QHash<quint64, Receiver> m_calls;
    quint64 m_lastId = 0;
};

} // namespace earmark
