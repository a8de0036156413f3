#pragma once

#include "core/model/record.h"
#include "ui/desk/reviewsession.h"
#include "ui/review/recordview.h"

class QSettings;
class QStackedWidget;

namespace earmark {

enum class ExportFormat;
class Placard;
class QueueModel;
class QueuePane;

/// The queue beside the open record. It decides which record that is, and acts on selections.
class ReviewPage : public QSplitter
{
    Q_OBJECT

public:
    ReviewPage(Desk &desk, QueueModel &queue, QWidget *parent = nullptr);
    ~ReviewPage() override;

    void addTo(const Menus &menus);
    QAction *exportAction() const { return m_export; }
    bool commitDrafts() { return m_record->commitDrafts(); }
    /// Opens the record, unless that would lose what is being typed.
    void present(RecordId id);

    void restore(const QSettings &settings);
    void remember(QSettings &settings) const;

signals:
    /// An action has opened a record while another page was showing.
    void needed();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void makeActions();
    QAction *makeStepAction(bool isUndo);
    /// With `sound`, the focus follows into the record.
    void open(RecordId id, std::optional<RecordView::Sound> sound);
    /// Also brings it into the list.
    void goTo(RecordId id, std::optional<RecordView::Sound> sound);
    void followSelection();
    void followQueue();
    void followRecord(bool isAnother);
    bool isTypingElsewhere() const;
    void moveOn(RecordId decided, const QString &news);
    void refresh();
    void showPlacard();
    /// The selected records, or else the open one, that pass the test.
    QList<RecordId> targets(const std::function<bool(const RecordSummary &)> &test) const;
    void exportRecords();
    void showBatches();
    void refile();
    void askToErase();

    Desk &m_desk;
    QueueModel &m_queue;
    ReviewSession m_session;
    QueuePane *m_list;
    RecordView *m_record = nullptr;
    Placard *m_selection;
    Placard *m_idle;
    QStackedWidget *m_pages;
    QAction *m_acceptClean = nullptr;
    QAction *m_retry = nullptr;
    QAction *m_cancel = nullptr;
    QAction *m_reextract = nullptr;
    QAction *m_rehear = nullptr;
    QAction *m_corrected = nullptr;
    QAction *m_refile = nullptr;
    QAction *m_erase = nullptr;
    QAction *m_export = nullptr;
    std::optional<RecordView::Sound> m_entrance;
    RecordId m_toReveal;
    RecordId
        m_setAside; ///< While the page is hidden, so that no key acts on a record out of sight.
    ExportFormat m_lastFormat{};
    bool m_wasUnread = false;
};

} // namespace earmark
