#include "core/pipeline/requests.h"

#include "core/erasure/erase.h"
#include "core/model/lane.h"
#include "core/queue/policy.h"
#include "core/queue/routing.h"
#include "core/store/jobstore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

struct Request
{
    Q_DECLARE_TR_FUNCTIONS(Request)
};

template <class Act>
Result<> request(Workspace &workspace, RecordId id, Act act)
{
    return workspace.database().write(
        [&] { return workspace.recordings().summary(id).and_then(act); }, Durability::Synced);
}

void requeue(Workspace &workspace, const Job &before, const Job &after)
{
    workspace.jobs().change(before, after);
    // A short wait that a provider asked for is never shortened.
    workspace.jobs().release([&](const QString &lane, const Hold &hold) {
        return lane == after.lane && isStalled(hold);
    });
}

bool retryErrands(Workspace &workspace, RecordId id)
{
    const QList<Job> errands = workspace.jobs().failedErrands(id);
    for (const Job &job : errands)
        requeue(workspace, job, retried(job));
    return !errands.isEmpty();
}

bool awaitsLanguageModel(const Job &job)
{
    return job.stage == Stage::Extract && isProviderLane(job.lane)
           && (job.state == JobState::Pending || job.state == JobState::Failed);
}

} // namespace

Result<> retry(Workspace &workspace, RecordId id)
{
    return request(workspace, id, [&](const RecordSummary &record) -> Result<> {
        const Job &job = record.job;
        const bool hadErrands = retryErrands(workspace, id);
        if (hadErrands && job.state == JobState::Succeeded)
            return {};
        if (job.state == JobState::Running)
            return fail(ErrorKind::Input, Request::tr("It is running now."));
        if (job.state == JobState::Succeeded)
            return fail(ErrorKind::Input,
                        Request::tr("It has succeeded, so nothing needs retrying."));

        requeue(workspace, job, retried(job));
        return {};
    });
}

Result<QList<RecordId>> retryAll(Workspace &workspace)
{
    return workspace.database().write(
        [&] {
            QList<RecordId> ids;
            for (const Job &job : workspace.jobs().failed()) {
                if (job.failure->kind == ErrorKind::Input || job.failure == cancelled(job).failure)
                    continue;
                requeue(workspace, job, movedTo(job, job.lane));
                if (workspace.recordings().find(job.record))
                    ids.append(job.record);
            }
            return ids;
        },
        Durability::Synced);
}

Result<> retryDeliveries(Workspace &workspace)
{
    return workspace.database().write([&] {
        for (const Job &job : workspace.jobs().failed()) {
            if (job.stage == Stage::Deliver)
                requeue(workspace, job, movedTo(job, job.lane));
        }
    });
}

Result<> switchEngine(Workspace &workspace, RecordId id, const QString &engine)
{
    return request(workspace, id, [&](const RecordSummary &record) -> Result<> {
        const Job &job = record.job;
        if (awaitsLanguageModel(job))
            return switchExtractor(workspace, id, engine);
        if (record.recording.medium != Medium::Audio || job.stage != Stage::Transcribe)
            return fail(ErrorKind::Input, Request::tr("It already has its transcript."));
        if (job.state == JobState::Running)
            return fail(ErrorKind::Input, Request::tr("It is running now."));
        return checkEngine(workspace, engine).transform([&] {
            workspace.recordings().setEngine(id, engine);
            requeue(workspace, job, movedTo(retried(job), engine));
        });
    });
}

Result<> cancel(Workspace &workspace, RecordId id)
{
    return request(workspace, id, [&](const RecordSummary &record) -> Result<> {
        if (record.job.isFinished())
            return fail(ErrorKind::Input, Request::tr("It has already finished."));
        workspace.jobs().change(record.job, cancelled(record.job));
        return {};
    });
}

Result<> rehear(Workspace &workspace, RecordId id, const QString &engine)
{
    return request(workspace, id, [&](const RecordSummary &record) -> Result<> {
        if (record.recording.medium != Medium::Audio)
            return fail(ErrorKind::Input,
                        Request::tr("It is a transcript, with no audio to hear."));
        if (!record.job.isFinished())
            return fail(ErrorKind::Input, Request::tr("It is still in the queue."));
        if (record.digest.review == ReviewState::Accepted)
            return fail(ErrorKind::Input, Request::tr("It was accepted. Reopen it first."));
        if (const Result<> kept = checkKeeps(record.recording, Stage::Transcribe); !kept)
            return kept;
        return checkEngine(workspace, engine).transform([&] {
            workspace.recordings().setEngine(id, engine);
            workspace.jobs().enqueue(record.recording, Stage::Transcribe, engine, Priority::Prompt);
        });
    });
}

Result<> reextract(Workspace &workspace, RecordId id)
{
    return request(workspace, id, [&](const RecordSummary &record) -> Result<> {
        if (!record.job.isFinished())
            return fail(ErrorKind::Input, Request::tr("It is still in the queue."));
        if (!workspace.readings().latestTranscript(id))
            return fail(ErrorKind::Input,
                        Request::tr("It has no transcript yet. Retry it instead."));
        return checkKeeps(record.recording, Stage::Extract).transform([&] {
            workspace.jobs().enqueue(record.recording, Stage::Extract, TextLane, Priority::Prompt);
        });
    });
}

Result<> switchExtractor(Workspace &workspace, RecordId id, const QString &extractor)
{
    return request(workspace, id, [&](const RecordSummary &record) {
        return checkExtractor(workspace, extractor).and_then([&]() -> Result<> {
            workspace.recordings().setExtractor(id, extractor);
            if (!awaitsLanguageModel(record.job))
                return reextract(workspace, id);
            requeue(workspace, record.job,
                    movedTo(retried(record.job), extractor == OnDevice ? TextLane : extractor));
            return {};
        });
    });
}

} // namespace earmark
