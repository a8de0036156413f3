#pragma once

#include "core/model/job.h"
#include "core/team/session.h"

#include <QDeadlineTimer>

namespace earmark {

struct LeaseRequest;
struct Share;

/// The lane that a worker must have to take a recording: its provider's if it needs one.
QString leaseLaneOf(const Recording &recording);

/// What makes a desk a worker. It feeds the workspace's own queue with leased recordings, and lets
/// go of each once the team has its results, or has given it to another worker.
class Leases
{
public:
    struct Outlook
    {
        bool isIdle =
            false; ///< Nothing is leased, and nothing is left that this worker could lease.
        std::optional<Millis> nextTurn; ///< Unless something happens sooner.
    };

    /// A worker that is silent for a term loses its leases.
    explicit Leases(Millis term);

    /// Call it after each sync, which is what sends results.
    Result<Outlook> turn(Session &session);

    /// On a clean exit, so that nobody waits for the term to run out.
    static Result<> releaseAll(Session &session);

private:
    Result<> shareHolds(Session &session);
    Result<> renewIfDue(Session &session);
    Result<QList<LeaseRequest>> takeStock(Session &session);
    Result<> take(Session &session, const QList<LeaseRequest> &requests);
    Result<> startWaiting(Session &session);
    Result<Outlook> lookAhead(Session &session, const QList<LeaseRequest> &requests);

    Millis m_term;
    QDeadlineTimer m_renewal;
    QHash<QString, Instant> m_holdsShared; ///< By this machine's clock.
    QHash<QString, QString> m_holdsSeen;   ///< By the database's.
};

} // namespace earmark
