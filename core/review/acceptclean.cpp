#include "core/review/acceptclean.h"

#include "core/review/records.h"
#include "core/review/reviewer.h"
#include "core/review/sheetfields.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

using Undo = QMap<RecordId, QList<Edit>>;

/// Enough to share the wait for the disk, and few enough that others soon get their turn.
constexpr qsizetype PerCommit = 200;

bool isClean(const Record &record)
{
    return record.job.state == JobState::Succeeded && record.decision.state == ReviewState::Open
           && record.decision.note.isEmpty() && countToCheck(record.sheet, record.problems) == 0;
}

Result<Undo> acceptEach(Workspace &workspace, const QList<RecordId> &ids)
{
    Undo undo;
    for (const RecordId id : ids) {
        const Result<Record> record = loadRecord(workspace, id);
        if (record && !isClean(*record))
            continue;
        const Result<Revision> revision =
            record.and_then([&](const Record &) { return Reviewer(workspace, id).accept(); });
        if (!revision)
            return std::unexpected(revision.error());
        undo.insert(id, revision->undo);
    }
    return undo;
}

} // namespace

BulkAcceptance acceptClean(Workspace &workspace, const QList<RecordId> &ids)
{
    BulkAcceptance done;
    for (qsizetype from = 0; done.ending && from < ids.size(); from += PerCommit) {
        done.ending = workspace.database()
                          .write([&] { return acceptEach(workspace, ids.mid(from, PerCommit)); },
                                 Durability::Synced)
                          .transform([&done](const Undo &undo) {
                              for (const auto &[id, edits] : undo.asKeyValueRange())
                                  done.undo.insert(id, edits);
                          });
    }
    return done;
}

} // namespace earmark
