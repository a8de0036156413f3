#include "core/deliver/selection.h"

#include "core/review/records.h"
#include "core/store/batchstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Export)
};

using Summaries = QList<RecordSummary>;

constexpr qsizetype MostQuickBooksBills = 100;

Result<Summaries> candidates(Workspace &workspace, const ExportRequest &request)
{
    if (!request.batch)
        return request.only ? loadSummaries(workspace, *request.only) : loadSummaries(workspace);
    const QList<RecordId> ids = workspace.batches().recordsOf(*request.batch);
    if (ids.isEmpty())
        return fail(ErrorKind::Input, Text::tr("There is no batch %1.").arg(*request.batch));
    return loadSummaries(workspace, ids);
}

/// Tenants are walls, and forms have different columns, so one export never mixes either.
Result<QString> theOnly(const Summaries &chosen, QString Recording::*member,
                        const QString &complaint)
{
    QStringList names;
    for (const RecordSummary &summary : chosen) {
        if (!names.contains(summary.recording.*member))
            names.append(summary.recording.*member);
    }
    if (names.size() > 1)
        return fail(ErrorKind::Input, complaint.arg(names.join(", ")));
    return names.value(0);
}

void keepUnexported(Selection &selection, Workspace &workspace, ExportFormat format)
{
    const QSet<RecordId> exported =
        workspace.batches().exportedAs(selection.tenant, nameOf(format));
    for (const RecordId id : workspace.batches().changedSinceExport(selection.tenant)) {
        if (const Result<Recording> recording = workspace.recordings().find(id)) {
            selection.notes.append(
                Text::tr("%1 has changed since it was exported. Correct it in the ledger too.")
                    .arg(recording->name));
        }
    }
    const qsizetype before =
        selection.ids.removeIf([&exported](RecordId id) { return exported.contains(id); });
    if (before > 0)
        selection.notes.append(
            Text::tr("Left out, as they are in earlier batches: %1.").arg(before));
    if (format == ExportFormat::QuickBooks && selection.ids.size() > MostQuickBooksBills) {
        selection.notes.append(
            Text::tr("QuickBooks takes 100 bills a file. Export again for the other %1.")
                .arg(selection.ids.size() - MostQuickBooksBills));
        selection.ids.resize(MostQuickBooksBills);
    }
}

} // namespace

Result<Selection> selectForExport(Workspace &workspace, const ExportRequest &request)
{
    Result<Summaries> chosen = candidates(workspace, request);
    if (!chosen)
        return std::unexpected(chosen.error());

    QStringList formIds =
        request.formId.isEmpty() ? workspace.forms().ids() : QStringList(request.formId);
    formIds.removeIf([&](const QString &id) {
        const Result<StoredForm> stored = workspace.forms().newest(id);
        return !stored || !canExport(*stored->form, request.format);
    });
    chosen->removeIf([&](const RecordSummary &summary) {
        return summary.digest.review != ReviewState::Accepted
               || (!request.tenant.isEmpty() && summary.recording.tenant != request.tenant)
               || !formIds.contains(summary.recording.formId);
    });

    const auto tenant =
        theOnly(*chosen, &Recording::tenant,
                Text::tr("Several tenants have accepted records. Name one of: %1."));
    if (!tenant)
        return std::unexpected(tenant.error());
    return theOnly(*chosen, &Recording::formId,
                   Text::tr("Several forms have accepted records. Name one of: %1."))
        .and_then([&](const QString &found) {
            const QString meant = request.formId.isEmpty() ? found : request.formId;
            return workspace.forms().newest(meant.isEmpty() ? DefaultForm : meant);
        })
        .and_then([&](const StoredForm &stored) -> Result<Selection> {
            if (formIds.isEmpty()) {
                return fail(ErrorKind::Input,
                            isForLedger(request.format)
                                ? Text::tr("Only invoices can go to a ledger.")
                                : Text::tr("Records of “%1” cannot be exported as %2.")
                                      .arg(stored.form->id, nameOf(request.format)));
            }
            Selection selection{*tenant, stored.form};
            for (const RecordSummary &summary : std::as_const(*chosen))
                selection.ids.append(summary.recording.id);
            if (isForLedger(request.format) && !request.batch)
                keepUnexported(selection, workspace, request.format);
            return selection;
        });
}

} // namespace earmark
