#pragma once

#include "core/model/recording.h"

#include <QSet>

namespace earmark {

class Database;

/// A folder whose files are added as they arrive, and how they are filed.
struct WatchedFolder
{
    QString path; ///< Absolute, and through no link.
    QString formId = DefaultForm;
    QString tenant = DefaultTenant;
    QString engine = OnDevice;
    QString extractor = OnDevice;
    std::optional<QLocale> locale;
    QString trouble; ///< Why files were left at the last look. Empty if none were.

    bool operator==(const WatchedFolder &) const = default;
};

/// The watched folders, and which of their files have been dealt with. A file is known by a stamp,
/// which tells nothing of its name or content, and so may outlive an erasure.
class WatchStore
{
public:
    explicit WatchStore(Database &database);

    QList<WatchedFolder> all();
    /// Adds the folder, or changes how its later files are filed.
    void save(const WatchedFolder &folder);
    bool remove(const QString &folder);
    void setTrouble(const QString &folder, const QString &trouble);
    /// That a folder might be for: those of the recordings and of the other folders.
    QStringList tenants();

    QSet<QByteArray> stamps(const QString &folder);
    /// False if the folder is no longer watched, or the file has been dealt with already.
    bool remember(const QString &folder, const QByteArray &stamp, RecordId record);
    /// Whether a record came from the folder with this content, however it is filed by now.
    bool hasYielded(const QString &folder, const QByteArray &sha256);

private:
    Database &m_database;
};

} // namespace earmark
