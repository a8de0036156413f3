#include "core/pipeline/housekeeper.h"

#include "core/erasure/retention.h"
#include "core/erasure/scrub.h"
#include "core/erasure/sweep.h"
#include "core/store/copyjournal.h"
#include "core/store/retentionstore.h"
#include "core/store/scrubstore.h"
#include "core/store/workspacethread.h"

using namespace std::chrono_literals;

namespace earmark {
namespace {

/// Clocks count days, and each round that removes something rewrites the database.
constexpr auto BetweenRounds = 1h;
constexpr auto AfterFailure = 1min;

} // namespace

Housekeeper::Housekeeper(Workspace &workspace)
    : m_workspace(workspace)
    , m_thread(std::make_unique<WorkspaceThread>(workspace.folder()))
{
    m_nextRound.setSingleShot(true);
    m_nextRound.callOnTimeout(this, &Housekeeper::doChores);
    if (hasChores() || CopyJournal::existsIn(workspace))
        doChores();
}

Housekeeper::~Housekeeper() = default;

void Housekeeper::wake()
{
    if (!m_isBusy && !m_hasFailed && hasChores())
        doChores();
}

bool Housekeeper::hasChores()
{
    Database &database = m_workspace.database();
    const auto look = [&] {
        const Retention before = std::exchange(m_retention, RetentionStore(database).load());
        return before != m_retention || ScrubStore(database).outstanding();
    };
    return database.read(look).value_or(false);
}

void Housekeeper::doChores()
{
    m_isBusy = true;
    m_nextRound.stop();
    const auto chores = [this](Workspace &workspace) {
        const Result<QList<Expiry>> expired = applyRetention(workspace);
        if (RecordsChanged notice; expired && !expired->isEmpty()) {
            std::ranges::transform(*expired, std::back_inserter(notice.ids), &Expiry::id);
            emit changed(notice);
        }
        return scrub(workspace)
            .and_then([&] {
                return CopyJournal::existsIn(workspace) ? sweepFiles(workspace) : Result<>();
            })
            .and_then([&] { return expired.transform([](const auto &) {}); });
    };
    m_thread->run(chores).then(this, [this](const Result<> &outcome) { conclude(outcome); });
}

void Housekeeper::conclude(const Result<> &outcome)
{
    m_isBusy = false;
    if (!std::exchange(m_hasFailed, !outcome) && !outcome)
        emit troubled(outcome.error());
    if (m_hasFailed)
        m_nextRound.start(AfterFailure);
    else if (!m_retention.isEmpty())
        m_nextRound.start(BetweenRounds);
    // Receipts have moved on. Hearing this wakes us too, for whatever came meanwhile.
    emit changed(RecordsChanged());
}

} // namespace earmark
