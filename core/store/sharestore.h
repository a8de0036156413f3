#pragma once

#include "core/model/team.h"

#include <QHash>

namespace earmark {

class Database;

/// How a record stands with the team.
struct Share
{
    RecordId record;
    /// The team's, as last merged. Empty if it never had the record, and 0 when not known.
    std::optional<qint64> version;
    qint64 changes = 0;        ///< Made here, ever.
    qint64 sent = 0;           ///< How many of those the team has.
    qint64 workedAtChange = 0; ///< The last of them that a job made.
    std::optional<Kept> kept;
    bool isFormConfirmed = false;
    bool owesFile = false;
    std::optional<QUuid> lease;
    bool isBorrowed = false; ///< It is here only for its lease.

    bool hasUnsentChanges() const { return changes > sent; }
    bool hasUnsentWork() const { return workedAtChange > sent; }
};

/// What a team has yet to be sent. Triggers count each record's changes.
class ShareStore
{
public:
    explicit ShareStore(Database &database);

    /// Nothing for a record that is not here.
    std::optional<Share> find(RecordId record);
    void save(const Share &share);
    /// Counts a change that no trigger sees, and has the record considered again if it was kept.
    void touch(RecordId record);
    void markFileSent(RecordId record);

    /// In the order of their ids. Those that are kept are left out.
    QList<RecordId> unsent();
    QList<RecordId> owingFiles();
    QList<RecordId> all();
    /// Whether any is more than borrowed.
    bool hasOwn();
    /// Those that are leased or borrowed.
    QList<Share> leased();
    QHash<RecordId, Kept> kept();
    /// Of the oldest open records, those whose audio the team may have.
    QList<RecordId> openAudio(int most);
    /// Records, suppliers and erasures.
    qsizetype countWaiting();

    /// The team's database may have lost anything, so it is all offered again.
    void resendAll();
    /// Grants have changed, so what was kept for want of one is offered again.
    void retryKept();
    /// Has a form's records fetched again.
    void forgetVersions(const QString &formId);

private:
    Database &m_database;
};

} // namespace earmark
