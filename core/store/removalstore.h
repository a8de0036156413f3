#pragma once

#include "core/model/recording.h"

#include <QSet>

namespace earmark {

class Database;

/// Another record that came of splitting the same recording.
struct Relative
{
    RecordId id;
    bool sharesWords = false; ///< One of the two is a part of the other.
};

/// The statements that take content out of the database. Its bytes stay until a scrub.
class RemovalStore
{
public:
    explicit RemovalStore(Database &database);

    /// With all that hangs from it, but for its jobs. Gives the records whose warning of a
    /// duplicate may have gone with it.
    QList<RecordId> removeRecord(RecordId id);
    void removeCopy(RecordId id, Instant now);
    /// Its words, second listens, quotes and reasons.
    /// Values stay, and so do the times of their evidence.
    void removeTranscript(RecordId id, Instant now);

    QList<Relative> relativesOf(RecordId id);
    /// The records that should have a copy of their file.
    QSet<RecordId> withCopies();
    QList<RecordId> withCopiesOf(const QByteArray &sha256);

private:
    template <class T>
    void strip(const char *table, const char *column, RecordId id);

    Database &m_database;
};

} // namespace earmark
