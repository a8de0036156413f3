#include "core/erasure/erase.h"

#include "core/providers/catalogue.h"
#include "core/queue/policy.h"
#include "core/review/outbox.h"
#include "core/review/records.h"
#include "core/review/reviewer.h"
#include "core/store/batchstore.h"
#include "core/store/callledger.h"
#include "core/store/erasurestore.h"
#include "core/store/jobstore.h"
#include "core/store/providerstore.h"
#include "core/store/recordingstore.h"
#include "core/store/removalstore.h"
#include "core/store/reviewstore.h"
#include "core/store/scrubstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

constexpr qsizetype BatchSize = 1000;

qint64 askForScrub(Workspace &workspace, ScrubStore::Extent extent)
{
    return ScrubStore(workspace.database()).ask(extent, workspace.now());
}

/// Ends the record's job if that needs what is about to go.
void endJob(Workspace &workspace, RecordId id, const QList<Stage> &stages)
{
    const Result<RecordSummary> record = workspace.recordings().summary(id);
    if (!record || record->job.isFinished() || !stages.contains(record->job.stage))
        return;
    const Job &job = record->job;
    workspace.jobs().change(job, job.stage == Stage::Transcribe ? cancelled(job) : succeeded(job));
}

/// One transaction's erasures.
class Eraser
{
    Q_DECLARE_TR_FUNCTIONS(Eraser)

public:
    explicit Eraser(Workspace &workspace)
        : m_workspace(workspace)
        , m_erasures(workspace.erasures())
        , m_removals(workspace.database())
    {
    }

    void erase(Erasure erasure);
    /// Gives the records that changed.
    QList<RecordId> finish();

private:
    void keepAudit(RecordId id);
    void noteExports(RecordId id);
    void noteProviders(const Recording &recording);
    QString retentionAt(const QString &provider, const Recording &recording);
    void silenceRelatives(RecordId id);
    void retryErrands(RecordId id);

    Workspace &m_workspace;
    ErasureStore m_erasures;
    RemovalStore m_removals;
    std::optional<qint64> m_scrub;
    QList<RecordId> m_erased;
    QSet<RecordId> m_touched;
};

void Eraser::erase(Erasure erasure)
{
    const RecordId id = erasure.record;
    const Result<Recording> recording = m_workspace.recordings().find(id);
    // Both are there only while a backup is being restored.
    if (!recording && m_erasures.contains(id))
        return retryErrands(id);
    if (!m_scrub)
        m_scrub = askForScrub(m_workspace, ScrubStore::Extent::FilesAndDatabase);
    if (recording)
        erasure.sha256 = recording->sha256;
    m_erasures.add(erasure, *m_scrub);
    m_erased.append(id);

    if (recording) {
        keepAudit(id);
        noteExports(id);
        noteProviders(*recording);
        if (erasure.cause == ErasureCause::Request)
            silenceRelatives(id);
        m_workspace.jobs().abandon(id);
        postErasure(m_workspace, *recording, erasure.at);
        retryErrands(id);
    }
    for (const RecordId twin : m_removals.removeRecord(id))
        m_touched.insert(twin);
}

QList<RecordId> Eraser::finish()
{
    QList<RecordId> changed = m_erased;
    for (const RecordId id : std::as_const(m_touched)) {
        if (refreshRecord(m_workspace, id))
            changed.append(id);
    }
    return changed;
}

void Eraser::keepAudit(RecordId id)
{
    if (!m_erasures.audit(id).isEmpty())
        return;
    for (const ReviewEntry &entry : m_workspace.reviews().entries(id)) {
        const auto *decision = std::get_if<Decision>(&entry.edit.change);
        m_erasures.addToAudit(id, {entry.author, entry.at,
                                   decision ? nameOf(decision->state) : QString("edited"),
                                   entry.edit.target.key});
    }
}

void Eraser::noteExports(RecordId id)
{
    for (const Batch &batch : m_workspace.batches().holding(id)) {
        m_erasures.setBoundary(id, {Boundary::Export, QString::number(batch.number),
                                    BoundaryState::OutOfReach, batch.written, batch.format});
    }
}

