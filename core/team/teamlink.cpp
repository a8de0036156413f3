#include "core/team/teamlink.h"

#include "core/store/workspace.h"

#include <QRandomGenerator>

using namespace std::chrono_literals;

namespace earmark {
namespace {

// Changes come in bursts. A worker's queue is waiting meanwhile, and a desk's person is not.
constexpr Millis DeskGathers = 250ms;
constexpr Millis WorkerGathers = 10ms;
/// Then edits and notifications get their turn.
constexpr Millis TimeForFiles = 2s;
constexpr Millis TimeToLeave = 2s;
constexpr Millis FirstBackOff = 500ms;
constexpr Millis LongestBackOff = 30s;

constexpr QLatin1StringView PresenceChannel("earmark_presence");

} // namespace

TeamLink::TeamLink(const QString &workspaceFolder, std::optional<Millis> leaseTerm)
    : m_workspaceFolder(workspaceFolder)
    , m_leases(leaseTerm)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &TeamLink::turn);
}

TeamLink::~TeamLink()
{
    if (m_session)
        m_session->server->setDeadline(TimeToLeave);
    lookAt({});
    // On a new connection, since stopping may have cut a statement short.
    if (m_leases && m_workspace) {
        std::ignore = openSession(*m_workspace).and_then([](Session session) {
            session.server->setDeadline(TimeToLeave);
            return Leases::releaseAll(session);
        });
    }
}

void TeamLink::poke()
{
    turnWithin(m_leases ? WorkerGathers : DeskGathers);
}

void TeamLink::syncNow()
{
    m_nextTry = {};
    turnWithin(0ms);
}

void TeamLink::lookAt(RecordId id)
{
    if (std::exchange(m_open, id) != id && m_session) {
        showPresence(true);
        hearNotifications();
    }
}

void TeamLink::turn()
{
    Result<> result = takeStock();
    if (result && m_status.standing.membership) {
        if (m_nextTry.hasExpired()) {
            result = connectToTeam().and_then([this] { return exchange(); });
            std::ignore = takeStock();
        } else {
            turnWithin(Millis(m_nextTry.remainingTime()));
        }
    }
    if (!result)
        backOff(result.error());
    m_status.isOnline = m_session.has_value();
    emit statusChanged(m_status);
    hearNotifications();
}

Result<> TeamLink::takeStock()
{
    if (!m_workspace) {
        auto opened = Workspace::open(m_workspaceFolder);
        if (!opened)
            return std::unexpected(opened.error());
        m_workspace = std::move(*opened);
    }
    return loadStanding(*m_workspace).transform([this](const TeamStanding &standing) {
        if (standing.membership != m_status.standing.membership) {
            hangUp();
            m_nextTry = {};
            m_status = {standing};
            emit statusChanged(m_status);
        }
        m_status.standing = standing;
    });
}

Result<> TeamLink::connectToTeam()
{
    if (m_session)
        return {};
    return openSession(*m_workspace).and_then([this](Session opened) {
        Session &session = m_session.emplace(std::move(opened));
        session.recordsChanged = [this](const QList<RecordId> &ids) { emit recordsChanged(ids); };
        session.listsChanged = [this] { emit listsChanged(); };
        m_notifier =
            std::make_unique<QSocketNotifier>(session.server->socket(), QSocketNotifier::Read);
        connect(m_notifier.get(), &QSocketNotifier::activated, this, &TeamLink::hearNotifications);
        m_status = {.standing = m_status.standing, .isOnline = true, .isBusy = true};
        emit statusChanged(m_status);
        // Before the first sync, so that nothing falls between the two.
        const Result<> listening = session.server->run([&] {
            session.server->executeScript(m_leases
                                              ? "LISTEN earmark_workers"
                                              : "LISTEN earmark_desks; LISTEN earmark_presence");
        });
        if (!m_open.isNull())
            showPresence(true);
        return listening;
    });
}

Result<> TeamLink::exchange()
{
    Session &session = *m_session;
    const auto work = [&] {
        return m_leases->turn(session).transform([&](const Leases::Outlook &outlook) {
            if (outlook.nextTurn)
                turnWithin(*outlook.nextTurn);
            emit worked(outlook.isIdle && !m_status.isBusy);
        });
    };
    return sync(session, m_leases ? SyncScope::Worker : SyncScope::Desk, TimeForFiles)
        .and_then([&](bool isDone) {
            m_status.isBusy = !isDone;
            if (!isDone)
                turnWithin(0ms);
            return m_leases ? work() : Result<>();
        })
        .transform([this] {
            m_status.trouble.reset();
            m_backOff = {};
        });
}

/// libpq also collects notifications while it waits for a statement, so this follows each.
void TeamLink::hearNotifications()
{
    while (m_session) {
        QSet<QString> channels = m_session->server->takeNotifications();
        const bool hasPresenceChanged = channels.remove(PresenceChannel);
        if (!m_session->server->isOpen()) {
            hangUp();
            poke();
            return;
        }
        if (!channels.isEmpty())
            poke();
        if (!hasPresenceChanged || m_open.isNull())
            return;
        showPresence(false);
    }
}

void TeamLink::showPresence(bool hasMoved)
{
    Postgres &server = *m_session->server;
    const Result<QStringList> people = server.run([&] {
        if (hasMoved)
            server.execute("SELECT earmark.look_at($1)", m_open);
        return server.values<QString>(
            "SELECT DISTINCT person FROM earmark.presence JOIN pg_stat_activity ON pid = backend "
            "AND usename = person WHERE record = $1 AND person <> session_user ORDER BY 1",
            m_open);
    });
    emit companyChanged(m_open, people.value_or(QStringList()));
}

void TeamLink::backOff(const Error &error)
{
    if (m_session && !m_session->server->isOpen())
        hangUp();
    m_status.isBusy = false;
    m_status.trouble = error;
    m_backOff = std::clamp(m_backOff * 2, FirstBackOff, LongestBackOff);
    // Desks that lost the database together should not all come back together.
    const Millis delay(QRandomGenerator::global()->bounded(qint64(m_backOff.count()) / 2,
                                                           qint64(m_backOff.count())));
    // While connected, one bad record must not slow the rest.
    if (!m_session)
        m_nextTry.setRemainingTime(delay);
    turnWithin(delay);
}

void TeamLink::hangUp()
{
    // It may be the notifier's own signal that led here.
    if (m_notifier) {
        m_notifier->setEnabled(false);
        m_notifier.release()->deleteLater();
    }
    m_session.reset();
    emit companyChanged(m_open, {});
}

void TeamLink::turnWithin(Millis delay)
{
    if (!m_timer.isActive() || m_timer.remainingTimeAsDuration() > delay)
        m_timer.start(delay);
}

} // namespace earmark
