#pragma once

#include "core/team/sync.h"

#include <QThread>

namespace earmark {

class QueueService;
class TeamLink;

struct TeamStatus
{
    TeamStanding standing;
    bool isOnline = false;
    bool isBusy = false;          ///< A sync that takes more than a moment is under way.
    std::optional<Error> trouble; ///< Why it is offline, or why the last sync failed.
};

/// Keeps a workspace in step with its team, if it has one, on a background thread. While connected
/// it waits to be notified, and while not it tries again at growing intervals.
class TeamService : public QObject
{
    Q_OBJECT

public:
    /// With a term for its leases, the workspace is a worker.
    explicit TeamService(const QString &workspaceFolder, std::optional<Millis> leaseTerm = {},
                         QObject *parent = nullptr);
    ~TeamService() override;

    const TeamStatus &status() const { return m_status; }

    /// Has each tell the other what has changed in the workspace.
    void attach(QueueService &queue);
    /// Call it when anything in the workspace may have changed.
    void poke();
    /// Does not wait for the next try.
    void syncNow();
    /// Tells the team which record this desk has open. A null id says that it has none.
    void lookAt(RecordId id);

signals:
    void statusChanged();
    void recordsChanged(const QList<earmark::RecordId> &ids);
    void listsChanged();
    /// Who else has the record open that this desk has.
    void companyChanged(earmark::RecordId id, const QStringList &people);
    /// After each of a worker's turns.
    void worked(bool isIdle);

private:
    QThread m_thread;
    TeamLink *m_link;
    TeamStatus m_status;
};

} // namespace earmark
