#include "core/erasure/tombstonefile.h"

#include "core/disk/writing.h"
#include "core/model/isotime.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QTextStream>

namespace earmark {
namespace {

QString pathIn(const QString &folder)
{
    return QDir(folder).filePath("erased.txt");
}

QByteArray lineOf(const Erasure &erasure)
{
    return QByteArrayList{erasure.record.toByteArray(QUuid::WithoutBraces),
                          isoTime(erasure.at).toLatin1(), nameOf(erasure.cause).toLatin1(),
                          erasure.sha256.toHex()}
               .join(' ')
           + '\n';
}

Erasure erasureIn(const QString &line)
{
    const QStringList words = line.simplified().split(u' ');
    const QDateTime at = QDateTime::fromString(words.value(1), Qt::ISODateWithMs);
    return {.record = RecordId(words.value(0)),
            .at = Instant(Millis(at.toMSecsSinceEpoch())),
            .cause = fromName<ErasureCause>(words.value(2)).value_or(ErasureCause::Request),
            .sha256 = QByteArray::fromHex(words.value(3).toLatin1())};
}

std::unexpected<Error> failure(const QFileDevice &file)
{
    return fail(
        ErrorKind::Storage,
        QCoreApplication::translate("Tombstones", "The list of erasures, %1, cannot be read: %2.")
            .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
}

} // namespace

Result<QList<Erasure>> readTombstones(const QString &folder)
{
    QFile file(pathIn(folder));
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        return failure(file);
    QList<Erasure> erasures;
    for (QTextStream lines(&file); !lines.atEnd();)
        erasures.append(erasureIn(lines.readLine()));
    erasures.removeIf([](const Erasure &erasure) { return erasure.record.isNull(); });
    return erasures;
}

Result<> addTombstones(const QString &folder, const QList<Erasure> &erasures)
{
    if (erasures.isEmpty())
        return {};
    return readTombstones(folder).and_then([&](const QList<Erasure> &listed) -> Result<> {
        QSaveFile file(pathIn(folder));
        if (!file.open(QIODevice::WriteOnly))
            return cannotWrite(file.fileName(), file.errorString());
        QSet<RecordId> written;
        for (const Erasure &erasure : listed + erasures) {
            if (!written.contains(erasure.record))
                file.write(lineOf(erasure));
            written.insert(erasure.record);
        }
        return commitDurably(file);
    });
}

} // namespace earmark
