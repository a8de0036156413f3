#include "core/speech/protocol.h"

#include <QDataStream>

#include <tuple>

namespace earmark::protocol {
namespace {

// clang-format off
auto members(AudioPart &v) { return std::tie(v.time, v.path); }
auto members(Answer &v) { return std::tie(v.question, v.words, v.scores); }
auto members(Embed &v) { return std::tie(v.texts); }
auto members(Error &v) { return std::tie(v.kind, v.message); }
auto members(FindVoices &v) { return std::tie(v.time); }
auto members(Hearing &v) { return std::tie(v.model, v.language, v.duration, v.turns); }
auto members(Listen &v) { return std::tie(v.questions); }
auto members(MediaInfo &v) { return std::tie(v.duration, v.recorded); }
auto members(Peaks &v) { return std::tie(v.duration, v.step, v.levels); }
auto members(Piece &v) { return std::tie(v.time, v.words, v.unheard); }
auto members(Question &v) { return std::tie(v.time, v.rivals); }
auto members(Reply &v) { return std::tie(v.id, v.outcome); }
auto members(Request &v) { return std::tie(v.id, v.path, v.task); }
auto members(Split &v) { return std::tie(v.folder, v.maxPartBytes); }
auto members(TimeSpan &v) { return std::tie(v.start, v.end); }
auto members(Transcribe &v) { return std::tie(v.from, v.ear); }
auto members(VoiceChange &v) { return std::tie(v.start, v.voice); }
auto members(Word &v) { return std::tie(v.text, v.time, v.confidence, v.speaker); }
// clang-format on

/// Reads or writes a value, as the stream allows, so that the two directions cannot disagree.
class Wire
{
public:
    Wire(QDataStream &stream, bool writing)
        : m_stream(stream)
        , m_writing(writing)
    {
    }

    template <class T>
    void carry(T &value)
    {
        if constexpr (requires { members(value); })
            std::apply([&](auto &...member) { (carry(member), ...); }, members(value));
        else if constexpr (!std::is_empty_v<T>)
            m_writing ? m_stream << value : m_stream >> value;
    }

    void carry(Millis &time) { time = Millis(carried<qint64>(time.count())); }

    template <class T>
    void carry(std::optional<T> &value)
    {
        if (carried(value.has_value()))
            value = carried(value.value_or(T()));
    }

    template <class T>
    void carry(QList<T> &list)
    {
        list.resize(carried<qint64>(list.size()));
        for (T &item : list)
            carry(item);
    }

    template <class... T>
    void carry(std::variant<T...> &value)
    {
        const auto index = carried<quint8>(value.index());
        if (!m_writing)
            value = std::array{std::variant<T...>(T())...}.at(index);
        std::visit([&](auto &held) { carry(held); }, value);
    }

private:
    template <class T>
    T carried(T value)
    {
        carry(value);
        return value;
    }

    QDataStream &m_stream;
    bool m_writing;
};

} // namespace

template <class Message>
void send(QIODevice &pipe, Message message)
{
    QByteArray frame;
    QDataStream content(&frame, QIODevice::WriteOnly);
    Wire(content, true).carry(message);
    QDataStream frames(&pipe);
    frames << frame;
}

template <class Message>
std::optional<Message> receive(QIODevice &pipe)
{
    QByteArray frame;
    QDataStream frames(&pipe);
    frames.startTransaction();
    frames >> frame;
    if (!frames.commitTransaction())
        return {};
    Message message;
    QDataStream content(frame);
    Wire(content, false).carry(message);
    return message;
}

template void send(QIODevice &, Request);
template void send(QIODevice &, Reply);
template std::optional<Request> receive(QIODevice &);
template std::optional<Reply> receive(QIODevice &);

} // namespace earmark::protocol
