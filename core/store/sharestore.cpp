#include "core/store/sharestore.h"

#include "core/store/database.h"

namespace earmark {
namespace {

Share readShare(const Columns &row)
{
    Share share;
    row.read("record", share.record);
    row.read("version", share.version);
    row.read("changes", share.changes);
    row.read("sent", share.sent);
    row.read("worked_at_change", share.workedAtChange);
    row.read("kept", share.kept);
    row.read("is_form_confirmed", share.isFormConfirmed);
    row.read("owes_file", share.owesFile);
    row.read("lease", share.lease);
    row.read("is_borrowed", share.isBorrowed);
    return share;
}

/// It repeats the index's own condition, or SQLite would not use the index.
QString fromUnsent(const char *columns, const char *rest)
{
    return QString("SELECT %1 FROM team_records INDEXED BY team_records_unsent "
                   "WHERE (changes > sent OR owes_file) AND kept IS NULL %2")
        .arg(columns, rest);
}

} // namespace

ShareStore::ShareStore(Database &database)
    : m_database(database)
{
}

std::optional<Share> ShareStore::find(RecordId record)
{
    return m_database.selectOne(readShare, "SELECT * FROM team_records WHERE record = ?", record);
}

void ShareStore::save(const Share &share)
{
    m_database.execute("UPDATE team_records SET version = ?, changes = ?, sent = ?, "
                       "worked_at_change = ?, kept = ?, is_form_confirmed = ?, owes_file = ?, "
                       "lease = ?, is_borrowed = ? WHERE record = ?",
                       share.version, share.changes, share.sent, share.workedAtChange, share.kept,
                       share.isFormConfirmed, share.owesFile, share.lease, share.isBorrowed,
                       share.record);
}

void ShareStore::touch(RecordId record)
{
    m_database.execute(
        "UPDATE team_records SET changes = changes + 1, kept = NULL WHERE record = ?", record);
}

void ShareStore::markFileSent(RecordId record)
{
    m_database.execute("UPDATE team_records SET owes_file = 0 WHERE record = ?", record);
}

QList<RecordId> ShareStore::unsent()
{
    return m_database.values<RecordId>(fromUnsent("record", "AND changes > sent ORDER BY record"));
}

QList<RecordId> ShareStore::owingFiles()
{
    return m_database.values<RecordId>("SELECT record FROM team_records WHERE (changes > sent OR "
                                       "owes_file) AND owes_file ORDER BY record");
}

QList<RecordId> ShareStore::all()
{
    return m_database.values<RecordId>("SELECT record FROM team_records");
}

bool ShareStore::hasOwn()
{
    return m_database.value<bool>("SELECT 1 FROM team_records WHERE NOT is_borrowed LIMIT 1");
}

QList<Share> ShareStore::leased()
{
    return m_database.select(readShare,
                             "SELECT * FROM team_records WHERE lease IS NOT NULL OR is_borrowed");
}

QHash<RecordId, Kept> ShareStore::kept()
{
    const auto rows = m_database.select(
        [](const Columns &row) {
            return std::pair(row.get<RecordId>("record"), row.get<Kept>("kept"));
        },
        "SELECT record, kept FROM team_records WHERE kept IS NOT NULL");
    return {rows.begin(), rows.end()};
}

QList<RecordId> ShareStore::openAudio(int most)
{
    return m_database.values<RecordId>(
        "SELECT id FROM (SELECT recording FROM digests WHERE review = 'open' ORDER BY 1 LIMIT ?) "
        "CROSS JOIN recordings ON seq = recording CROSS JOIN team_records ON record = id "
        "WHERE medium = 'audio' AND copy_removed_at IS NULL AND version IS NOT NULL",
        most);
}

qsizetype ShareStore::countWaiting()
{
    return m_database.value<qsizetype>(fromUnsent("count(*)", "AND NOT is_borrowed"))
           + m_database.value<qsizetype>("SELECT count(*) FROM team_suppliers WHERE NOT is_kept")
           + m_database.value<qsizetype>("SELECT count(*) FROM erasure_boundaries "
                                         "WHERE state = 'pending' AND boundary = 'team'");
}

void ShareStore::resendAll()
{
    m_database.execute("UPDATE team_records SET changes = changes + 1, version = version * 0");
    m_database.execute("REPLACE INTO team_suppliers (tenant, folded_name) "
                       "SELECT tenant, folded_name FROM suppliers");
    m_database.execute("UPDATE erasure_boundaries SET state = 'pending' WHERE boundary = 'team'");
}

void ShareStore::retryKept()
{
    m_database.execute("UPDATE team_records SET kept = NULL WHERE kept = 'no_grant'");
    m_database.execute("UPDATE team_suppliers SET is_kept = 0");
    m_database.execute("UPDATE erasure_boundaries SET state = 'pending', detail = '' "
                       "WHERE boundary = 'team' AND state = 'failed'");
}

void ShareStore::forgetVersions(const QString &formId)
{
    m_database.execute("UPDATE team_records SET version = 0 WHERE version > 0 "
                       "AND record IN (SELECT id FROM recordings WHERE form = ?)",
                       formId);
}

} // namespace earmark
