#include "core/erasure/receipt.h"

#include "core/model/isotime.h"
#include "core/store/backupstore.h"
#include "core/store/erasurestore.h"
#include "core/store/removalstore.h"
#include "core/store/scrubstore.h"
#include "core/store/workspace.h"

#include <QDir>
#include <QJsonArray>

namespace earmark {
namespace {

using enum BoundaryState;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(ErasureReceipt)
};

QString idText(RecordId id)
{
    return id.toString(QUuid::WithoutBraces);
}

QString localText(Instant at)
{
    return utcTime(at).toLocalTime().toString("yyyy-MM-dd HH:mm:ss t");
}

/// A UUIDv7 begins with the time at which it was made.
Instant creationOf(RecordId id)
{
    return Instant(Millis(qint64(id.data1) << 16 | id.data2));
}

ErasureReceipt receiptOf(Workspace &workspace, const Erasure &erasure, const QList<Backup> &backups)
{
    const RecordId id = erasure.record;
    const Scrub scrub = ScrubStore(workspace.database()).ofErasure(id);
    const auto own = [](Boundary boundary, std::optional<Instant> at) {
        return BoundaryStatus{boundary, {}, at ? Done : Pending, at};
    };
    QList<BoundaryStatus> lines{own(Boundary::Queue, scrub.asked),
                                own(Boundary::Audio, scrub.filesRemoved),
                                own(Boundary::Database, scrub.finished),
                                {Boundary::Original, {}, OutOfReach}};
    lines += workspace.erasures().boundaries(id);
    for (const RecordId other : RemovalStore(workspace.database()).withCopiesOf(erasure.sha256))
        lines.append({Boundary::OtherRecord, idText(other), OutOfReach});
    for (const auto &[folder, made] : backups) {
        if (creationOf(id) <= made && made <= erasure.at)
            lines.append({Boundary::Backup, QDir::toNativeSeparators(folder), OutOfReach, made});
    }
    // There may always be some that we know nothing of.
    for (const Boundary boundary : {Boundary::Export, Boundary::Backup})
        lines.append({boundary, {}, OutOfReach});
    std::ranges::stable_sort(lines, {}, &BoundaryStatus::boundary);
    return {erasure, lines, workspace.erasures().audit(id)};
}

} // namespace

BoundaryState ErasureReceipt::state() const
{
    for (const BoundaryState unfinished : {Failed, Pending}) {
        if (std::ranges::contains(boundaries, unfinished, &BoundaryStatus::state))
            return unfinished;
    }
    return Done;
}

Result<QList<Erasure>> loadErasures(Workspace &workspace)
{
    return workspace.database().read([&] { return workspace.erasures().all(); });
}

Result<QList<ErasureReceipt>> loadReceipts(Workspace &workspace)
{
    return loadErasures(workspace).and_then([&workspace](const QList<Erasure> &erasures) {
        QList<RecordId> ids;
        std::ranges::transform(erasures, std::back_inserter(ids), &Erasure::record);
        return loadReceipts(workspace, ids);
    });
}

Result<QList<ErasureReceipt>> loadReceipts(Workspace &workspace, const QList<RecordId> &ids)
{
    return workspace.database().read([&] {
        QList<Backup> backups = BackupStore(workspace.database()).all();
        backups.removeIf([](const Backup &backup) { return !QFileInfo::exists(backup.folder); });
        QList<ErasureReceipt> receipts;
        for (const RecordId id : ids) {
            if (const std::optional<Erasure> erasure = workspace.erasures().find(id))
                receipts.append(receiptOf(workspace, *erasure, backups));
        }
        return receipts;
    });
}

std::optional<RecordId> resolveErased(Workspace &workspace, const QString &id)
{
    return workspace.database().read([&] { return workspace.erasures().resolve(id); }).value_or({});
}

QString titleOf(BoundaryState state)
{
    return std::array{Text::tr("Pending"), Text::tr("Done"), Text::tr("Failed"),
                      Text::tr("Out of reach")}
        .at(std::size_t(state));
}

