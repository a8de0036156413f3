#pragma once

#include "core/model/result.h"

#include <QCoreApplication>
#include <QMap>

class QIODevice;

namespace earmark {

/// Where an export goes: an open device, or a path that is written whole or not at all.
class Destination
{
    Q_DECLARE_TR_FUNCTIONS(Destination)

public:
    using Content = std::function<Result<>(QIODevice &)>;

    explicit Destination(QIODevice &device);
    explicit Destination(const QString &path);

    bool isFile() const { return m_device == nullptr; }
    /// Of the path, in lower case.
    QString suffix() const;

    Result<> write(const Content &content) const;
    Result<> write(const QByteArray &content) const;

    /// Writes documents, by file name, into the path as a folder. One alone may also go to a
    /// device, or to a path with its own suffix.
    Result<> writeEach(const QMap<QString, QByteArray> &documents) const;

private:
    QIODevice *m_device = nullptr;
    QString m_path;
};

} // namespace earmark
