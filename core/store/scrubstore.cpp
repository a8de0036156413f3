#include "core/store/scrubstore.h"

#include "core/store/database.h"

namespace earmark {
namespace {

Scrub readScrub(const Columns &row)
{
    Scrub scrub;
    row.read("scrub", scrub.id);
    row.read("asked_at", scrub.asked);
    row.read("files_removed_at", scrub.filesRemoved);
    row.read("rebuilt_at", scrub.rebuilt);
    row.read("finished_at", scrub.finished);
    return scrub;
}

} // namespace

ScrubStore::ScrubStore(Database &database)
    : m_database(database)
{
}

qint64 ScrubStore::ask(Extent extent, Instant now)
{
    return m_database.value<qint64>(
        "INSERT INTO scrubs (asked_at, rebuilt_at) VALUES (?, ?) RETURNING scrub", now,
        extent == Extent::Files ? std::optional(now) : std::nullopt);
}

std::optional<Scrub> ScrubStore::outstanding()
{
    return m_database.selectOne(
        readScrub,
        "SELECT max(scrub) AS scrub, min(asked_at) AS asked_at, NULL AS finished_at, "
        "iif(count(files_removed_at) = count(*), max(files_removed_at)) AS files_removed_at, "
        "iif(count(rebuilt_at) = count(*), max(rebuilt_at)) AS rebuilt_at "
        "FROM scrubs WHERE finished_at IS NULL HAVING count(*) > 0");
}

void ScrubStore::advance(const Scrub &scrub)
{
    m_database.execute("UPDATE scrubs SET files_removed_at = coalesce(files_removed_at, ?), "
                       "rebuilt_at = coalesce(rebuilt_at, ?), finished_at = ? "
                       "WHERE finished_at IS NULL AND scrub <= ?",
                       scrub.filesRemoved, scrub.rebuilt, scrub.finished, scrub.id);
}

Scrub ScrubStore::ofErasure(RecordId record)
{
    return m_database
        .selectOne(readScrub, "SELECT * FROM erasures JOIN scrubs USING (scrub) WHERE record = ?",
                   record)
        .value_or(Scrub());
}

} // namespace earmark