QString titleOf(const BoundaryStatus &status)
{
    const QString &party = status.party;
    switch (status.boundary) {
    case Boundary::Queue:
        return Text::tr("The queue");
    case Boundary::Audio:
        return Text::tr("Our copy of the file");
    case Boundary::Database:
        return Text::tr("Transcripts and values");
    case Boundary::OtherRecord:
        return Text::tr("Record %1").arg(party);
    case Boundary::ProviderJobs:
        return Text::tr("Uploads and jobs at %1").arg(party);
    case Boundary::ProviderRetention:
        return Text::tr("What was sent to %1").arg(party);
    case Boundary::Team:
        return Text::tr("The team's database");
    case Boundary::Desk:
        return Text::tr("The desk %1").arg(party);
    case Boundary::Webhook:
        return Text::tr("The webhook %1").arg(party);
    case Boundary::Export:
        return party.isEmpty() ? Text::tr("Exported files")
                               : Text::tr("Export batch %1").arg(party);
    case Boundary::Backup:
        return party.isEmpty() ? Text::tr("Copies of the workspace")
                               : Text::tr("The backup %1").arg(QDir(party).dirName());
    case Boundary::Original:
        return Text::tr("The original file");
    }
    std::unreachable();
}

QString explain(const BoundaryStatus &status)
{
    switch (status.boundary) {
    case Boundary::OtherRecord:
        return Text::tr("It was added from the same file. Erase it too.");
    case Boundary::ProviderRetention:
        return Text::tr("It cannot be deleted there. Retention: %1.").arg(status.detail);
    case Boundary::Webhook:
        return status.state == Done ? Text::tr("It was told of the erasure.") : status.detail;
    case Boundary::Export:
        return status.party.isEmpty() ? Text::tr("Delete any that hold it.")
                                      : Text::tr("It was exported as %1.").arg(status.detail);
    case Boundary::Backup:
        return status.party.isEmpty() ? Text::tr("Any backup keeps its bytes until you delete it.")
                                      : status.party;
    case Boundary::Original:
        return Text::tr("Earmark never changes it. Delete it yourself.");
    default:
        return status.detail;
    }
}

QString describe(const Erasure &erasure)
{
    const QString at = localText(erasure.at);
    if (erasure.cause == ErasureCause::Retention)
        return Text::tr("Erased %1 by a retention clock").arg(at);
    return erasure.author.isEmpty() ? Text::tr("Erased %1").arg(at)
                                    : Text::tr("Erased %1 by %2").arg(at, erasure.author);
}

QString toText(const ErasureReceipt &receipt)
{
    QStringList lines{idText(receipt.erasure.record), describe(receipt.erasure)};
    for (const BoundaryStatus &status : receipt.boundaries) {
        const QString line = QString("%1  %2  %3  %4")
                                 .arg(titleOf(status), -28)
                                 .arg(titleOf(status.state), -12)
                                 .arg(status.at.transform(localText).value_or(QString()), -23)
                                 .arg(explain(status));
        lines << "  " + line.trimmed();
    }
    return lines.join(u'\n');
}

QJsonObject toJson(const ErasureReceipt &receipt)
{
    QJsonArray boundaries;
    for (const BoundaryStatus &status : receipt.boundaries) {
        boundaries.append(QJsonObject{{"boundary", nameOf(status.boundary)},
                                      {"party", status.party},
                                      {"state", nameOf(status.state)},
                                      {"at", status.at ? isoTime(*status.at) : QJsonValue()},
                                      {"detail", explain(status)}});
    }
    QJsonArray audit;
    for (const AuditEntry &entry : receipt.audit) {
        audit.append(QJsonObject{{"author", entry.author},
                                 {"at", isoTime(entry.at)},
                                 {"action", entry.action},
                                 {"field", entry.field}});
    }
    const Erasure &erasure = receipt.erasure;
    return {{"id", idText(erasure.record)},
            {"erased_at", isoTime(erasure.at)},
            {"author", erasure.author},
            {"cause", nameOf(erasure.cause)},
            {"state", nameOf(receipt.state())},
            {"boundaries", boundaries},
            {"audit", audit}};
}

} // namespace earmark
