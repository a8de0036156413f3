#pragma once

#include "core/model/record.h"
#include "ui/desk/reviewsession.h"
#include "ui/review/recordview.h"

class QSettings;
class QStackedWidget;

namespace earmark {

class Placard;
class QueueModel;
class QueuePane;
class SelectionActions;

/// The queue beside the open record. It decides which record that is.
class ReviewPage : public QSplitter
{
    Q_OBJECT

public:
    ReviewPage(Desk &desk, QueueModel &queue, QWidget *parent = nullptr);
    ~ReviewPage() override;

    void addTo(const Menus &menus);
    QAction *exportAction() const;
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

    Desk &m_desk;
    QueueModel &m_queue;
    ReviewSession m_session;
    QueuePane *m_list;
    SelectionActions *m_actions = nullptr;
    RecordView *m_record = nullptr;
    Placard *m_selection;
    Placard *m_idle;
    QStackedWidget *m_pages;

    std::optional<RecordView::Sound> m_entrance;
    RecordId m_toReveal;
    /// While the page is hidden, so that no key acts on a record out of sight.
    RecordId m_setAside;

    bool m_wasUnread = false;
};

} // namespace earmark
