#include "core/deliver/destination.h"

#include "core/disk/writing.h"

#include <QDir>
#include <QSaveFile>

namespace earmark {

Destination::Destination(QIODevice &device)
    : m_device(&device)
{
}

Destination::Destination(const QString &path)
    : m_path(path)
{
}

QString Destination::suffix() const
{
    return QFileInfo(m_path).suffix().toLower();
}

Result<> Destination::write(const Content &content) const
{
    if (m_device) {
        return content(*m_device).and_then([this]() -> Result<> {
            auto *file = qobject_cast<QFileDevice *>(m_device);
            if (file && (file->error() != QFile::NoError || !file->flush()))
                return cannotWrite(tr("The output"), file->errorString());
            return {};
        });
    }

    QSaveFile file(m_path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(m_path, file.errorString());
    return content(file).and_then([&file] { return commitDurably(file); });
}

Result<> Destination::write(const QByteArray &content) const
{
    return write([&content](QIODevice &out) {
        out.write(content);
        return Result<>();
    });
}

Result<> Destination::writeEach(const QMap<QString, QByteArray> &documents) const
{
    if (documents.isEmpty())
        return {};
    if (m_device || suffix() == QFileInfo(documents.firstKey()).suffix()) {
        if (documents.size() == 1)
            return write(documents.first());
        return fail(ErrorKind::Input, tr("Each record is a file in this format. Name a folder."));
    }

    QDir folder(m_path);
    if (!folder.mkpath("."))
        return cannotWrite(m_path);
    QStringList created;
    for (const auto &[name, content] : documents.asKeyValueRange()) {
        if (!folder.exists(name))
            created.append(name);
        if (const Result<> written = Destination(folder.filePath(name)).write(content); !written) {
            for (const QString &part : std::as_const(created))
                folder.remove(part);
            return written;
        }
    }
    return syncFolder(folder.filePath(".."));
}

} // namespace earmark
