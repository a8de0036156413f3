#include "core/store/readingstore.h"

#include "core/store/database.h"
#include "core/store/storedjson.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace earmark {

ReadingStore::ReadingStore(Database &database)
    : m_database(database)
{
}

void ReadingStore::addPiece(qint64 job, Millis until, const Transcript &piece)
{
    m_database.execute("REPLACE INTO pieces (job, heard_until, body) VALUES (?, ?, ?)", job, until,
                       toStoredJson(piece));
}

HeardSoFar ReadingStore::heardSoFar(qint64 job)
{
    HeardSoFar heard;
    heard.until =
        m_database.value<Millis>("SELECT max(heard_until) FROM pieces WHERE job = ?", job);
    for (const QString &body : m_database.values<QString>(
             "SELECT body FROM pieces WHERE job = ? ORDER BY heard_until", job)) {
        const auto piece = fromStoredJson<Transcript>(body, m_database);
        heard.transcript.words += piece.words;
        heard.transcript.unheard += piece.unheard;
        if (!piece.language.isEmpty())
            heard.transcript.language = piece.language;
    }
    return heard;
}

void ReadingStore::addReply(qint64 job, const QString &promptKey, const QJsonObject &reply)
{
    m_database.execute("REPLACE INTO replies (job, prompt_key, body) VALUES (?, ?, ?)", job,
                       promptKey, QJsonValue(reply).toJson(QJsonDocument::Compact));
}

std::optional<QJsonObject> ReadingStore::reply(qint64 job, const QString &promptKey)
{
    return m_database.selectOne(
        [](const Columns &row) { return QJsonValue::fromJson(row.first<QByteArray>()).toObject(); },
        "SELECT body FROM replies WHERE job = ? AND prompt_key = ?", job, promptKey);
}

void ReadingStore::dropPieces(qint64 job)
{
    m_database.execute("DELETE FROM replies WHERE job = ?", job);
    m_database.execute("DELETE FROM pieces WHERE job = ?", job);
}

void ReadingStore::addTranscript(RecordId record, const Transcript &transcript)
{
    m_database.execute("INSERT INTO transcripts (id, record, body, generation) SELECT ?, ?, ?, "
                       "coalesce(max(generation), 0) + 1 FROM transcripts WHERE record = ?",
                       QUuid::createUuidV7(), record, toStoredJson(transcript), record);
}

std::optional<StoredTranscript> ReadingStore::latestTranscript(RecordId record)
{
    return m_database
        .value<std::optional<QUuid>>(
            "SELECT id FROM transcripts WHERE record = ? ORDER BY generation DESC, id LIMIT 1",
            record)
        .transform([this](QUuid id) { return StoredTranscript{id, transcript(id)}; });
}

Transcript ReadingStore::transcript(QUuid id)
{
    return fromStoredJson<Transcript>(
        m_database.value<QString>("SELECT body FROM transcripts WHERE id = ?", id), m_database);
}

QList<Transcript> ReadingStore::transcriptsOfSameContent(const Recording &recording)
{
    return m_database.select(
        [this](const Columns &row) {
            return fromStoredJson<Transcript>(row.first<QString>(), m_database);
        },
        "SELECT body FROM recordings JOIN transcripts ON record = recordings.id "
        "WHERE sha256 = ? AND tenant = ? AND excerpt_end IS NULL "
        "AND NOT EXISTS (SELECT 1 FROM transcripts WHERE record = ?) ORDER BY transcripts.seq DESC",
        recording.sha256, recording.tenant, recording.id);
}

void ReadingStore::addAnswers(QUuid transcript, const QList<Answer> &answers)
{
    for (const Answer &answer : answers) {
        m_database.execute("INSERT INTO answers (transcript, body) VALUES (?, ?)", transcript,
                           toStoredJson(answer));
    }
}

QList<Answer> ReadingStore::answers(QUuid transcript)
{
    return m_database.select(
        [this](const Columns &row) {
            return fromStoredJson<Answer>(row.first<QString>(), m_database);
        },
        "SELECT body FROM answers WHERE transcript = ? ORDER BY rowid", transcript);
}

void ReadingStore::addExtraction(RecordId record, QUuid transcript, const QString &formHash,
                                 const Extraction &extraction)
{
    m_database.execute("INSERT INTO extractions (id, record, transcript, form, body, generation) "
                       "SELECT ?, ?, ?, ?, ?, coalesce(max(generation), 0) + 1 FROM extractions "
                       "WHERE record = ?",
                       QUuid::createUuidV7(), record, transcript, formHash,
                       toStoredJson(extraction), record);
}

QUuid ReadingStore::latestExtraction(RecordId record)
{
    return m_database.value<QUuid>(
        "SELECT id FROM extractions WHERE record = ? ORDER BY generation DESC, id LIMIT 1", record);
}

std::optional<StoredExtraction> ReadingStore::extraction(QUuid id)
{
    return m_database.selectOne(
        [&](const Columns &row) {
            return StoredExtraction{
                id, row.get<QUuid>("transcript"), row.get<QString>("form"),
                fromStoredJson<Extraction>(row.get<QString>("body"), m_database)};
        },
        "SELECT * FROM extractions WHERE id = ?", id);
}

} // namespace earmark
