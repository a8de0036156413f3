#pragma once

#include "core/model/timespan.h"

#include <QDataStream>
#include <QIODevice>

#include <tuple>
#include <variant>

/// Messages between our own processes. `Members` is a
/// function object that ties the members of each struct that a message may hold.
namespace earmark::wire {

/// Reads or writes a value, as the stream allows, so that the two directions cannot disagree.
template <class Members>
class Coder
{
public:
    Coder(QDataStream &stream, bool writing)
        : m_stream(stream)
        , m_writing(writing)
    {
    }

    template <class T>
    void carry(T &value)
    {
        if constexpr (std::invocable<Members, T &>)
            std::apply([&](auto &...member) { (carry(member), ...); }, Members()(value));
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
        // A newer build may be talking to one that still runs. What it adds reads as the first.
        const auto index = carried<quint8>(value.index());
        if (!m_writing)
            value = std::array{std::variant<T...>(T())...}.at(index < sizeof...(T) ? index : 0);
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

template <class Members, class Message>
void send(QIODevice &pipe, Message message)
{
    QByteArray frame;
    QDataStream content(&frame, QIODevice::WriteOnly);
    Coder<Members>(content, true).carry(message);
    QDataStream frames(&pipe);
    frames << frame;
}

/// Until a whole message has arrived, this takes nothing.
template <class Members, class Message>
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
    Coder<Members>(content, false).carry(message);
    return message;
}

} // namespace earmark::wire
