#include "core/team/recordsync.h"

#include "core/store/scrubstore.h"
#include "core/store/workspace.h"
#include "core/team/listsync.h"
#include "core/team/packing.h"

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(RecordSync)
};

// A batch is one transaction on each side, so these bound both memory and how long others wait.
constexpr qsizetype BatchRecords = 200;
constexpr qint64 BatchBytes = 8'000'000;
constexpr int MostRounds = 8;

using Also = std::function<void(RecordId, bool)>;

Result<> store(Session &session, const QList<Parcel> &parcels, const Also &also)
{
    Database &database = session.workspace.database();
    QList<RecordId> ids;
    return database
        .write([&] {
            Result<> result;
            for (auto parcel = parcels.begin(); result && parcel != parcels.end(); ++parcel) {
                const bool isNew = !ShareStore(database).find(parcel->id);
                result = unpack(session, *parcel);
                if (also)
                    also(parcel->id, isNew);
                ids.append(parcel->id);
            }
            return result;
        })
        .transform([&] {
            session.report.received += ids.size();
            session.recordsChanged(ids);
        });
}

/// One record that cannot be read must not keep the rest from everyone.
Result<> storeWhatCanBe(Session &session, const QList<Parcel> &parcels, const Also &also)
{
    if (parcels.isEmpty() || store(session, parcels, also))
        return {};
    Result<> result;
    for (const Parcel &parcel : parcels) {
        if (const Result<> stored = store(session, {parcel}, also); !stored) {
            result =
                fail(stored.error().kind,
                     Text::tr("The team's record %1 could not be stored: %2")
                         .arg(parcel.id.toString(QUuid::WithoutBraces), stored.error().message));
        }
    }
    return result;
}

qint64 bytesOf(const Parcel &parcel)
{
    const auto sizes =
        parcel.items | std::views::transform([](const Item &item) { return item.body.size(); });
    return std::reduce(sizes.begin(), sizes.end());
}

/// One pass over the records that are waiting to be sent.
class Push
{
public:
    explicit Push(Session &session)
        : m_session(session)
        , m_database(session.workspace.database())
        , m_shares(m_database)
    {
    }

    /// Gives the records that have to be fetched before they are in step.
    Result<QList<RecordId>> run();

private:
    Result<> sendBatch();
    Result<> packBatch(const QSet<QString> &known);
    void acknowledge(const Acknowledgement &answer);

    Session &m_session;
    Database &m_database;
    ShareStore m_shares;
    QList<RecordId> m_waiting;
    QList<Parcel> m_batch;
    QHash<RecordId, qint64> m_changesPacked;
    QList<RecordId> m_behind;
};

Result<QList<RecordId>> Push::run()
{
    Result<> result = m_database.read([this] { m_waiting = m_shares.unsent(); });
    while (result && !m_waiting.isEmpty())
        result = sendBatch();
    return result.transform([this] { return m_behind; });
}

Result<> Push::sendBatch()
{
    Postgres &server = *m_session.server;
    return server.run([&] { return listItems(server, m_waiting.mid(0, BatchRecords)); })
        .and_then([&](const QSet<QString> &known) {
            return m_database.write([&] { return packBatch(known); });
        })
        .and_then([&]() -> Result<> {
            if (m_batch.isEmpty())
                return {};
            return exchangeForms(m_session)
                .and_then([&] { return server.run([&] { return pushParcels(server, m_batch); }); })
                .and_then([&](const QList<Acknowledgement> &answers) {
                    return m_database.write([&] {
                        for (const Acknowledgement &answer : answers)
                            acknowledge(answer);
                    });
                });
        });
}

Result<> Push::packBatch(const QSet<QString> &known)
{
    m_batch.clear();
    m_changesPacked.clear();
    qint64 bytes = 0;
    for (int taken = 0; taken < BatchRecords && bytes < BatchBytes && !m_waiting.isEmpty();
         ++taken) {
        std::optional<Share> share = m_shares.find(m_waiting.takeFirst());
        const Result<Packed> packed = share ? pack(m_session, *share, known) : NotYet();
        if (!packed)
            return std::unexpected(packed.error());
        if (const auto *kept = std::get_if<Kept>(&*packed)) {
            share->kept = *kept;
            m_shares.save(*share);
        } else if (const auto *parcel = std::get_if<Parcel>(&*packed)) {
            bytes += bytesOf(*parcel);
            m_changesPacked[parcel->id] = share->changes;
            m_batch.append(*parcel);
        }
    }
    return {};
}

