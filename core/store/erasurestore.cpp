#include "core/store/erasurestore.h"

#include "core/store/database.h"

namespace earmark {
namespace {

Erasure readErasure(const Columns &row)
{
    return {row.get<RecordId>("record"), row.get<Instant>("erased_at"), row.get<QString>("author"),
            row.get<ErasureCause>("cause"), row.get<QByteArray>("sha256")};
}

BoundaryStatus readBoundary(const Columns &row)
{
    return {row.get<Boundary>("boundary"), row.get<QString>("party"),
            row.get<BoundaryState>("state"), row.get<std::optional<Instant>>("at"),
            row.get<QString>("detail")};
}

AuditEntry readAuditEntry(const Columns &row)
{
    return {row.get<QString>("author"), row.get<Instant>("at"), row.get<QString>("action"),
            row.get<QString>("field")};
}

} // namespace

ErasureStore::ErasureStore(Database &database)
    : m_database(database)
{
}

void ErasureStore::add(const Erasure &erasure, qint64 scrub)
{
    m_database.execute(
        "INSERT INTO erasures (record, erased_at, author, cause, sha256, scrub) "
        "VALUES (?, ?, ?, ?, nullif(?, x''), ?) ON CONFLICT DO UPDATE SET scrub = excluded.scrub",
        erasure.record, erasure.at, erasure.author, erasure.cause, erasure.sha256, scrub);
}

std::optional<Erasure> ErasureStore::find(RecordId record)
{
    return m_database.selectOne(readErasure, "SELECT * FROM erasures WHERE record = ?", record);
}

std::optional<RecordId> ErasureStore::resolve(const QString &id)
{
    const auto matches = m_database.values<RecordId>(
        "SELECT record FROM erasures WHERE ? IN (substr(record, 1, ?), substr(record, ?)) LIMIT 2",
        id.toLower(), id.size(), -id.size());
    return matches.size() == 1 ? std::optional(matches.first()) : std::nullopt;
}

bool ErasureStore::containsContent(const QByteArray &sha256)
{
    return m_database.value<bool>("SELECT 1 FROM erasures WHERE sha256 = ? LIMIT 1", sha256);
}

QList<Erasure> ErasureStore::all()
{
    return m_database.select(readErasure, "SELECT * FROM erasures ORDER BY seq");
}

QList<Erasure> ErasureStore::unscrubbed()
{
    return m_database.select(readErasure, "SELECT * FROM erasures JOIN scrubs USING (scrub) "
                                          "WHERE finished_at IS NULL ORDER BY seq");
}

void ErasureStore::setBoundary(RecordId record, const BoundaryStatus &status)
{
    m_database.execute("REPLACE INTO erasure_boundaries (record, boundary, party, state, at, "
                       "detail) VALUES (?, ?, ?, ?, ?, ?)",
                       record, status.boundary, status.party, status.state, status.at,
                       status.detail);
}

QList<BoundaryStatus> ErasureStore::boundaries(RecordId record)
{
    return m_database.select(readBoundary, "SELECT * FROM erasure_boundaries WHERE record = ?",
                             record);
}

QList<RecordId> ErasureStore::pendingAt(Boundary boundary)
{
    return m_database.values<RecordId>(
        "SELECT DISTINCT record FROM erasure_boundaries WHERE state = 'pending' AND boundary = ?",
        boundary);
}

void ErasureStore::followJobs(RecordId record, const QString &lane)
{
    // The job that is furthest from done speaks for them all.
    m_database.execute(
        "REPLACE INTO erasure_boundaries (record, boundary, party, state, at, detail) "
        "SELECT record, iif(stage = 'deliver', 'webhook', 'provider_jobs'), lane, "
        "CASE state WHEN 'succeeded' THEN 'done' WHEN 'failed' THEN 'failed' ELSE 'pending' END, "
        "finished_at, coalesce(failure_message, '') FROM jobs JOIN erasures USING (record) "
        "WHERE record = ? AND lane = ? "
        "ORDER BY state = 'succeeded', state <> 'failed', finished_at DESC LIMIT 1",
        record, lane);
}

void ErasureStore::addToAudit(RecordId record, const AuditEntry &entry)
{
    m_database.execute(
        "INSERT INTO erased_entries (record, author, at, action, field) VALUES (?, ?, ?, ?, ?)",
        record, entry.author, entry.at, entry.action, entry.field);
}

QList<AuditEntry> ErasureStore::audit(RecordId record)
{
    return m_database.select(
        readAuditEntry, "SELECT * FROM erased_entries WHERE record = ? ORDER BY rowid", record);
}

} // namespace earmark
