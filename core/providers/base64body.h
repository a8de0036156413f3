#pragma once

#include <QFile>

namespace earmark {

/// Reads as some text, an open file in Base64, and more text, without holding the file in memory.
/// It can seek, since Qt would buffer the whole of a body that cannot.
class Base64Body : public QIODevice
{
    Q_OBJECT

public:
    Base64Body(const QByteArray &before, std::unique_ptr<QFile> file, const QByteArray &after);

    qint64 size() const override;

protected:
    qint64 readData(char *data, qint64 most) override;
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray pieceAt(qint64 offset, qint64 most);

    QByteArray m_before;
    std::unique_ptr<QFile> m_file;
    QByteArray m_after;
    qint64 m_encodedSize;
};

} // namespace earmark
