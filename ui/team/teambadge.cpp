#include "ui/team/teambadge.h"

#include "core/team/teamservice.h"
#include "ui/desk/desk.h"
#include "ui/parts/actions.h"

using namespace Qt::StringLiterals;

namespace earmark {

TeamBadge::TeamBadge(Desk &desk, QWidget *parent)
    : Label({}, TextStyle::Small, Tone::Muted, parent)
    , m_desk(desk)
{
    setObjectName("teamBadge");
    addAction(makeAction(this, {"syncNow", tr("S&ync with the Team Now"), u"F9"_s},
                         [&desk] { desk.team().syncNow(); }));
    addAction(makeAction(this, {"handOver", tr("Hand What Is Waiting to the Team's Wor&kers")},
                         [this] { handOver(); }));
    connect(&desk.team(), &TeamService::statusChanged, this, &TeamBadge::refresh);
    refresh();
}

Status TeamBadge::describe(const TeamStatus &status)
{
    const qsizetype waiting = status.standing.waiting;
    if (status.trouble && status.trouble->kind != ErrorKind::Offline)
        return {u"failed"_s, Tone::Bad, tr("Cannot sync")};
    if (status.trouble) {
        return {u"waiting"_s, Tone::Doubt,
                waiting > 0 ? tr("Offline, %L1 to sync").arg(waiting) : tr("Offline")};
    }
    if (!status.isOnline)
        return {u"team"_s, Tone::Muted, tr("Connecting…")};
    if (waiting > 0)
        return {u"team"_s, Tone::Muted, tr("%L1 to sync").arg(waiting)};
    return {u"team"_s, Tone::Muted, status.isBusy ? tr("Syncing…") : tr("In sync")};
}

void TeamBadge::refresh()
{
    const TeamStatus &status = m_desk.team().status();
    const bool isMember = status.standing.membership.has_value();
    setStatus(isMember ? describe(status) : Status());
    setToolTip(status.trouble ? plainToolTip(status.trouble->message) : QString());
    for (QAction *action : actions())
        action->setEnabled(isMember);
}

void TeamBadge::handOver()
{
    m_desk.fetch(this, handToWorkers, [this](const QList<RecordId> &ids) {
        m_desk.announce(ids);
        m_desk.tell(ids.isEmpty() ? tr("Nothing is waiting to be transcribed.")
                                  : tr("Handed to the workers: %L1.").arg(ids.size()));
    });
}

} // namespace earmark
