#include "core/review/fingerprint.h"

#include "core/review/sheetfields.h"
#include "core/store/batchstore.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace earmark {

QByteArray fingerprintOf(const Record &record)
{
    QStringList parts{record.recording.tenant};
    if (record.decision.state != ReviewState::Rejected) {
        for (const auto &[path, field] : allFields(record.sheet)) {
            if (field.value)
                parts << path.key << path.column << toText(*field.value);
        }
    }
    return QCryptographicHash::hash(parts.join(QChar::Null).toUtf8(), QCryptographicHash::Sha256);
}

void flagChangeAfterExport(Record &record, BatchStore batches)
{
    const RecordId id = record.recording.id;
    if (!batches.contains(id))
        return;
    if (const std::optional<Batch> batch = batches.findOutdated(id, fingerprintOf(record))) {
        record.differsFromLedger = true;
        record.problems.append({QCoreApplication::translate(
                                    "Export", "It has changed since it was exported in batch %1 "
                                              "(%2). Correct it in the ledger too.")
                                    .arg(batch->number)
                                    .arg(batch->format)});
    }
}

} // namespace earmark
