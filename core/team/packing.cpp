#include "core/team/packing.h"

#include "core/erasure/erase.h"
#include "core/model/lane.h"
#include "core/queue/policy.h"
#include "core/review/records.h"
#include "core/review/reviewlog.h"
#include "core/review/sheetfields.h"
#include "core/review/teamwork.h"
#include "core/store/erasurestore.h"
#include "core/store/jobstore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "core/store/removalstore.h"
#include "core/store/reviewstore.h"
#include "core/store/workspace.h"
#include "core/team/leases.h"

namespace earmark {
namespace {

bool isAtWorkHere(const Job &job)
{
    return !job.isFinished() && job.lane != TeamLane;
}

/// A bookkeeper's interview can name a supplier and a total, and so pass for an invoice.
bool isLikeAnInterview(const Transcript &transcript)
{
    constexpr qsizetype FewestWords = 200;
    constexpr qsizetype FewestQuestions = 4;
    const auto endsQuestion = [](const Word &word) { return word.text.endsWith(u'?'); };
    return transcript.words.size() >= FewestWords
           && std::ranges::count_if(transcript.words, endsQuestion) >= FewestQuestions;
}

/// An interview that was dropped in as an invoice must not be shown to every clerk.
bool fitsForm(Workspace &workspace, const RecordSummary &record, const Form &form)
{
    if (record.digest.review == ReviewState::Accepted || form.fields.isEmpty() || form.hasScores())
        return true;
    ReadingStore readings = workspace.readings();
    const auto stored = readings.extraction(readings.latestExtraction(record.recording.id));
    if (!stored || stored->extraction.mayBeOffTopic
        || workspace.forms().idOf(stored->formHash) != form.id
        || isLikeAnInterview(readings.transcript(stored->transcript)))
        return false;
    return std::ranges::any_of(allFields(stored->extraction.sheet),
                               [](const auto &field) { return field.second.value.has_value(); });
}

std::optional<Job> jobForTeam(const RecordSummary &record, const Share &share)
{
    Job job = record.job;
    if (isAtWorkHere(job))
        return std::nullopt;
    if (!job.isFinished())
        job.lane = leaseLaneOf(record.recording);
    else if (share.lease && job.stage == Stage::Transcribe)
        job.lane = TeamLane; // So that retrying it hands it back to the workers.
    return job;
}

void sealScorecard(Workspace &workspace, const Form &form, Parcel &parcel)
{
    for (const ReviewEntry &entry : workspace.reviews().entries(parcel.id)) {
        const auto item =
            std::ranges::find(parcel.items, entry.id.toString(QUuid::WithoutBraces), &Item::id);
        if (item == parcel.items.end())
            continue;
        item->isSealed = isPartOfScorecard(form, entry.edit.target);
        const auto *decision = std::get_if<Decision>(&entry.edit.change);
        parcel.submitsScorecard |= decision && decision->state == ReviewState::Accepted;
    }
}

/// Whether the team's word on how the record was heard and read replaces this desk's.
bool yields(const Job &own, const Share &share, const Job &teams)
{
    // A hand-over may look unsent only because the answer to it was lost.
    if (own.lane == TeamLane && teams.state == JobState::Succeeded)
        return true;
    return !isAtWorkHere(own) && !share.hasUnsentWork();
}

/// Gives the record a job that stands as the team's does.
void mirror(Workspace &workspace, const std::optional<Job> &own, const Parcel &parcel)
{
    const Job &teams = *parcel.job;
    if (own && own->state == teams.state && own->failure == teams.failure)
        return;
    JobStore jobs = workspace.jobs();
    if (own && !own->isFinished())
        jobs.change(*own, succeeded(*own));
    const QString lane = teams.isFinished() ? teams.lane : TeamLane;
    jobs.enqueue({.id = parcel.id, .tenant = parcel.tenant}, teams.stage, lane, Priority::Bulk);
    if (const QList<Job> all = jobs.of(parcel.id); teams.isFinished() && !all.isEmpty()) {
        const Job &queued = *std::ranges::max_element(all, {}, &Job::id);
        Job ended = queued;
        ended.state = teams.state;
        ended.attempts = teams.attempts;
        ended.failure = teams.failure;
        jobs.change(queued, ended);
    }
}

/// The review log outranks what the recording's row says of its filing.
void applyFiling(Workspace &workspace, RecordId id)
{
    if (const auto filing =
            ReviewLog(workspace.reviews().entries(id)).current<Filing>(Filing::target()))
        workspace.recordings().setFiling(id, *filing);
}

/// Undoes what the triggers made of the unpacking, which is no change to send back.
void settle(Session &session, const Parcel &parcel, const std::optional<Share> &before)
{
    Share share = before.value_or(Share{parcel.id});
    share.version = parcel.version;
    if (!share.hasUnsentChanges()) {
        const bool isHeldBack = !parcel.fits && parcel.job->isFinished();
        share.kept = isHeldBack ? std::optional(Kept::DoesNotFit) : std::nullopt;
    } else {
        share.kept.reset();
    }
    ShareStore(session.workspace.database()).save(share);
}

} // namespace

Result<Packed> pack(Session &session, const Share &share, const QSet<QString> &known)
{
    Workspace &workspace = session.workspace;
    const Result<RecordSummary> record = workspace.recordings().summary(share.record);
    const Result<StoredForm> stored = record.and_then([&](const RecordSummary &found) {
        return workspace.forms().newest(found.recording.formId);
    });
    if (!stored)
        return std::unexpected(stored.error());
    const Form &form = *stored->form;
    const Recording &recording = record->recording;

    const bool isFinished = record->job.isFinished();
    if (share.lease ? !isFinished
                    : share.isBorrowed || (!share.version && isAtWorkHere(record->job)))
        return NotYet();
    if (!session.isGranted(recording.tenant, form.dataClass))
        return Kept::NoGrant;
    const bool fits = share.isFormConfirmed || fitsForm(workspace, *record, form);
    if (!fits && isFinished && !share.version)
        return Kept::DoesNotFit;

    ParcelStore parcels(workspace.database());
    Parcel parcel{.id = recording.id,
                  .tenant = recording.tenant,
                  .formId = form.id,
                  .dataClass = form.dataClass,
                  .version = share.version,
                  .recording = parcels.packRecording(recording.id),
                  .job = jobForTeam(*record, share),
                  .isCopyRemoved = recording.copyRemoved.has_value(),
                  .isTranscriptRemoved = recording.transcriptRemoved.has_value(),
                  .fits = fits,
                  .lease = share.lease,
                  .items = parcels.packItems(recording.id, known)};
    // The database names whoever sends an entry as its author.
    parcel.items.removeIf([&](const Item &item) {
        return item.kind == ItemKind::Entry && item.author != session.membership.person;
    });
    if (form.hasScores())
        sealScorecard(workspace, form, parcel);
    return parcel;
}

Result<> unpack(Session &session, const Parcel &parcel)
{
    Workspace &workspace = session.workspace;
    const RecordId id = parcel.id;
    const std::optional<Share> share = ShareStore(workspace.database()).find(id);
    if (workspace.erasures().contains(id) || (share && share->version >= parcel.version))
        return {};
    const Result<RecordSummary> before =
        share ? workspace.recordings().summary(id) : std::unexpected(Error());

    ParcelStore parcels(workspace.database());
    if (!before) {
        parcels.unpackRecording(id, parcel.recording);
        workspace.recordings().setDigest(id, {}, {});
        mirror(workspace, std::nullopt, parcel);
    } else if (yields(before->job, *share, *parcel.job)) {
        parcels.unpackRecording(id, parcel.recording);
        mirror(workspace, before->job, parcel);
    }
    for (const Item &item : parcel.items)
        parcels.unpackItem(id, item);
    applyFiling(workspace, id);

    const Recording own = before ? before->recording : Recording();
    if (parcel.isCopyRemoved && !own.copyRemoved)
        removeCopy(workspace, id);
    if (own.transcriptRemoved ? !parcel.items.isEmpty() : parcel.isTranscriptRemoved)
        removeTranscript(workspace, id);
    settle(session, parcel, share);

    return refreshRecord(workspace, id).transform([&](const Record &record) {
        const ReviewState was = before ? before->digest.review : ReviewState::Open;
        if (was == ReviewState::Accepted || record.decision.state == ReviewState::Accepted)
            followDecision(workspace, {was}, record);
        // A worker's reading is of no use if the record was filed anew meanwhile.
        if (share && share->lease && record.job.state == JobState::Succeeded
            && own.formId != record.recording.formId)
            workspace.jobs().enqueue(record.recording, Stage::Extract, TextLane, Priority::Bulk);
    });
}

void letGo(Workspace &workspace, RecordId id)
{
    workspace.jobs().abandon(id);
    for (const RecordId twin : RemovalStore(workspace.database()).removeRecord(id))
        std::ignore = refreshRecord(workspace, twin);
    // If the transaction fails after all, the team still has the file.
    QFile::remove(workspace.copyPath(id));
}

} // namespace earmark
