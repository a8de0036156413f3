#include "core/disk/writing.h"

#include "core/disk/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace earmark {
namespace {

constexpr qint64 BlockBytes = 1 << 20;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Writing)
};

Result<> outcomeOf(int error, const QString &path)
{
    return error == 0 ? Result<>() : cannotWrite(path, qt_error_string(error));
}

} // namespace

std::unexpected<Error> cannotWrite(const QString &path, const QString &cause)
{
    const QString name = QDir::toNativeSeparators(path);
    const QString fault = cause.isEmpty() ? Text::tr("%1 cannot be written.").arg(name)
                                          : Text::tr("%1 cannot be written: %2.").arg(name, cause);
    return fail(ErrorKind::Storage,
                Text::tr("%1 Check the folder's permissions and the space on its disk, then try "
                         "again.")
                    .arg(fault));
}

Result<> commitFile(QSaveFile &file)
{
    if (!file.isOpen() || file.error() != QFile::NoError || !file.flush())
        return cannotWrite(file.fileName(), file.errorString());
    return outcomeOf(disk::syncFile(file.handle()), file.fileName()).and_then([&file] {
        return file.commit() ? Result<>() : cannotWrite(file.fileName(), file.errorString());
    });
}

Result<> copyFile(const QString &from, const QString &to)
{
    QFile original(from);
    QSaveFile copy(to);
    if (original.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly)) {
        while (copy.write(original.read(std::min(BlockBytes, original.size()))) > 0) {
        }
    }
    if (original.error() == QFile::NoError)
        return commitFile(copy);
    return fail(ErrorKind::Storage,
                Text::tr("%1 cannot be read: %2. Check its permissions, and its disk.")
                    .arg(QDir::toNativeSeparators(from), original.errorString()));
}

Result<> syncFolder(const QString &path)
{
    return outcomeOf(disk::syncFolder(path), path);
}

Result<> commitDurably(QSaveFile &file)
{
    return commitFile(file).and_then(
        [&file] { return syncFolder(QFileInfo(file.fileName()).path()); });
}

} // namespace earmark
