#pragma once

#include "core/model/record.h"

#include <QObject>

class QAction;
class QSettings;

namespace earmark {

enum class ExportFormat;
class Desk;
class QueueModel;
class QueuePane;
class ReviewPage;
class ReviewSession;
struct Menus;
struct RecordActions;

/// What can be done to whole records: to the open one, or else to those selected in the list.
class SelectionActions : public QObject
{
    Q_OBJECT

public:
    SelectionActions(Desk &desk, ReviewSession &session, const QueueModel &queue,
                     const QueuePane &list, ReviewPage *page);

    void addTo(const Menus &menus);
    QAction *exportAction() const { return m_export; }
    RecordActions forOpenRecord() const;
    QList<QAction *> forMany() const
    {
        return {m_acceptClean, m_retry, m_cancel, m_export, m_erase};
    }
    /// Says how many of the selection can be accepted or exported.
    QString tally() const;
    void refresh();

    void restore(const QSettings &settings);
    void remember(QSettings &settings) const;

private:
    void makeActions();
    QList<RecordId> targets(const std::function<bool(const RecordSummary &)> &test) const;
    void exportRecords();
    void showBatches();
    void refile();
    void askToErase();

    Desk &m_desk;
    ReviewSession &m_session;
    const QueueModel &m_queue;
    const QueuePane &m_list;
    ReviewPage *m_page;
    QAction *m_acceptClean = nullptr;
    QAction *m_retry = nullptr;
    QAction *m_cancel = nullptr;
    QAction *m_reextract = nullptr;
    QAction *m_rehear = nullptr;
    QAction *m_corrected = nullptr;
    QAction *m_refile = nullptr;
    QAction *m_erase = nullptr;
    QAction *m_export = nullptr;
    ExportFormat m_lastFormat{};
    Filing m_lastOpen;
};

} // namespace earmark
