#include "core/store/batchstore.h"

#include "core/store/database.h"

namespace earmark {
namespace {

Batch readBatch(const Columns &row)
{
    return {row.get<qint64>("batch"), row.get<QString>("tenant"), row.get<QString>("format"),
            row.get<Instant>("written_at"), row.get<qsizetype>("records")};
}

QString selectBatches(const char *clause)
{
    return QString("SELECT *, (SELECT count(*) FROM batch_records WHERE batch = batches.batch) "
                   "AS records FROM batches ")
           + clause;
}

} // namespace

BatchStore::BatchStore(Database &database)
    : m_database(database)
{
}

qint64 BatchStore::open(const QString &tenant, const QString &format, Instant now)
{
    return m_database.value<qint64>(
        "INSERT INTO batches (tenant, format, written_at) VALUES (?, ?, ?) RETURNING batch", tenant,
        format, now);
}

void BatchStore::add(qint64 batch, RecordId record, const QByteArray &fingerprint)
{
    m_database.execute("INSERT INTO batch_records (batch, record, fingerprint) VALUES (?, ?, ?)",
                       batch, record, fingerprint);
}

QList<Batch> BatchStore::all()
{
    return m_database.select(readBatch, selectBatches("ORDER BY batch"));
}

QList<Batch> BatchStore::holding(RecordId record)
{
    return m_database.select(
        readBatch,
        "SELECT *, 0 AS records FROM batches JOIN batch_records USING (batch) WHERE record = ?",
        record);
}

QList<RecordId> BatchStore::recordsOf(qint64 batch)
{
    return m_database.values<RecordId>("SELECT record FROM batch_records JOIN recordings "
                                       "ON id = record WHERE batch = ? ORDER BY seq",
                                       batch);
}

QSet<RecordId> BatchStore::exportedAs(const QString &tenant, const QString &format)
{
    const auto ids = m_database.values<RecordId>("SELECT record FROM batches JOIN batch_records "
                                                 "USING (batch) WHERE tenant = ? AND format = ?",
                                                 tenant, format);
    return {ids.begin(), ids.end()};
}

std::optional<Batch> BatchStore::findOutdated(RecordId record, const QByteArray &fingerprint)
{
    return m_database.selectOne(readBatch,
                                selectBatches("WHERE batch = (SELECT max(batch) FROM batch_records "
                                              "WHERE record = ? AND fingerprint <> ?)"),
                                record, fingerprint);
}

void BatchStore::markCorrected(RecordId record, const QByteArray &fingerprint)
{
    m_database.execute("UPDATE batch_records SET fingerprint = ? WHERE record = ?", fingerprint,
                       record);
}

void BatchStore::compare(RecordId record, const QByteArray &fingerprint)
{
    m_database.execute("UPDATE batch_records SET outdated = fingerprint <> ? WHERE record = ?",
                       fingerprint, record);
}

QList<RecordId> BatchStore::changedSinceExport(const QString &tenant)
{
    return m_database.values<RecordId>("SELECT DISTINCT record FROM batch_records JOIN batches "
                                       "USING (batch) WHERE outdated AND tenant = ?",
                                       tenant);
}

bool BatchStore::contains(RecordId record)
{
    return m_database.value<bool>("SELECT 1 FROM batch_records WHERE record = ? LIMIT 1", record);
}

} // namespace earmark
