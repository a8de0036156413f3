#include "core/store/retentionstore.h"

#include "core/model/review.h"
#include "core/store/database.h"

namespace earmark {

RetentionStore::RetentionStore(Database &database)
    : m_database(database)
{
}

Retention RetentionStore::load()
{
    const auto read = [](const Columns &row) {
        return std::tuple(row.get<DataClass>("data_class"), row.get<RetainedPart>("part"),
                          row.get<int>("days"));
    };
    Retention retention;
    for (const auto &[dataClass, part, days] :
         m_database.select(read, "SELECT * FROM retention_clocks"))
        retention[dataClass][part] = days;
    return retention;
}

void RetentionStore::save(DataClass dataClass, const Clocks &clocks)
{
    m_database.execute("DELETE FROM retention_clocks WHERE data_class = ?", dataClass);
    for (const auto &[part, days] : clocks.asKeyValueRange()) {
        m_database.execute("INSERT INTO retention_clocks (data_class, part, days) VALUES (?, ?, ?)",
                           dataClass, part, days);
    }
}

QList<Expiry> RetentionStore::expired(const Form &form, RetainedPart part, int days, Instant at)
{
    static constexpr std::array StillHas{"medium = 'audio' AND copy_removed_at IS NULL",
                                         "transcript_removed_at IS NULL", "TRUE"};
    const std::chrono::days life(days);
    const auto read = [&](const Columns &row) {
        return Expiry{row.get<RecordId>("id"),
                      row.get<QString>("name"),
                      form.dataClass,
                      part,
                      row.get<Instant>("added_at") + life,
                      row.get<ReviewState>("review") == ReviewState::Open};
    };
    return m_database.select(
        read,
        QString("SELECT id, name, added_at, review FROM recordings JOIN digests ON recording = seq "
                "WHERE form = ? AND added_at <= ? AND %1")
            .arg(StillHas.at(std::size_t(part))),
        form.id, Instant(at - life));
}

} // namespace earmark
