#pragma once

#include "core/model/erasure.h"

namespace earmark {

class Database;

/// The tombstones, and what their receipts say. core/erasure does the erasing.
class ErasureStore
{
public:
    explicit ErasureStore(Database &database);

    /// A record that already has one keeps it, but for its scrub.
    void add(const Erasure &erasure, qint64 scrub);
    std::optional<Erasure> find(RecordId record);
    bool contains(RecordId record) { return find(record).has_value(); }
    /// By a whole id, or by a start or an end that only one has.
    std::optional<RecordId> resolve(const QString &id);
    /// Whether a file with this hash was erased. Intake that no person asked for must skip it.
    bool containsContent(const QByteArray &sha256);
    /// Oldest first.
    QList<Erasure> all();
    /// Those whose scrub has not finished.
    QList<Erasure> unscrubbed();

    /// Adds a line to a record's receipt, or replaces the one for that boundary and party.
    void setBoundary(RecordId record, const BoundaryStatus &status);
    QList<BoundaryStatus> boundaries(RecordId record);
    QList<RecordId> pendingAt(Boundary boundary);
    /// Brings an erased record's receipt into line with its jobs at a provider or a webhook.
    void followJobs(RecordId record, const QString &lane);

    void addToAudit(RecordId record, const AuditEntry &entry);
    QList<AuditEntry> audit(RecordId record);

private:
    Database &m_database;
};

} // namespace earmark
