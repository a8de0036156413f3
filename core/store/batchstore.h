#pragma once

#include "core/model/recording.h"

#include <QSet>

namespace earmark {

class Database;

/// One export to a ledger.
struct Batch
{
    qint64 number = 0;
    QString tenant;
    QString format;
    Instant written;
    qsizetype records = 0;
};

/// Remembers what has gone to a ledger, so that nothing is entered there twice.
class BatchStore
{
public:
    explicit BatchStore(Database &database);

    qint64 open(const QString &tenant, const QString &format, Instant now);
    void add(qint64 batch, RecordId record, const QByteArray &fingerprint);

    QList<Batch> all();
    QList<Batch> holding(RecordId record);
    QList<RecordId> recordsOf(qint64 batch);
    QSet<RecordId> exportedAs(const QString &tenant, const QString &format);

    /// A batch whose ledger holds other values for the record than these.
    std::optional<Batch> findOutdated(RecordId record, const QByteArray &fingerprint);
    /// The ledger now holds these values.
    void markCorrected(RecordId record, const QByteArray &fingerprint);
    /// The record now has these values.
    void compare(RecordId record, const QByteArray &fingerprint);
    QList<RecordId> changedSinceExport(const QString &tenant);
    bool contains(RecordId record);

private:
    Database &m_database;
};

} // namespace earmark
