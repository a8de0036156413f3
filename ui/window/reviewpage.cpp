#include "ui/window/reviewpage.h"

#include "ui/desk/desk.h"
#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/placard.h"
#include "ui/player/playerbar.h"
#include "ui/queue/queuepane.h"
#include "ui/review/recordingpane.h"
#include "ui/sheet/fieldeditor.h"
#include "ui/window/selectionactions.h"

#include <QMenu>
#include <QSettings>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace earmark {

ReviewPage::ReviewPage(Desk &desk, QueueModel &queue, QWidget *parent)
    : QSplitter(parent)
    , m_desk(desk)
    , m_queue(queue)
    , m_session(desk)
    , m_list(new QueuePane(desk, queue))
    , m_selection(new Placard)
    , m_idle(new Placard)
    , m_pages(new QStackedWidget)
{
    m_actions = new SelectionActions(desk, m_session, queue, *m_list, this);
    m_record = new RecordView(desk, m_session, m_actions->forOpenRecord());
    for (QAction *action : m_actions->forMany())
        m_selection->addWidget(new Button(action));
    m_idle->addWidget(new Button(exportAction()));
    for (QWidget *page : std::initializer_list<QWidget *>{m_idle, m_selection, m_record})
        m_pages->addWidget(page);
    useSurface(m_pages);
    m_list->setMinimumWidth(8 * controlHeight());
    addWidget(m_list);
    addWidget(m_pages);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({19 * controlHeight() / 2, 1});

    connect(m_list, &QueuePane::chosen, this, &ReviewPage::followSelection);
    connect(m_list, &QueuePane::entered, this,
            [this] { open(m_session.wanted(), RecordView::Sound::On); });
    connect(m_list, &QueuePane::needed, this, [this] {
        emit needed();
        m_entrance.reset(); // The focus is for the list, not for the record that comes back.
    });

    connect(&queue, &QueueModel::updated, this, &ReviewPage::followQueue);
    connect(m_record, &RecordView::decided, this, &ReviewPage::moveOn);
    connect(&m_session, &ReviewSession::changed, this, &ReviewPage::followRecord);
    connect(&m_session, &ReviewSession::wantsShown, this,
            [this](RecordId id) { goTo(id, RecordView::Sound::Off); });
    connect(&desk, &Desk::added, this, [this](const QList<RecordId> &ids) {
        if (m_pages->currentWidget() == m_idle && m_session.wanted().isNull())
            goTo(ids.first(), std::nullopt);
    });
    refresh();
}

ReviewPage::~ReviewPage()
{
    // Its editors speak to the session as they lose the focus, so they must go first.
    m_session.disconnect();
    delete m_record;
}

QAction *ReviewPage::makeStepAction(bool isUndo)
{
    const QUndoStack &steps = m_session.steps();
    QAction *action = isUndo ? steps.createUndoAction(this) : steps.createRedoAction(this);
    action->setObjectName(isUndo ? "undo" : "redo");
    action->setShortcuts(isUndo ? QKeySequence::Undo : QKeySequence::Redo);
    // The session takes the step itself, after any edit that is still on its way to the disk.
    disconnect(action, &QAction::triggered, &steps, nullptr);
    connect(action, &QAction::triggered, &m_session,
            isUndo ? &ReviewSession::undo : &ReviewSession::redo);
    return action;
}

void ReviewPage::addTo(const Menus &menus)
{

    menus.edit->addActions({makeStepAction(true), makeStepAction(false), makeSeparator(this)});
    menus.view->addActions(m_list->actions() << makeSeparator(this));
    m_record->addTo(menus);
    m_actions->addTo(menus);
}

QAction *ReviewPage::exportAction() const
{
    return m_actions->exportAction();
}

void ReviewPage::restore(const QSettings &settings)
{
    restoreState(settings.value("queueSplit").toByteArray());
    m_record->restoreState(settings.value("recordSplit").toByteArray());
    m_record->recording().playerBar().setSpeed(settings.value("speed", 1).toDouble());
    m_actions->restore(settings);
    m_list->setOrder(QueueOrder(settings.value("order").toInt()));
}

void ReviewPage::remember(QSettings &settings) const
{
    settings.setValue("queueSplit", saveState());
    settings.setValue("recordSplit", m_record->saveState());
    settings.setValue("speed", m_record->recording().playerBar().speed());
    m_actions->remember(settings);
    settings.setValue("order", int(m_list->criteria().order));
}

void ReviewPage::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    open(std::exchange(m_setAside, {}), RecordView::Sound::Off);
    followQueue();
}

void ReviewPage::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_setAside = m_session.wanted();
    open({}, std::nullopt);
}

