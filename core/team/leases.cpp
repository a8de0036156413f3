#include "core/team/leases.h"

#include "core/model/lane.h"
#include "core/queue/policy.h"
#include "core/queue/routing.h"
#include "core/store/jobstore.h"
#include "core/store/providerstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"
#include "core/team/filesync.h"
#include "core/team/packing.h"
#include "core/team/recordsync.h"

#include <QThread>

namespace earmark {
namespace {

// Enough that the queue never waits for the database, and few enough that workers share the work.
constexpr int RecordingsPerCore = 4;
constexpr int TranscriptsAtOnce = 64;
constexpr int RenewalsPerTerm = 3;
constexpr Millis ShortestWait{50};

struct Held
{
    Share share;
    RecordSummary record;
};

QList<Held> loadHeld(Workspace &workspace)
{
    QList<Held> held;
    for (const Share &share : ShareStore(workspace.database()).leased()) {
        if (const Result<RecordSummary> record = workspace.recordings().summary(share.record))
            held.append({share, *record});
    }
    return held;
}

Result<QList<QUuid>> loadTokens(Workspace &workspace)
{
    return workspace.database().read([&] {
        QList<QUuid> tokens;
        for (const Share &share : ShareStore(workspace.database()).leased()) {
            if (share.lease)
                tokens.append(*share.lease);
        }
        return tokens;
    });
}

/// Ends the leases that `picks`, and removes whatever was here only for a lease.
Result<> endLeases(Session &session, const std::function<bool(QUuid token)> &picks)
{
    Workspace &workspace = session.workspace;
    QList<RecordId> ended;
    const auto end = [&] {
        ShareStore shares(workspace.database());
        for (Share share : shares.leased()) {
            if (share.lease && !picks(*share.lease))
                continue;
            share.lease.reset();
            shares.save(share);
            if (share.isBorrowed)
                letGo(workspace, ended.emplaceBack(share.record));
        }
    };
    return workspace.database().write(end).transform([&] {
        if (!ended.isEmpty())
            session.recordsChanged(ended);
    });
}

Result<> release(Session &session, const QList<QUuid> &tokens)
{
    return endLeases(session, [&tokens](QUuid token) { return tokens.contains(token); })
        .and_then([&] {
            return session.server->run([&] {
                if (!tokens.isEmpty())
                    session.server->execute("SELECT earmark.release($1)", tokens);
            });
        });
}

Result<> checkDuty(Session &session)
{
    if (std::ranges::contains(session.grants, Duty::Worker, &Grant::duty))
        return {};
    Postgres &server = *session.server;
    return server.run([&] { return server.value<bool>("SELECT earmark.is_owner()"); })
        .and_then([&](bool isOwner) -> Result<> {
            if (isOwner)
                return {};
            return fail(ErrorKind::Policy,
                        QCoreApplication::translate("Leases", "%1 is not a worker. Ask the team's "
                                                              "owner for a grant “--as worker”.")
                            .arg(session.membership.person));
        });
}

/// What this machine can work on, and how much of each.
QList<LeaseRequest> lanesOf(Workspace &workspace)
{
    const int onDevice = RecordingsPerCore * QThread::idealThreadCount();
    QList<LeaseRequest> lanes{
        {TextLane, TranscriptsAtOnce}, {EngineLane, onDevice}, {CarefulEngine, onDevice}};
    // A job makes one call at a time, so the leases that are out bound the calls in flight.
    for (const Provider &provider : workspace.providers().all())
        lanes.append({provider.name, provider.concurrency, provider.concurrency});
    lanes.removeIf([&](const LeaseRequest &request) {
        const std::optional<Hold> hold = workspace.jobs().holdOn(request.lane, workspace.now());
        return hold && isStalled(*hold);
    });
    return lanes;
}

} // namespace

QString leaseLaneOf(const Recording &recording)
{
    const QString hearer = hearingLaneOf(recording);
    return isProviderLane(hearer) || recording.extractor == OnDevice ? hearer : recording.extractor;
}

Leases::Leases(Millis term)
    : m_term(term)
{
}

Result<Leases::Outlook> Leases::turn(Session &session)
{
    return checkDuty(session)
        .and_then([&] { return shareHolds(session); })
        .and_then([&] { return renewIfDue(session); })
        .and_then([&] { return takeStock(session); })
        .and_then([&](const QList<LeaseRequest> &requests) {
            return take(session, requests)
                .and_then([&] { return startWaiting(session); })
                .and_then([&] { return lookAhead(session, requests); });
        });
}

Result<> Leases::releaseAll(Session &session)
{
    return loadTokens(session.workspace).and_then(std::bind_front(release, std::ref(session)));
}

/// Only lengths of time cross between machines, never times.
Result<> Leases::shareHolds(Session &session)
{
    struct Shared
    {
        QString lane;
        QString until;
        Millis left;
        QString message;
    };
    Workspace &workspace = session.workspace;
    Postgres &server = *session.server;
    const auto exchange = [&](const QHash<QString, Hold> &own) {
        for (const auto &[lane, hold] : own.asKeyValueRange()) {
            if (hold.cause.kind == ErrorKind::RateLimit && hold.until > m_holdsShared.value(lane))
                server.execute("SELECT earmark.hold($1, $2, $3)", lane,
                               *hold.until - workspace.now(), hold.cause.message);
        }
        return server.select(
            [](const Postgres::Row &row) {
                return Shared{row.get<QString>("lane"), row.get<QString>("until"),
                              row.get<Millis>("remaining"), row.get<QString>("message")};
            },
            "SELECT *, ceil(extract(epoch FROM until - now()) * 1000) AS remaining "
            "FROM earmark.holds WHERE until > now()");
    };
    const auto obey = [&](QList<Shared> holds) -> Result<> {
        holds.removeIf([this](const Shared &hold) { return m_holdsSeen[hold.lane] == hold.until; });
        if (holds.isEmpty())
            return {};
        const Instant now = workspace.now();
        const auto store = [&] {
            for (const Shared &hold : std::as_const(holds))
                workspace.jobs().hold(hold.lane,
                                      {{ErrorKind::RateLimit, hold.message}, now + hold.left});
        };
        return workspace.database().write(store).transform([&] {
            for (const Shared &hold : std::as_const(holds)) {
                m_holdsSeen[hold.lane] = hold.until;
                m_holdsShared[hold.lane] = now + hold.left;
            }
            session.listsChanged();
        });
    };
    return workspace.database()
        .read([&] {
            QHash<QString, Hold> own = workspace.jobs().holds();
            own.removeIf([&](const auto &hold) { return hold->until <= workspace.now(); });
            return own;
        })
        .and_then([&](const auto &own) { return server.run([&] { return exchange(own); }); })
        .and_then(obey);
}

Result<> Leases::renewIfDue(Session &session)
{
    if (!m_renewal.hasExpired())
        return {};
    Postgres &server = *session.server;
    return loadTokens(session.workspace)
        .and_then([&](const QList<QUuid> &tokens) {
            return server.run([&] {
                return server.values<QUuid>("SELECT earmark.renew($1, $2)", tokens, m_term);
            });
        })
        .and_then([&](const QList<QUuid> &standing) {
            m_renewal.setRemainingTime(m_term / RenewalsPerTerm);
            return endLeases(session,
                             [&standing](QUuid token) { return !standing.contains(token); });
        });
}

/// Gives back what cannot move here, as when a key is missing, and says what there is room for.
Result<QList<LeaseRequest>> Leases::takeStock(Session &session)
{
    QList<LeaseRequest> requests;
    QList<QUuid> stuck;
    const auto count = [&] {
        requests = lanesOf(session.workspace);
        for (const auto &[share, record] : loadHeld(session.workspace)) {
            if (!share.lease)
                continue;
            const auto request =
                std::ranges::find(requests, leaseLaneOf(record.recording), &LeaseRequest::lane);
            if (request != requests.end())
                --request->wanted;
            else if (record.job.state == JobState::Pending)
                stuck.append(*share.lease);
        }
    };
    return session.workspace.database()
        .read(count)
        .and_then([&] { return release(session, stuck); })
        .transform([&requests] { return requests; });
}

Result<> Leases::take(Session &session, const QList<LeaseRequest> &requests)
{
    QHash<RecordId, QUuid> tokens;
    const auto lease = [&] {
        for (const LeaseRequest &request : requests) {
            for (const auto &[record, token] :
                 takeLeases(*session.server, session.membership.desk, request, m_term))
                tokens[record] = token;
        }
    };
    const auto note = [&](RecordId id, bool isNew) {
        ShareStore shares(session.workspace.database());
        if (std::optional<Share> share = shares.find(id)) {
            share->lease = tokens[id];
            share->isBorrowed |= isNew;
            shares.save(*share);
        }
    };
    return session.server->run(lease).and_then(
        [&] { return tokens.isEmpty() ? Result<>() : fetchRecords(session, tokens.keys(), note); });
}

/// Fetches the file of each leased recording, and only then lets the queue have its job.
Result<> Leases::startWaiting(Session &session)
{
    Workspace &workspace = session.workspace;
    Result<QList<Held>> held = workspace.database().read([&] { return loadHeld(workspace); });
    if (!held)
        return std::unexpected(held.error());
    held->removeIf([](const Held &one) {
        return one.record.job.lane != TeamLane || one.record.job.isFinished();
    });

    QList<std::pair<Job, Job>> moves;
    QList<RecordId> ids;
    // A failure to renew shows in the download too.
    const auto keepAlive = [&] { std::ignore = renewIfDue(session); };
    for (const auto &[share, record] : std::as_const(*held)) {
        keepAlive();
        const Result<> fetched = QFile::exists(workspace.copyPath(share.record))
                                     ? Result<>()
                                     : fetchFile(session, share.record, keepAlive);
        if (!fetched && fetched.error().kind != ErrorKind::Input)
            return fetched;
        Job job = movedTo(record.job, hearingLaneOf(record.recording));
        if (!fetched) {
            job.state = JobState::Failed;
            job.failure = fetched.error();
        }
        moves.append({record.job, job});
        ids.append(share.record);
    }
    if (moves.isEmpty())
        return {};
    return workspace.database()
        .write([&] {
            for (const auto &[before, after] : std::as_const(moves))
                workspace.jobs().change(before, after);
        })
        .transform([&] { session.recordsChanged(ids); });
}

Result<Leases::Outlook> Leases::lookAhead(Session &session, const QList<LeaseRequest> &requests)
{
    QStringList lanes;
    std::ranges::transform(requests, std::back_inserter(lanes), &LeaseRequest::lane);
    const auto read = [](const Postgres::Row &row) {
        return Outlook{!row.get<bool>("has_work"), row.get<std::optional<Millis>>("wait")};
    };
    return loadTokens(session.workspace).and_then([&](const QList<QUuid> &tokens) {
        return session.server->run([&] {
            Outlook outlook =
                session.server->select(read, "SELECT * FROM earmark.outlook($1)", lanes).value(0);
            if (!tokens.isEmpty()) {
                const Millis renewal(m_renewal.remainingTime());
                outlook = {false, std::min(outlook.nextTurn.value_or(renewal), renewal)};
            }
            if (outlook.nextTurn)
                outlook.nextTurn = std::max(*outlook.nextTurn, ShortestWait);
            return outlook;
        });
    });
}

} // namespace earmark
