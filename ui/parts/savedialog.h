#pragma once

#include <QWidget>

namespace earmark {

struct FileKind
{
    QString title;
    QString suffix; ///< Empty for a folder.
};

/// Returns at once. `chosen` gets the path and the index of its kind, unless the person cancels.
void askWhereToSave(QWidget *parent, const QString &title, const QString &baseName,
                    const QList<FileKind> &kinds,
                    const std::function<void(const QString &, qsizetype)> &chosen);

/// Likewise, for a folder that exists.
void askForFolder(QWidget *parent, const QString &title,
                  const std::function<void(const QString &)> &chosen);

} // namespace earmark
