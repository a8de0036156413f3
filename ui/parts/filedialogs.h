#pragma once

#include <QWidget>

namespace earmark {

struct FileKind
{
    QString title;
    QString suffix; ///< Empty for a folder.

    bool operator==(const FileKind &) const = default;
};

/// Returns at once. `chosen` gets the path and the index of its kind, unless the person cancels.
void askWhereToSave(QWidget *parent, const QString &title, const QString &baseName,
                    const QList<FileKind> &kinds,
                    const std::function<void(const QString &, qsizetype)> &chosen);

/// Likewise, for a folder that exists.
void askForFolder(QWidget *parent, const QString &title,
                  const std::function<void(const QString &)> &chosen);

/// Likewise, for a file that exists. With no filters, any is offered.
void askForFile(QWidget *parent, const QString &title, const QStringList &filters,
                const std::function<void(const QString &)> &chosen);

void askForFiles(QWidget *parent, const QString &title,
                 const std::function<void(const QStringList &)> &chosen);

} // namespace earmark
