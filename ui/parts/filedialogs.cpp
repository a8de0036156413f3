#include "ui/parts/filedialogs.h"

#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

QFileDialog *makeDialog(QWidget *parent, const QString &title, QFileDialog::FileMode mode)
{
    auto *dialog = new QFileDialog(parent->window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    return dialog;
}

} // namespace

void askWhereToSave(QWidget *parent, const QString &title, const QString &baseName,
                    const QList<FileKind> &kinds,
                    const std::function<void(const QString &, qsizetype)> &chosen)
{
    const auto ending = [](const FileKind &kind) {
        return kind.suffix.isEmpty() ? QString() : u'.' + kind.suffix;
    };
    QStringList filters;
    for (const FileKind &kind : kinds)
        filters << u"%1 (*%2)"_s.arg(kind.title, ending(kind));

    QFileDialog *dialog = makeDialog(parent, title, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(kinds.first().suffix);
    dialog->selectFile(QString(baseName).replace(u'/', u'-') + ending(kinds.first()));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &filter) {
        dialog->setDefaultSuffix(kinds.value(filters.indexOf(filter)).suffix);
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString &path) {
        // A suffix that was typed says more than the filter that happened to be showing.
        const auto typed = std::ranges::find(kinds, QFileInfo(path).suffix(), &FileKind::suffix);
        const qsizetype filtered =
            std::max<qsizetype>(filters.indexOf(dialog->selectedNameFilter()), 0);
        chosen(path, typed == kinds.end() ? filtered : typed - kinds.begin());
    });
    dialog->open();
}

void askForFolder(QWidget *parent, const QString &title,
                  const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = makeDialog(parent, title, QFileDialog::Directory);
    // Queued, so that this dialog is gone before another opens.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    dialog->open();
}

void askForFile(QWidget *parent, const QString &title, const QStringList &filters,
                const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = makeDialog(parent, title, QFileDialog::ExistingFile);
    if (!filters.isEmpty())
        dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void askForFiles(QWidget *parent, const QString &title,
                 const std::function<void(const QStringList &)> &chosen)
{
    QFileDialog *dialog = makeDialog(parent, title, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    dialog->open();
}

} // namespace earmark