void Push::acknowledge(const Acknowledgement &answer)
{
    std::optional<Share> share = m_shares.find(answer.id);
    if (!share)
        return;
    const Parcel &parcel = *std::ranges::find(m_batch, answer.id, &Parcel::id);
    switch (answer.outcome) {
    case Outcome::Taken:
        ++m_session.report.sent;
        share->sent = m_changesPacked[answer.id];
        share->version = answer.version;
        share->owesFile = !answer.hasFile;
        if (!answer.isShared && parcel.job && parcel.job->isFinished()
            && !share->hasUnsentChanges())
            share->kept = Kept::DoesNotFit;
        if (parcel.lease)
            share->lease.reset();
        // Handing in a scorecard brings the others into view.
        if (!parcel.submitsScorecard)
            break;
        [[fallthrough]];
    case Outcome::Stale:
        share->version = 0;
        m_behind.append(answer.id);
        break;
    case Outcome::Forbidden:
        share->kept = Kept::NoGrant;
        [[fallthrough]];
    case Outcome::Erased: // Its tombstone is on its way.
    case Outcome::Late:
        share->lease.reset();
        break;
    }
    m_shares.save(*share);
}

} // namespace

Result<bool> pullRecords(Session &session, const QString &since)
{
    Postgres &server = *session.server;
    Database &database = session.workspace.database();
    Result<QList<Heading>> changes = server.run([&] { return listChanges(server, since); });
    if (!changes || changes->isEmpty())
        return changes.transform([](const QList<Heading> &) { return false; });

    Result<> result = database.read([&] {
        changes->removeIf([&](const Heading &heading) {
            return ShareStore(database).find(heading.id).value_or(Share()).version
                   >= heading.version;
        });
    });
    while (!changes->isEmpty() && server.isOpen()) {
        QList<RecordId> batch;
        for (qint64 bytes = 0;
             batch.size() < BatchRecords && bytes < BatchBytes && !changes->isEmpty();) {
            bytes += changes->first().bytes;
            batch.append(changes->takeFirst().id);
        }
        if (const Result<> fetched = fetchRecords(session, batch); !fetched)
            result = fetched;
    }
    return result.transform([] { return true; });
}

Result<> fetchRecords(Session &session, const QList<RecordId> &ids, const Also &also)
{
    Postgres &server = *session.server;
    Database &database = session.workspace.database();
    return database
        .read([&] {
            QStringList known;
            for (const RecordId id : ids)
                known += ParcelStore(database).itemIds(id);
            return known;
        })
        .and_then([&](const QStringList &known) {
            return server.transact([&] { return fetchParcels(server, ids, known); },
                                   "BEGIN ISOLATION LEVEL REPEATABLE READ");
        })
        .and_then([&](const QList<Parcel> &parcels) {
            // Forms are sent before their records, so after those is the time to ask for them.
            return exchangeForms(session).and_then(
                [&] { return storeWhatCanBe(session, parcels, also); });
        });
}

Result<> pushRecords(Session &session)
{
    for (int round = 0; round < MostRounds; ++round) {
        const Result<QList<RecordId>> behind = Push(session).run();
        if (!behind || behind->isEmpty())
            return behind.transform([](const QList<RecordId> &) {});
        for (qsizetype first = 0; first < behind->size(); first += BatchRecords) {
            if (const Result<> fetched = fetchRecords(session, behind->mid(first, BatchRecords));
                !fetched)
                return fetched;
        }
    }
    return fail(ErrorKind::Server, Text::tr("Others keep changing the same records. Sync again."));
}

Result<> withdrawRecords(Session &session, const std::optional<QString> &since)
{
    Postgres &server = *session.server;
    Database &database = session.workspace.database();
    const auto moved = [&] {
        return server.values<RecordId>(
            "SELECT record FROM earmark.moves WHERE earmark.is_news(changed, $1)", *since);
    };
    const auto withdraw = [&](const QList<RecordId> &ids) {
        QList<RecordId> gone;
        for (const RecordId id : ids) {
            const std::optional<Share> share = ShareStore(database).find(id);
            if (share && !share->hasUnsentChanges() && !share->owesFile)
                letGo(session.workspace, gone.emplaceBack(id));
        }
        if (!gone.isEmpty())
            ScrubStore(database).ask(ScrubStore::Extent::FilesAndDatabase, session.workspace.now());
        return gone;
    };
    return (since ? server.run(moved) : database.read([&] { return ShareStore(database).all(); }))
        .and_then([&](const QList<RecordId> &ids) {
            return server.run(
                [&] { return server.values<RecordId>("SELECT earmark.out_of_reach($1)", ids); });
        })
        .and_then([&](const QList<RecordId> &ids) -> Result<> {
            if (ids.isEmpty())
                return {};
            return database.write([&] { return withdraw(ids); }).transform(session.recordsChanged);
        });
}

} // namespace earmark
