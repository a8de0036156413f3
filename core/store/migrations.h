#pragma once

#include "core/model/result.h"

namespace earmark {

class Database;

/// Refuses a database from a newer version. It only reads.
Result<> checkVersion(Database &database);

/// Applies, in one transaction, the numbered files in resources/migrations that the database has
/// not had. A database from a newer version is refused, and left as it is.
Result<> migrate(Database &database);

} // namespace earmark
