#pragma once

#include "core/model/record.h"

#include <QCoreApplication>

namespace earmark {

class Database;

/// Another record with the same duplicate key.
struct Duplicate
{
    RecordId id;
    QString name;
    bool comesFirst = false; ///< It was accepted, or was added earlier.
};

/// The recordings, and what lists and searches show of them.
class RecordingStore
{
    Q_DECLARE_TR_FUNCTIONS(RecordingStore)

public:
    explicit RecordingStore(Database &database);

    void insert(const Recording &recording);
    Result<Recording> find(RecordId id);

    /// The recording with the same bytes, tenant and form.
    std::optional<RecordId> findSameContent(const Recording &recording);

    /// The record that a person means by a whole id, or by a start or an end that only one has.
    Result<RecordId> resolve(const QString &id);

    void setEngine(RecordId id, const QString &engine);
    void setExtractor(RecordId id, const QString &extractor);
    /// What a person wrote to go with the recording.
    void setDescription(RecordId id, const QString &description);
    QString description(RecordId id);
    void setFiling(RecordId id, const Filing &filing);
    /// The stretch of the audio that belongs to a record that was split from a longer one.
    void setExcerpt(RecordId id, TimeSpan excerpt);
    std::optional<TimeSpan> excerpt(RecordId id);
    void setDuration(RecordId id, Millis duration);
    /// Leaves a date that a person gave as it is.
    void setTaggedDate(RecordId id, QDate recorded);

    void setDigest(RecordId id, const Digest &digest, const QString &searchText);
    QList<RecordSummary> summaries();
    QList<RecordSummary> unfinished();
    Result<RecordSummary> summary(RecordId id);
    QList<RecordId> search(const QString &words);

    void setDuplicateKeys(RecordId id, const QList<QByteArray> &keys);
    /// The foremost of the other records with this key, leaving out those that were rejected.
    std::optional<Duplicate> findDuplicate(RecordId id, const QByteArray &key);

private:
    template <class... Args>
    QList<RecordSummary> selectSummaries(const QString &clause, const Args &...args);
    qint64 sequenceOf(RecordId id);
    static Error notFound(const QString &id);

    Database &m_database;
};

} // namespace earmark
