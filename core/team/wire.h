#pragma once

#include "core/store/parcelstore.h"
#include "core/team/postgres.h"

/// The statements that carry records to and from the team's database. They know of no workspace,
/// and run inside Postgres::run() or transact().
namespace earmark {

/// A record as it travels: how it stands, and the items that the other side lacks.
struct Parcel
{
    RecordId id;
    QString tenant;
    QString formId;
    DataClass dataClass = DataClass::General;
    std::optional<qint64> version; ///< The team's, or from a desk the one that it has merged.
    QString recording;
    /// Its stage, lane, state and failure. A pending one is the workers'. Empty while the desk is
    /// still at work on it.
    std::optional<Job> job;
    bool isCopyRemoved = false;
    bool isTranscriptRemoved = false;
    bool fits = true; ///< Until it is known to fit its form, only its sender and workers see it.
    bool submitsScorecard = false;
    std::optional<QUuid> lease;
    QList<Item> items;
};

enum class Outcome { Taken, Stale, Erased, Forbidden, Late };
template <>
inline constexpr std::array EnumNames<Outcome>{"taken", "stale", "erased", "forbidden", "late"};

/// The answer to a parcel.
struct Acknowledgement
{
    RecordId id;
    Outcome outcome = Outcome::Taken;
    qint64 version = 0;
    bool hasFile = false;
    bool isShared = false;
};

struct Heading
{
    RecordId id;
    qint64 version = 0;
    qint64 bytes = 0;
};

struct Lease
{
    RecordId record;
    QUuid token;
};

struct LeaseRequest
{
    QString lane;
    int wanted = 0;
    std::optional<int> places; ///< The most that all workers together may have out.
};

constexpr qint64 FilePartBytes = 1 << 20;

/// The records that have changed since a snapshot, oldest first.
QList<Heading> listChanges(Postgres &server, const QString &since);
/// Leaves out the items named, and records that are gone or beyond the person's grants.
QList<Parcel> fetchParcels(Postgres &server, const QList<RecordId> &ids, const QStringList &except);
QSet<QString> listItems(Postgres &server, const QList<RecordId> &ids);
QList<Acknowledgement> pushParcels(Postgres &server, const QList<Parcel> &parcels);

void putFilePart(Postgres &server, RecordId id, int part, const QByteArray &bytes, bool isLast);
/// Empty past the last.
QByteArray getFilePart(Postgres &server, RecordId id, int part);

QList<Lease> takeLeases(Postgres &server, QUuid desk, const LeaseRequest &request, Millis term);

} // namespace earmark
