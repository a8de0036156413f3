#pragma once

#include "core/model/embedding.h"
#include "core/model/listening.h"
#include "core/model/media.h"
#include "core/model/result.h"
#include "core/speech/catalogue.h"

#include <QIODevice>

#include <variant>

/// What Engine and the earmark-engine process say to each other, over its standard input and
/// output. Both are built together, so there are no versions.
namespace earmark::protocol {

struct Cancel
{
};

struct Probe
{
};

struct MeasurePeaks
{
};

struct Split
{
    QString folder;
    qint64 maxPartBytes = 0;
};

struct Transcribe
{
    Millis from{};
    Ear ear = Ear::Quick;
};

struct Listen
{
    QList<Question> questions;
};

struct FindVoices
{
    TimeSpan time;
};

struct Embed
{
    QStringList texts;
};

using Task =
    std::variant<Cancel, Probe, MeasurePeaks, Split, Transcribe, Listen, FindVoices, Embed>;
using Outcome = std::variant<Error, Piece, MediaInfo, Peaks, QList<AudioPart>, Hearing,
                             QList<Answer>, Embeddings>;

struct Request
{
    quint64 id = 0;
    QString path;
    Task task;
};

/// Any outcome but a Piece ends its request.
struct Reply
{
    quint64 id = 0;
    Outcome outcome;
};

/// These two serve Request and Reply. Until a whole message has arrived, receive() takes nothing.
template <class Message>
void send(QIODevice &pipe, Message message);
template <class Message>
std::optional<Message> receive(QIODevice &pipe);

} // namespace earmark::protocol
