#include "core/erasure/plan.h"

#include "core/store/recordingstore.h"
#include "core/store/removalstore.h"
#include "core/store/workspace.h"

#include <set>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(ErasurePlan)
};

QString folded(const QString &name)
{
    return name.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

bool matches(const ErasureFilter &filter, const RecordSummary &record)
{
    const QString &headline = record.digest.headline;
    return (!filter.tenant || filter.tenant->trimmed() == record.recording.tenant)
           && (!filter.formId || filter.formId == record.recording.formId)
           && (!filter.headline
               || (!headline.isEmpty() && folded(*filter.headline) == folded(headline)));
}

Result<ErasurePlan> withRelatives(Workspace &workspace, const QList<Recording> &asked)
{
    ErasurePlan plan;
    QSet<RecordId> placed;
    const auto place = [&placed](QList<Recording> &list, const Result<Recording> &recording) {
        if (recording && !placed.contains(recording->id)) {
            placed.insert(recording->id);
            list.append(*recording);
        }
    };
    QList<Relative> relatives;
    for (const Recording &recording : asked) {
        place(plan.records, recording);
        relatives += RemovalStore(workspace.database()).relativesOf(recording.id);
    }
    std::ranges::stable_partition(relatives, &Relative::sharesWords);
    for (const auto &[id, sharesWords] : std::as_const(relatives))
        place(sharesWords ? plan.records : plan.silenced, workspace.recordings().find(id));
    return plan;
}

} // namespace

QList<RecordId> ErasurePlan::ids() const
{
    QList<RecordId> all;
    std::ranges::transform(records, std::back_inserter(all), &Recording::id);
    return all;
}

Result<ErasurePlan> planErasure(Workspace &workspace, const QList<RecordId> &ids)
{
    return workspace.database().read([&]() -> Result<ErasurePlan> {
        QList<Recording> asked;
        for (const RecordId id : ids) {
            const Result<Recording> recording = workspace.recordings().find(id);
            if (!recording)
                return std::unexpected(recording.error());
            asked.append(*recording);
        }
        return withRelatives(workspace, asked);
    });
}

Result<ErasurePlan> planErasure(Workspace &workspace, const ErasureFilter &filter)
{
    return workspace.database().read([&]() -> Result<ErasurePlan> {
        QList<Recording> asked;
        std::set<QString> tenants;
        for (const RecordSummary &record : workspace.recordings().summaries()) {
            if (matches(filter, record)) {
                asked.append(record.recording);
                tenants.insert(record.recording.tenant);
            }
        }
        if (asked.isEmpty())
            return fail(ErrorKind::Input, Text::tr("No record matches, so nothing was erased."));
        if (tenants.size() > 1) {
            return fail(ErrorKind::Input,
                        Text::tr("Several tenants have such records: %1. Name one.")
                            .arg(QStringList(tenants.begin(), tenants.end()).join(", ")));
        }
        return withRelatives(workspace, asked);
    });
}

} // namespace earmark
