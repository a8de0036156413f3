#pragma once

#include <QDirListing>
#include <QFile>

namespace earmark::test {

/// Searches every file under the folder, in any letter case. Gives "FILE: NEEDLE" for each find.
inline QStringList tracesIn(const QString &folder, const QByteArrayList &needles)
{
    using enum QDirListing::IteratorFlag;
    QStringList traces;
    for (const auto &entry : QDirListing(folder, Recursive | FilesOnly | IncludeHidden)) {
        QFile file(entry.filePath());
        // A lock file may have gone since it was listed.
        if (!file.open(QIODevice::ReadOnly) && !file.exists())
            continue;
        const QByteArray bytes = (entry.fileName().toUtf8() + file.readAll()).toLower();
        for (const QByteArray &needle : needles) {
            if (bytes.contains(needle.toLower()))
                traces << entry.fileName() + ": " + QString::fromLatin1(needle.left(20));
        }
    }
    return traces;
}

} // namespace earmark::test
