#pragma once

#include "core/model/retention.h"

namespace earmark {

class Database;

class RetentionStore
{
public:
    explicit RetentionStore(Database &database);

    Retention load();
    void save(DataClass dataClass, const Clocks &clocks);

    /// The form's records that still have this part, and were added at least `days` before `at`.
    QList<Expiry> expired(const Form &form, RetainedPart part, int days, Instant at);

private:
    Database &m_database;
};

} // namespace earmark
