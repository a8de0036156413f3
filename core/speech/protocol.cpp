#include "core/speech/protocol.h"

#include "core/model/wire.h"

namespace earmark::protocol {
namespace {

// clang-format off
auto members(AudioPart &v) { return std::tie(v.time, v.path); }
auto members(Answer &v) { return std::tie(v.question, v.words); }
auto members(Embed &v) { return std::tie(v.texts); }
auto members(Error &v) { return std::tie(v.kind, v.message); }
auto members(FindVoices &v) { return std::tie(v.time); }
auto members(Hearing &v) { return std::tie(v.model, v.language, v.duration, v.turns); }
auto members(Listen &v) { return std::tie(v.questions); }
auto members(MediaInfo &v) { return std::tie(v.duration, v.recorded); }
auto members(Peaks &v) { return std::tie(v.duration, v.step, v.levels); }
auto members(Piece &v) { return std::tie(v.time, v.words, v.unheard); }
auto members(Question &v) { return std::tie(v.time, v.prompt); }
auto members(Reply &v) { return std::tie(v.id, v.outcome); }
auto members(Request &v) { return std::tie(v.id, v.path, v.task); }
auto members(Split &v) { return std::tie(v.folder, v.maxPartBytes); }
auto members(TimeSpan &v) { return std::tie(v.start, v.end); }
auto members(Transcribe &v) { return std::tie(v.from, v.ear); }
auto members(VoiceChange &v) { return std::tie(v.start, v.voice); }
auto members(Word &v) { return std::tie(v.text, v.time, v.confidence, v.speaker); }
// clang-format on

using Members = decltype([](auto &value) -> decltype(members(value)) { return members(value); });

} // namespace

template <class Message>
void send(QIODevice &pipe, Message message)
{
    wire::send<Members>(pipe, std::move(message));
}

template <class Message>
std::optional<Message> receive(QIODevice &pipe)
{
    return wire::receive<Members, Message>(pipe);
}

template void send(QIODevice &, Request);
template void send(QIODevice &, Reply);
template std::optional<Request> receive(QIODevice &);
template std::optional<Reply> receive(QIODevice &);

} // namespace earmark::protocol
