#pragma once

#include "app/commands/command.h"
#include "core/model/record.h"
#include "core/pipeline/queueservice.h"

#include <QSet>

namespace earmark {

class TeamService;
class Workspace;

/// Runs the queue for a command, telling on standard error how it goes. It is the same whether this
/// process does the work or another does. A run that ends by itself fails if a job that it awaited
/// did.
class QueueRun : public QObject
{
    Q_OBJECT

public:
    explicit QueueRun(Workspace &workspace);
    ~QueueRun() override;

    /// Has the run take work from the team too, and be idle only when the team has none left.
    void leaseFor(Millis term) { m_leaseTerm = term; }

    Exit untilInterrupted();
    /// Waits out scheduled retries, but not the network or a person.
    Exit untilIdle();
    Exit untilFinished(const QList<RecordId> &ids);

    /// After a run: whether every awaited job has succeeded or failed.
    bool finishedAll() const { return m_working.isEmpty() && m_stalled.isEmpty(); }

private:
    Exit exec();
    void linkToTeam();
    void reportTeam();
    void awaitUnfinished();
    void recheckAll();
    void recheck(const QList<RecordId> &ids);
    bool hasErrands() const;
    void update(const RecordSummary &summary);
    void reportDeliveries();
    void reportFolders();
    void onTrouble(const Error &error);

    Workspace &m_workspace;
    Instant m_started;
    std::unique_ptr<QueueService> m_service;
    std::unique_ptr<TeamService> m_team;
    std::optional<Millis> m_leaseTerm;
    int m_idleTurns = 0;
    std::optional<Instant> m_teamLastReached;
    QString m_teamTrouble;
    bool m_awaitsAll = true;
    bool m_stopsWhenIdle = true;
    QSet<RecordId> m_working;
    QSet<RecordId> m_stalled;
    QSet<QString> m_reportedWaits;
    QHash<QString, QString> m_folderTroubles;
    bool m_failed = false;
};

} // namespace earmark
