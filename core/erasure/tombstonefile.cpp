#include "core/erasure/tombstonefile.h"

#include "core/model/isotime.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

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

Erasure erasureIn(const QByteArray &line)
{
    const QStringList words = QString::fromLatin1(line).simplified().split(u' ');
    const QDateTime at = QDateTime::fromString(words.value(1), Qt::ISODateWithMs);
    return {.record = RecordId(words.value(0)),
            .at = Instant(Millis(at.toMSecsSinceEpoch())),
            .cause = fromName<ErasureCause>(words.value(2)).value_or(ErasureCause::Request),
            .sha256 = QByteArray::fromHex(words.value(3).toLatin1())};
}

} // namespace

QList<Erasure> readTombstones(const QString &folder)
{
    QList<Erasure> erasures;
    if (QFile file(pathIn(folder)); file.open(QIODevice::ReadOnly)) {
        while (!file.atEnd())
            erasures.append(erasureIn(file.readLine()));
    }
    erasures.removeIf([](const Erasure &erasure) { return erasure.record.isNull(); });
    return erasures;
}

Result<> addTombstones(const QString &folder, const QList<Erasure> &erasures)
{
    if (erasures.isEmpty())
        return {};
    QSaveFile file(pathIn(folder));
    if (file.open(QIODevice::WriteOnly)) {
        QSet<RecordId> written;
        for (const Erasure &erasure : readTombstones(folder) + erasures) {
            if (!written.contains(erasure.record))
                file.write(lineOf(erasure));
            written.insert(erasure.record);
        }
        if (file.commit())
            return {};
    }
    return fail(ErrorKind::Storage,
                QCoreApplication::translate("Tombstones", "%1 cannot be written: %2.")
                    .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
}

} // namespace earmark
