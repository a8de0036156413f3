#include "core/providers/base64body.h"

namespace earmark {

Base64Body::Base64Body(const QByteArray &before, std::unique_ptr<QFile> file,
                       const QByteArray &after)
    : m_before(before)
    , m_file(std::move(file))
    , m_after(after)
    , m_encodedSize((m_file->size() + 2) / 3 * 4)
{
    QIODevice::open(ReadOnly | Unbuffered);
}

qint64 Base64Body::size() const
{
    return m_before.size() + m_encodedSize + m_after.size();
}

qint64 Base64Body::readData(char *data, qint64 most)
{
    const QByteArray piece = pieceAt(pos(), most).left(most);
    std::ranges::copy(piece, data);
    return piece.isEmpty() && most > 0 ? -1 : piece.size();
}

QByteArray Base64Body::pieceAt(qint64 offset, qint64 most)
{
    if (offset < m_before.size())
        return m_before.mid(offset);
    offset -= m_before.size();
    if (offset >= m_encodedSize)
        return m_after.mid(offset - m_encodedSize);
    // Every three bytes are four characters.
    m_file->seek(offset / 4 * 3);
    return m_file->read((most / 4 + 1) * 3).toBase64().mid(offset % 4);
}

} // namespace earmark
