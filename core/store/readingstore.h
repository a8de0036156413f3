#pragma once

#include "core/model/field.h"
#include "core/model/listening.h"
#include "core/model/recording.h"

class QJsonObject;

namespace earmark {

class Database;

struct StoredTranscript
{
    QUuid id;
    Transcript transcript;
};

struct StoredExtraction
{
    QUuid id;
    QUuid transcript;
    QString formHash;
    Extraction extraction;
};

/// What an unfinished job has heard, from the start of the recording up to `until`.
struct HeardSoFar
{
    Millis until{};
    Transcript transcript;
};

/// What machines have made of the recordings. Rows are added, and never changed.
class ReadingStore
{
public:
    explicit ReadingStore(Database &database);

    void addPiece(qint64 job, Millis until, const Transcript &piece);
    HeardSoFar heardSoFar(qint64 job);
    void addReply(qint64 job, const QString &promptKey, const QJsonObject &reply);
    std::optional<QJsonObject> reply(qint64 job, const QString &promptKey);
    /// Drops the job's replies too.
    void dropPieces(qint64 job);

    void addTranscript(RecordId record, const Transcript &transcript);
    std::optional<StoredTranscript> latestTranscript(RecordId record);
    Transcript transcript(QUuid id);
    /// What was made of the same bytes for the same tenant under other forms, newest first. Nothing
    /// for a recording that has its own, since then hearing it anew is the point.
    QList<Transcript> transcriptsOfSameContent(const Recording &recording);

    void addAnswers(QUuid transcript, const QList<Answer> &answers);
    QList<Answer> answers(QUuid transcript);

    void addExtraction(RecordId record, QUuid transcript, const QString &formHash,
                       const Extraction &extraction);
    /// Null when the record has none.
    QUuid latestExtraction(RecordId record);
    std::optional<StoredExtraction> extraction(QUuid id);

private:
    Database &m_database;
};

} // namespace earmark
