#pragma once

#include "core/model/lane.h"
#include "core/queue/policy.h"
#include "core/queue/task.h"

#include <QChronoTimer>
#include <QRandomGenerator>

#include <map>

namespace earmark {

class Workspace;

/// Runs a workspace's jobs. Only the process that leads its Switchboard may have one, so any
/// running job that this one did not start was interrupted.
class Scheduler : public QObject
{
    Q_OBJECT

public:
    /// The seed decides the jitter.
    Scheduler(Workspace &workspace, Stages &stages,
              quint32 seed = QRandomGenerator::global()->generate());
    /// Hands running jobs back, at no cost in attempts.
    ~Scheduler() override;

    /// Stores what has finished and starts what is due. It sets its own timer for the next turn.
    void turn();
    /// Takes a turn soon. Call it when rows or the time have changed.
    void wake();

    /// When the last turn set the timer for, if it did.
    std::optional<Instant> nextTurn() const { return m_nextTurn; }

signals:
    void recordsChanged(const QList<earmark::RecordId> &ids);
    /// A lane was held, freed or rolled back.
    void holdsChanged();
    void progressed(earmark::RecordId id, double fraction);
    void troubled(const earmark::Error &error);

private:
    using Outcome = std::variant<Result<Commit>, Postponement>;

    struct Attempt
    {
        Job job;
        std::unique_ptr<Task> task;
        Instant began;
        int holdsBefore = 0; ///< The lane's count when it started.
        bool hasProgressed = false;
        std::optional<Outcome> outcome;
    };

    /// What is known of a lane only for as long as this scheduler lives.
    struct LaneMemory
    {
        QString lastTenant;
        int holds = 0;
        Instant lastStalled;
        Instant lastStart;
    };

    /// What one transaction decided. None of it is acted on until that has committed.
    struct Round
    {
        Instant now;
        Settings settings;
        QList<Job> inFlight;
        QList<Job> settled;
        QList<Job> claimed;
        bool holdsChanged = false;
        QList<Instant> deadlines;
    };

    Round plan();
    void settleRunningJobs(Round &round);
    void settle(const Job &job, const Attempt &attempt, Round &round);
    Verdict judge(const Job &job, const Outcome &outcome, const Circumstances &at);
    void learn(Lane lane, const Attempt &attempt, const Verdict &verdict, Round &round);
    void tend(const QString &name, Round &round);
    void fill(Lane &lane, Round &round);
    int placesIn(const Lane &lane, const QList<Job> &inLane);
    bool beganSinceHold(const Attempt &attempt) const;
    void save(const Lane &before, const Lane &after, Round &round);
    void carryOut(const Round &round);
    void launch(const Job &job);

    Workspace &m_workspace;
    Stages &m_stages;
    QRandomGenerator m_luck;
    Instant m_started;
    QChronoTimer m_timer;
    std::optional<Instant> m_nextTurn;
    std::map<qint64, Attempt> m_attempts;
    QHash<QString, LaneMemory> m_lanes;
    bool m_isFirstTurn = true; ///< Whatever the last scheduler waited for may be back.
};

} // namespace earmark