/// What went through a job API is deleted by an errand. What went in one call cannot be. A webhook
/// that is still set up gets an errand too, which takes over its line.
void Eraser::noteProviders(const Recording &recording)
{
    for (const Call &call : m_workspace.ledger().calls({.record = recording.id})) {
        if (call.purpose == CallPurpose::Transcribe || call.purpose == CallPurpose::Complete) {
            m_erasures.setBoundary(recording.id, {Boundary::ProviderRetention, call.provider,
                                                  BoundaryState::OutOfReach, call.at,
                                                  retentionAt(call.provider, recording)});
        } else if (call.purpose == CallPurpose::Deliver) {
            m_erasures.setBoundary(recording.id,
                                   {Boundary::Webhook, call.provider, BoundaryState::OutOfReach,
                                    call.at, tr("It was removed, so it cannot be told.")});
        }
    }
}

QString Eraser::retentionAt(const QString &provider, const Recording &recording)
{
    const Result<StoredForm> form = m_workspace.forms().newest(recording.formId);
    for (const Approval &approval : m_workspace.providers().approvals(provider)) {
        if (form && approval.dataClass == form->form->dataClass)
            return approval.terms.retention;
    }
    return publishedTerms(m_workspace.providers().find(provider).value_or(Provider())).retention;
}

/// Each part of a split recording has a copy of the whole.
void Eraser::silenceRelatives(RecordId id)
{
    for (const Relative &relative : m_removals.relativesOf(id)) {
        removeCopy(m_workspace, relative.id);
        m_touched.insert(relative.id);
    }
}

void Eraser::retryErrands(RecordId id)
{
    JobStore jobs = m_workspace.jobs();
    for (const Job &job : jobs.of(id)) {
        if (job.state == JobState::Failed)
            jobs.change(job, retried(job));
        m_erasures.followJobs(id, job.lane);
    }
}

} // namespace

Result<QList<RecordId>> eraseAll(Workspace &workspace, const QList<Erasure> &erasures)
{
    return workspace.database().write(
        [&] {
            Eraser eraser(workspace);
            for (const Erasure &erasure : erasures)
                eraser.erase(erasure);
            return eraser.finish();
        },
        Durability::Synced);
}

Result<QList<RecordId>> eraseRecord(Workspace &workspace, const Erasure &erasure)
{
    return eraseAll(workspace, {erasure});
}

Result<QList<RecordId>> eraseRecords(Workspace &workspace, const QList<RecordId> &ids,
                                     ErasureCause cause)
{
    const QString author = cause == ErasureCause::Request ? Reviewer::currentUser() : QString();
    QList<RecordId> changed;
    for (qsizetype first = 0; first < ids.size(); first += BatchSize) {
        QList<Erasure> batch;
        for (const RecordId id : ids.mid(first, BatchSize))
            batch.append({id, workspace.now(), author, cause});
        const Result<QList<RecordId>> erased = eraseAll(workspace, batch);
        if (!erased)
            return erased;
        changed += *erased;
    }
    return changed;
}

void removeCopy(Workspace &workspace, RecordId id)
{
    endJob(workspace, id, {Stage::Transcribe, Stage::Listen});
    RemovalStore(workspace.database()).removeCopy(id, workspace.now());
    askForScrub(workspace, ScrubStore::Extent::Files);
}

void removeTranscript(Workspace &workspace, RecordId id)
{
    endJob(workspace, id, {Stage::Transcribe, Stage::Listen, Stage::Extract});
    RemovalStore(workspace.database()).removeTranscript(id, workspace.now());
    askForScrub(workspace, ScrubStore::Extent::FilesAndDatabase);
    // This takes its words out of the search index.
    const Result<Record> record = refreshRecord(workspace, id);
    if (record && record->recording.medium == Medium::Text)
        removeCopy(workspace, id);
}

Result<> checkKeeps(const Recording &recording, Stage stage)
{
    if (recording.transcriptRemoved)
        return fail(ErrorKind::Policy, Eraser::tr("Its transcript was removed for good."));
    if (recording.copyRemoved && stage != Stage::Extract)
        return fail(ErrorKind::Policy, Eraser::tr("Its audio was removed for good."));
    return {};
}

Result<bool> wasErased(Workspace &workspace, const QByteArray &sha256)
{
    return workspace.database().read([&] { return workspace.erasures().containsContent(sha256); });
}

} // namespace earmark
