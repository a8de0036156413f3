#include "core/store/lanestore.h"

#include "core/store/database.h"

namespace earmark {

LaneStore::LaneStore(Database &database)
    : m_database(database)
{
}

Lane LaneStore::find(const QString &name)
{
    const auto read = [&name](const Columns &row) {
        Lane lane{name};
        row.read("allowance", lane.allowance);
        row.read("ceiling", lane.ceiling);
        row.read("usual_seconds", lane.usualSeconds);
        row.read("answers_averaged", lane.answersAveraged);
        row.read("needs_probe", lane.needsProbe);
        row.read("rate_limits_in_a_row", lane.rateLimitsInARow);
        row.read("successes", lane.successes);
        row.read("failures", lane.failures);
        row.read("rollback_reason", lane.rollback);
        row.read("stalled_for", lane.stalledFor);
        row.read("stalled_since", lane.stalledSince);
        return lane;
    };
    return m_database.selectOne(read, "SELECT * FROM lanes WHERE name = ?", name)
        .value_or(Lane{name});
}

void LaneStore::save(const Lane &lane)
{
    m_database.execute("REPLACE INTO lanes (name, allowance, ceiling, usual_seconds, "
                       "answers_averaged, needs_probe, rate_limits_in_a_row, successes, failures, "
                       "rollback_reason, stalled_for, stalled_since) "
                       "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       lane.name, lane.allowance, lane.ceiling, lane.usualSeconds,
                       lane.answersAveraged, lane.needsProbe, lane.rateLimitsInARow, lane.successes,
                       lane.failures, lane.rollback, lane.stalledFor, lane.stalledSince);
}

} // namespace earmark