void ReviewPage::open(RecordId id, std::optional<RecordView::Sound> sound)
{
    if (!isVisible() && !id.isNull()) {
        m_setAside = id;
        emit needed();
    }
    m_entrance = sound;
    m_list->mark(id);
    m_session.open(id);
    followRecord(false);
}

void ReviewPage::goTo(RecordId id, std::optional<RecordView::Sound> sound)
{
    open(id, sound);
    m_list->reveal(id);
    // And again once the queue has caught up with whatever led here.
    m_toReveal = id;
}

void ReviewPage::followSelection()
{
    const QList<const RecordSummary *> selection = m_list->selection();
    if (selection.size() == 1) {
        open(selection.first()->recording.id, std::nullopt);
    } else if (selection.size() > 1) {
        m_session.open({});
        refresh();
    }
}

void ReviewPage::followQueue()
{
    if (const RecordId id = std::exchange(m_toReveal, {}); !id.isNull() && id == m_session.wanted())
        m_list->reveal(id);
    if (isVisible() && m_session.wanted().isNull() && m_list->selection().size() <= 1) {
        open(m_list->nextReady({}),
             isTypingElsewhere() ? std::nullopt : std::optional(RecordView::Sound::Off));
    }
    refresh();
}

void ReviewPage::followRecord(bool isAnother)
{
    refresh();
    const Record *record = m_session.record();
    if (!record || record->recording.id != m_session.wanted())
        return;
    const bool isUnread = !record->job.isFinished();
    const bool hasJustBeenRead = std::exchange(m_wasUnread, isUnread) && !isUnread && !isAnother;
    if (const auto sound = std::exchange(m_entrance, std::nullopt))
        m_record->begin(*sound);
    else if (hasJustBeenRead && !isTypingElsewhere() && !m_list->hasFocus())
        m_record->beginAnew();
}

/// In any box but a field's, such as a search or a reason. They keep the focus.
bool ReviewPage::isTypingElsewhere() const
{
    const QWidget *focus = window()->focusWidget();
    return focus && focus->testAttribute(Qt::WA_InputMethodEnabled)
           && !qobject_cast<const FieldEditor *>(focus);
}

void ReviewPage::moveOn(RecordId decided, const QString &news)
{
    m_desk.tell(news);
    if (decided == m_session.wanted() && m_list->criteria().review == ReviewState::Open)
        open(m_list->nextReady(decided), RecordView::Sound::On);
    // Or Qt would give the focus, and the next Enter, to whichever button came next.
    if (m_pages->currentWidget() == m_idle)
        m_idle->setFocus();
}

void ReviewPage::refresh()
{
    m_actions->refresh();
    if (!m_session.record()) {
        showPlacard();
        return;
    }
    m_pages->setCurrentWidget(m_record);
    const RecordId next = m_list->nextReady(m_session.wanted());
    m_session.preload(next);
    if (const QModelIndex index = m_queue.indexOf(next);
        index.isValid() && m_queue.summaries().at(index.row()).recording.medium == Medium::Audio)
        m_record->recording().preloadSound(next);
}

void ReviewPage::showPlacard()
{
    if (const qsizetype selected = m_list->selection().size(); selected > 1) {
        m_selection->setMessage(
            {u"sound"_s, Tone::Accent, tr("%L1 recordings selected").arg(selected)},
            m_actions->tally());
        m_pages->setCurrentWidget(m_selection);
        return;
    }
    const auto anyIs = [this](Standing standing) {
        return std::ranges::contains(m_queue.summaries(), standing, standingOf);
    };
    if (anyIs(Standing::Ready))
        m_idle->setMessage({u"sound"_s, Tone::Muted, tr("No recording is open")},
                           tr("Choose one from the list."));
    else if (anyIs(Standing::Waiting))
        m_idle->setMessage({u"waiting"_s, Tone::Accent, tr("Nothing to review yet")},
                           tr("The next recording opens here as soon as it has been heard."));
    else if (anyIs(Standing::Failed) || anyIs(Standing::OnHold))
        m_idle->setMessage({u"hold"_s, Tone::Doubt, tr("Nothing is ready to review")},
                           tr("What is left in the inbox has failed or is on hold. Choose one to "
                              "see why."));
    else
        m_idle->setMessage({u"checked"_s, Tone::Good, tr("Nothing left to review")},
                           tr("Export what you have accepted, or drop more recordings here."));
    m_pages->setCurrentWidget(m_idle);
}

void ReviewPage::present(RecordId id)
{
    if (commitDrafts())
        goTo(id, RecordView::Sound::Off);
}

} // namespace earmark
