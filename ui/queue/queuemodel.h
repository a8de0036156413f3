#pragma once

#include "core/model/record.h"
#include "ui/parts/label.h"

#include <QAbstractListModel>

namespace earmark {

class Desk;

/// Where a record stands, as a person would sort a pile.
enum class Standing { Waiting, Failed, Ready, OnHold, Accepted, Rejected };

Standing standingOf(const RecordSummary &summary);

/// Every record of the workspace, oldest first, kept up to date whoever changes it.
class QueueModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit QueueModel(Desk &desk, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    const QList<RecordSummary> &summaries() const { return m_summaries; }
    QModelIndex indexOf(RecordId id) const;
    Status status(const RecordSummary &summary) const;
    std::optional<double> progress(RecordId id) const;
    QStringList tenants() const;

signals:
    /// Follows each batch of changes.
    void updated();

private:
    void refresh();
    void dropAbsent(const QList<RecordId> &asked, const QList<RecordSummary> &found);
    void merge(const QList<RecordSummary> &summaries);
    void setProgress(RecordId id, double fraction);

    Desk &m_desk;
    QList<RecordSummary> m_summaries;
    QHash<RecordId, int> m_rows;
    QHash<RecordId, double> m_progress;
    QSet<QString> m_tenants;
    QSet<RecordId> m_stale;
    bool m_isAllStale = true;
    bool m_isRefreshing = false; ///< Changes that come meanwhile are read together, afterwards.
};

} // namespace earmark
