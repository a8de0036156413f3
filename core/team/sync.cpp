#include "core/team/sync.h"

#include "core/model/lane.h"
#include "core/queue/policy.h"
#include "core/store/jobstore.h"
#include "core/store/recordingstore.h"
#include "core/store/sharestore.h"
#include "core/store/teamstore.h"
#include "core/store/workspace.h"
#include "core/team/erasuresync.h"
#include "core/team/filesync.h"
#include "core/team/listsync.h"
#include "core/team/recordsync.h"
#include "core/team/rules.h"

#include <QSysInfo>

namespace earmark {
namespace {

/// A snapshot that sees nothing.
constexpr QLatin1StringView Beginning("1:1:");

QString describe(const QList<Grant> &grants)
{
    QStringList lines;
    for (const Grant &grant : grants) {
        lines << grant.tenant.value_or("") << toColumn(grant.dataClass).toString()
              << nameOf(grant.duty);
    }
    return lines.join(u'\n');
}

/// The first transaction that had not begun when a snapshot was taken.
quint64 horizonOf(const QString &snapshot)
{
    return snapshot.section(u':', 1, 1).toULongLong();
}

class Sync
{
public:
    explicit Sync(Session &session)
        : m_session(session)
        , m_workspace(session.workspace)
        , m_server(*session.server)
    {
    }

    Result<> greet();
    Result<> syncLists();
    Result<> pull();

private:
    void startAfresh(const QString &epoch);
    Result<> advance(QString Bookmark::*mark);

