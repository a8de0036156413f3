#include "ui/queue/queuemodel.h"

#include "core/review/records.h"
#include "ui/desk/desk.h"
#include "ui/parts/wording.h"

using namespace Qt::StringLiterals;

namespace earmark {

Standing standingOf(const RecordSummary &summary)
{
    if (summary.digest.review != ReviewState::Open)
        return summary.digest.review == ReviewState::Accepted ? Standing::Accepted
                                                              : Standing::Rejected;
    if (summary.digest.onHold)
        return Standing::OnHold;
    if (!summary.job.isFinished())
        return Standing::Waiting;
    return summary.job.state == JobState::Failed ? Standing::Failed : Standing::Ready;
}

QueueModel::QueueModel(Desk &desk, QObject *parent)
    : QAbstractListModel(parent)
    , m_desk(desk)
{
    const auto reread = [this](const QList<RecordId> &ids) {
        m_stale.unite({ids.begin(), ids.end()});
        refresh();
    };
    connect(&desk, &Desk::announced, this, reread);
    connect(&desk.queue(), &QueueService::recordsChanged, this, reread);
    connect(&desk.queue(), &QueueService::queueChanged, this, [this] {
        m_isAllStale = true;
        refresh();
    });
    connect(&desk.queue(), &QueueService::jobProgressed, this, &QueueModel::setProgress);
    refresh();
}

int QueueModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_summaries.size());
}

QVariant QueueModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const RecordSummary &summary = m_summaries.at(index.row());
    const Digest &digest = summary.digest;
    switch (role) {
    case Qt::DisplayRole:
        return digest.headline.isEmpty() ? summary.recording.name : digest.headline;
    case Qt::AccessibleDescriptionRole:
        return status(summary).text;
    case Qt::ToolTipRole:
        return plainToolTip(
            (summary.recording.name + u'\n' + Wording::cause(summary.job, summary.hold)).trimmed());
    default:
        return {};
    }
}

QModelIndex QueueModel::indexOf(RecordId id) const
{
    return index(m_rows.value(id, -1));
}

Status QueueModel::status(const RecordSummary &summary) const
{
    switch (standingOf(summary)) {
    case Standing::Accepted:
        return {u"confirmed"_s, Tone::Good, tr("Accepted")};
    case Standing::Rejected:
        return {u"rejected"_s, Tone::Muted, tr("Rejected")};
    case Standing::OnHold:
        return {u"hold"_s, Tone::Muted, tr("On hold")};
    case Standing::Ready:
        if (summary.digest.toCheck > 0)
            return {u"doubt"_s, Tone::Doubt, tr("%L1 to check").arg(summary.digest.toCheck)};
        return {u"checked"_s, Tone::Good, tr("Ready")};
    case Standing::Waiting:
    case Standing::Failed:
        break;
    }
    return Wording::job(summary.job, summary.hold, progress(summary.recording.id));
}

std::optional<double> QueueModel::progress(RecordId id) const
{
    return m_progress.contains(id) ? std::optional(m_progress.value(id)) : std::nullopt;
}

QStringList QueueModel::tenants() const
{
    QStringList tenants = m_tenants.values();
    tenants.sort(Qt::CaseInsensitive);
    return tenants;
}

void QueueModel::refresh()
{
    if (m_isRefreshing || (!m_isAllStale && m_stale.isEmpty()))
        return;
    m_isRefreshing = true;
    const bool all = std::exchange(m_isAllStale, false);
    const QList<RecordId> ids = std::exchange(m_stale, {}).values();
    m_desk.survey(
        this,
        [all, ids](Workspace &workspace) {
            return all ? loadSummaries(workspace) : loadSummaries(workspace, ids);
        },
        [this, all, ids](const Result<QList<RecordSummary>> &summaries) {
            m_isRefreshing = false;
            if (summaries) {
                dropAbsent(all ? m_rows.keys() : ids, *summaries);
                merge(*summaries);
            } else {
                m_desk.report(summaries.error());
            }
            refresh();
        });
}

void QueueModel::dropAbsent(const QList<RecordId> &asked, const QList<RecordSummary> &found)
{
    QSet<RecordId> gone(asked.begin(), asked.end());
    for (const RecordSummary &summary : found)
        gone.remove(summary.recording.id);
    gone.removeIf([this](RecordId id) { return !m_rows.contains(id); });
    if (gone.isEmpty())
        return;

    // One row leaves the list where it is scrolled to. Many, one by one, would take too long.
    const bool isOne = gone.size() == 1;
    if (const int row = m_rows.value(*gone.cbegin()); isOne)
        beginRemoveRows({}, row, row);
    else
        beginResetModel();
    m_summaries.removeIf(
        [&gone](const RecordSummary &summary) { return gone.contains(summary.recording.id); });
    m_rows.clear();
    m_tenants.clear();
    for (const RecordSummary &summary : std::as_const(m_summaries)) {
        m_rows.insert(summary.recording.id, int(m_rows.size()));
        m_tenants.insert(summary.recording.tenant);
    }
    if (isOne)
        endRemoveRows();
    else
        endResetModel();
}

void QueueModel::merge(const QList<RecordSummary> &summaries)
{
    QList<RecordSummary> fresh;
    for (const RecordSummary &summary : summaries) {
        m_tenants.insert(summary.recording.tenant);
        if (summary.job.state != JobState::Running || summary.job.stage != Stage::Transcribe)
            m_progress.remove(summary.recording.id);
        const QModelIndex known = indexOf(summary.recording.id);
        if (!known.isValid()) {
            fresh << summary;
            continue;
        }
        const RecordSummary old = std::exchange(m_summaries[known.row()], summary);
        if (old.job != summary.job || old.hold != summary.hold || old.digest != summary.digest
            || Filing::of(old.recording) != Filing::of(summary.recording))
            emit dataChanged(known, known);
    }
    if (!fresh.isEmpty()) {
        // Changes are told in no order, and ids grow with time.
        std::ranges::sort(fresh, {},
                          [](const RecordSummary &summary) { return summary.recording.id; });
        beginInsertRows({}, rowCount(), rowCount() + int(fresh.size()) - 1);
        for (const RecordSummary &summary : std::as_const(fresh))
            m_rows.insert(summary.recording.id, int(m_rows.size()));
        m_summaries.append(std::move(fresh));
        endInsertRows();
    }
    emit updated();
}

void QueueModel::setProgress(RecordId id, double fraction)
{
    m_progress.insert(id, fraction);
    if (const QModelIndex row = indexOf(id); row.isValid())
        emit dataChanged(row, row);
}

} // namespace earmark
