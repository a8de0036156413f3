#pragma once

#include "core/model/result.h"

/// A database in which any process has met damage is marked by a file beside it, so that the others
/// stop writing to it too.
namespace earmark {

class Database;

/// What every transaction that meets damage there fails with.
Error damageTo(const QString &databasePath);

void markDamaged(const QString &databasePath);
bool isMarkedDamaged(const QString &databasePath);

/// Reads the whole database if it is small or marked, and takes the mark off one that is sound.
Result<> screenForDamage(Database &database);

} // namespace earmark