    Session &m_session;
    Workspace &m_workspace;
    Postgres &m_server;
    Bookmark m_bookmark;
    QString m_snapshot; ///< All that it sees is seen by the statements that follow it.
};

Result<> Sync::greet()
{
    QString epoch;
    const auto ask = [&] {
        m_snapshot = m_server.value<QString>("SELECT pg_current_snapshot()");
        epoch = m_server.value<QString>("SELECT earmark.epoch()");
    };
    return m_workspace.database()
        .read([this] { m_bookmark = m_workspace.team().bookmark(); })
        .and_then([&] { return m_server.run(ask); })
        .and_then([this] { return loadGrants(m_session); })
        .and_then([&](const QList<Grant> &grants) -> Result<> {
            m_session.grants = grants;
            // Files that were copied back keep the epoch, but their transactions count again.
            if (std::max(horizonOf(m_bookmark.lists), horizonOf(m_bookmark.records))
                > horizonOf(m_snapshot))
                m_bookmark.epoch.clear();
            if (epoch == m_bookmark.epoch && describe(m_session.grants) == m_bookmark.grants)
                return {};
            return m_workspace.database().write([&] { startAfresh(epoch); });
        });
}

/// Another database, or other grants, and the bookmark says nothing of what there is to see.
void Sync::startAfresh(const QString &epoch)
{
    ShareStore shares(m_workspace.database());
    const bool isSameHistory = epoch == m_bookmark.epoch;
    if (!isSameHistory)
        shares.resendAll();
    shares.retryKept();
    for (const QString &id : m_workspace.forms().ids()) {
        const Result<StoredForm> stored = m_workspace.forms().newest(id);
        if (stored && stored->form->hasScores())
            shares.forgetVersions(id);
    }
    const bool hasReadLists = isSameHistory && !m_bookmark.lists.isEmpty();
    m_bookmark = {epoch, describe(m_session.grants), hasReadLists ? Beginning : QString()};
    m_workspace.team().setBookmark(m_bookmark);
}

Result<> Sync::advance(QString Bookmark::*mark)
{
    m_bookmark.*mark = m_snapshot;
    return m_workspace.database().write([this] { m_workspace.team().setBookmark(m_bookmark); });
}

Result<> Sync::syncLists()
{
    const bool isFirst = m_bookmark.lists.isEmpty();
    const QString since = isFirst ? Beginning : m_bookmark.lists;
    // An older bookmark costs nothing while there is no news, and a write would.
    bool hasNews = isFirst;
    const auto note = [&hasNews](bool found) { hasNews |= found; };
    return pushErasures(m_session)
        .and_then([&] { return pullErasures(m_session, since).transform(note); })
        .and_then([&] { return pullSuppliers(m_session, since, isFirst).transform(note); })
        .and_then([&] { return hasNews ? advance(&Bookmark::lists) : Result<>(); })
        .and_then([&] { return followErasures(m_session); })
        .and_then([&] { return pushSuppliers(m_session); })
        .and_then([&] { return exchangeForms(m_session); })
        .and_then([&] { return pullApprovalLimits(m_session); });
}

Result<> Sync::pull()
{
    const bool isFirst = m_bookmark.records.isEmpty();
    const QString since = isFirst ? Beginning : m_bookmark.records;
    // Before it holds anything, so that no erasure is taken for done without it.
    const auto enrol = [&] {
        m_server.execute("SELECT earmark.enrol($1, $2)", m_session.membership.desk,
                         QSysInfo::machineHostName());
    };
    return m_server.run(enrol)
        .and_then([&] {
            return withdrawRecords(m_session, isFirst ? std::nullopt : std::optional(since));
        })
        .and_then([&] { return pullRecords(m_session, since); })
        .and_then([&](bool hasNews) {
            return hasNews || isFirst ? advance(&Bookmark::records) : Result<>();
        });
}

} // namespace

Result<bool> sync(Session &session, SyncScope scope, QDeadlineTimer deadline)
{
    Database &database = session.workspace.database();
    const bool isDesk = scope == SyncScope::Desk
                        || database.read([&] { return ShareStore(database).hasOwn(); }) == true;
    Sync steps(session);
    // What is here should reach the team even if something of the team's cannot be stored.
    Result<> pulled;
    return steps.greet()
        .and_then([&] { return steps.syncLists(); })
        .and_then([&] {
            pulled = isDesk ? steps.pull() : Result<>();
            return pushRecords(session);
        })
        .and_then([&] { return pushFiles(session, deadline); })
        .and_then(
            [&](bool isDone) { return isDone && isDesk ? fetchAhead(session, deadline) : isDone; })
        .and_then([&](bool isDone) { return pulled.transform([isDone] { return isDone; }); });
}

Result<TeamStanding> loadStanding(Workspace &workspace)
{
    return workspace.database().read([&] {
        ShareStore shares(workspace.database());
        const std::optional<Membership> membership = workspace.team().membership();
        return membership ? TeamStanding{membership, shares.countWaiting(), shares.kept()}
                          : TeamStanding();
    });
}

Result<> confirmForm(Workspace &workspace, RecordId id)
{
    const auto confirm = [&] {
        return workspace.team().requireMembership().transform([&](const Membership &) {
            ShareStore shares(workspace.database());
            if (std::optional<Share> share = shares.find(id)) {
                share->isFormConfirmed = true;
                shares.save(*share);
                shares.touch(id);
            }
        });
    };
    return workspace.database().write(confirm, Durability::Synced);
}

Result<QList<RecordId>> handToWorkers(Workspace &workspace)
{
    const auto handOver = [&](const Membership &) {
        QList<RecordId> ids;
        for (const RecordSummary &record : workspace.recordings().unfinished()) {
            const Job &job = record.job;
            const Share share = ShareStore(workspace.database()).find(job.record).value_or(Share());
            if (job.stage == Stage::Transcribe && job.state == JobState::Pending
                && job.lane != TeamLane && !share.lease
                && workspace.jobs().change(job, movedTo(job, TeamLane)))
                ids.append(job.record);
        }
        return ids;
    };
    return workspace.database().write(
        [&] { return workspace.team().requireMembership().transform(handOver); },
        Durability::Synced);
}

} // namespace earmark
