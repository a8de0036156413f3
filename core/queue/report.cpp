#include "core/queue/report.h"

#include "core/model/isotime.h"
#include "core/queue/policy.h"
#include "core/store/settingsstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

struct Report
{
    Q_DECLARE_TR_FUNCTIONS(Report)
};

} // namespace

Result<QueueStatus> loadQueueStatus(Workspace &workspace)
{
    return workspace.database().read(
        [&] { return measureQueue(workspace.database(), workspace.now()); });
}

Result<std::optional<Backlog>> findHoldingBacklog(Workspace &workspace, const QString &lane)
{
    return workspace.database().read([&] {
        const Backlog backlog = measureBacklog(workspace.database(), lane, workspace.now());
        const std::chrono::seconds bearable(workspace.settings().load().backlogSeconds);
        return backlog.isGrowing() && backlog.timeToClear > bearable ? std::optional(backlog)
                                                                     : std::nullopt;
    });
}

QString describe(const Hold &hold)
{
    if (!hold.until)
        return Report::tr("Paused. %1").arg(hold.cause.message);
    if (waitsOnSurroundings(hold))
        return Report::tr("Waiting. %1").arg(hold.cause.message);
    const QString until =
        QLocale().toString(utcTime(*hold.until).toLocalTime(), QLocale::ShortFormat);
    return (isStalled(hold) ? Report::tr("Paused until %1. %2")
                            : Report::tr("Waiting until %1. %2"))
        .arg(until, hold.cause.message);
}

QStringList warningsOf(const LaneStatus &status)
{
    QStringList warnings;
    if (status.hold)
        warnings << describe(*status.hold);
    if (!status.lane.rollback.isEmpty())
        warnings << Report::tr("Rolled back, so new recordings go elsewhere. %1")
                        .arg(status.lane.rollback);
    if (status.backlog.isGrowing() && status.backlog.timeToClear > Backlog::Window)
        warnings << status.backlog.warning();
    return warnings;
}

QString listed(const QMap<ErrorKind, qint64> &counts)
{
    QStringList items;
    for (const auto &[kind, count] : counts.asKeyValueRange())
        items.append(QString("%1 %2").arg(nameOf(kind)).arg(count));
    return items.join(", ");
}

} // namespace earmark
