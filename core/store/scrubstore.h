#pragma once

#include "core/model/recording.h"

namespace earmark {

class Database;

/// The steps that take what was deleted out of the workspace's files, and when each was taken.
struct Scrub
{
    qint64 id = 0;
    Instant asked;
    std::optional<Instant> filesRemoved;
    std::optional<Instant> rebuilt; ///< The database, without the deleted rows' bytes.
    std::optional<Instant> finished;
};

/// A scrub is asked for in the transaction that deletes, so that no crash can skip it.
class ScrubStore
{
public:
    enum class Extent { Files, FilesAndDatabase };

    explicit ScrubStore(Database &database);

    qint64 ask(Extent extent, Instant now);
    /// One that stands for all that are unfinished: it has a step only if each of them has.
    std::optional<Scrub> outstanding();
    /// Gives its steps to every earlier one that lacks them.
    void advance(const Scrub &scrub);
    Scrub ofErasure(RecordId record);

private:
    Database &m_database;
};

} // namespace earmark
