#pragma once

#include "core/model/timespan.h"

#include <QList>
#include <QString>

namespace earmark {

class Database;

struct Backup
{
    QString folder;
    Instant made;
};

/// Where backups were written, so that receipts can name them and erasures be noted in them.
class BackupStore
{
public:
    explicit BackupStore(Database &database);

    void add(const Backup &backup);
    /// The latest in each folder.
    QList<Backup> all();

private:
    Database &m_database;
};

} // namespace earmark
