#include "core/store/removalstore.h"

#include "core/model/review.h"
#include "core/store/database.h"
#include "core/store/storedjson.h"

namespace earmark {
namespace {

template <class T>
concept HasEvidence = requires(T holder) { holder.evidence; };

void dropQuotes(HasEvidence auto &holder)
{
    for (Evidence &evidence : holder.evidence)
        evidence = {.time = evidence.time};
}

/// Its reasons quote what was said too.
void dropGrounds(Field &field)
{
    dropQuotes(field);
    if (!field.reasons.isEmpty())
        field.reasons = {Database::tr("The reasons for this went with the transcript.")};
}

void dropWords(Transcript &transcript)
{
    transcript = {transcript.engine, transcript.model, transcript.language};
}

void dropWords(Extraction &extraction)
{
    extraction.questions.clear();
    extraction.parts.clear();
    extraction.turns.clear();
    std::ranges::for_each(extraction.sheet.fields, dropGrounds);
    for (QList<Row> &rows : extraction.sheet.tables) {
        for (Row &row : rows)
            std::ranges::for_each(row.cells, dropGrounds);
    }
}

void dropWords(Edit &edit)
{
    std::visit(
        []<class Held>(Held &change) {
            if constexpr (HasEvidence<Held>)
                dropQuotes(change);
        },
        edit.change);
}

} // namespace

RemovalStore::RemovalStore(Database &database)
    : m_database(database)
{
}

QList<RecordId> RemovalStore::removeRecord(RecordId id)
{
    const auto seq = m_database.value<qint64>("SELECT seq FROM recordings WHERE id = ?", id);
    const auto keys =
        m_database.values<QByteArray>("SELECT key FROM duplicate_keys WHERE recording = ?", seq);
    m_database.execute("DELETE FROM search WHERE rowid = ?", seq);
    m_database.execute("DELETE FROM recordings WHERE id = ?", id);

    // Every later twin is still the duplicate of the first.
    QList<RecordId> twins;
    for (const QByteArray &key : keys) {
        twins += m_database.values<RecordId>(
            "SELECT id FROM duplicate_keys JOIN digests USING (recording) JOIN recordings "
            "ON seq = recording WHERE key = ? AND review <> 'rejected' ORDER BY recording LIMIT 1",
            key);
    }
    return twins;
}

void RemovalStore::removeCopy(RecordId id, Instant now)
{
    m_database.execute(
        "UPDATE recordings SET copy_removed_at = coalesce(copy_removed_at, ?) WHERE id = ?", now,
        id);
}

template <class T>
void RemovalStore::strip(const char *table, const char *column, RecordId id)
{
    const auto read = [this](const Columns &row) {
        return std::pair(row.get<qint64>("seq"),
                         fromStoredJson<T>(row.get<QString>("json"), m_database));
    };
    const QString select = "SELECT seq, %2 AS json FROM %1 WHERE record = ?";
    for (auto [seq, value] : m_database.select(read, select.arg(table, column), id)) {
        dropWords(value);
        m_database.execute(QString("UPDATE %1 SET %2 = ? WHERE seq = ?").arg(table, column),
                           toStoredJson(value), seq);
    }
}

void RemovalStore::removeTranscript(RecordId id, Instant now)
{
    m_database.execute("UPDATE recordings SET description = NULL, transcript_removed_at = "
                       "coalesce(transcript_removed_at, ?) WHERE id = ?",
                       now, id);
    for (const QString table : {"answers", "embeddings"}) {
        m_database.execute(
            "DELETE FROM " + table
                + " WHERE transcript IN (SELECT id FROM transcripts WHERE record = ?)",
            id);
    }
    for (const QString table : {"pieces", "replies"}) {
        m_database.execute(
            "DELETE FROM " + table + " WHERE job IN (SELECT job FROM jobs WHERE record = ?)", id);
    }
    strip<Transcript>("transcripts", "body", id);
    strip<Extraction>("extractions", "body", id);
    strip<Edit>("review_entries", "edit", id);
}

QList<Relative> RemovalStore::relativesOf(RecordId id)
{
    // A part has the hash and the time of its whole, however either has been filed since.
    return m_database.select(
        [](const Columns &row) {
            return Relative{row.get<RecordId>("id"), row.get<bool>("shares_words")};
        },
        "SELECT b.id, coalesce(a.excerpt_end > a.excerpt_start AND "
        "(a.excerpt_start - b.excerpt_start) * (a.excerpt_end - b.excerpt_end) <= 0, TRUE) "
        "OR b.excerpt_end IS NULL AS shares_words "
        "FROM recordings AS a JOIN recordings AS b USING (sha256, added_at) "
        "WHERE a.id = ? AND b.id <> a.id AND coalesce(a.excerpt_end, b.excerpt_end) IS NOT NULL",
        id);
}

QSet<RecordId> RemovalStore::withCopies()
{
    const auto ids =
        m_database.values<RecordId>("SELECT id FROM recordings WHERE copy_removed_at IS NULL");
    return {ids.begin(), ids.end()};
}

QList<RecordId> RemovalStore::withCopiesOf(const QByteArray &sha256)
{
    return m_database.values<RecordId>(
        "SELECT id FROM recordings WHERE sha256 = ? AND copy_removed_at IS NULL", sha256);
}

} // namespace earmark
