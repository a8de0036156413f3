#include "ui/review/recordview.h"

#include "core/review/sheetfields.h"
#include "ui/desk/desk.h"
#include "ui/parts/actions.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"
#include "ui/player/playerbar.h"
#include "ui/review/decisionbar.h"
#include "ui/review/recordingpane.h"
#include "ui/review/speakeractions.h"
#include "ui/sheet/fieldeditor.h"
#include "ui/sheet/sheetview.h"
#include "ui/team/teamnotes.h"
#include "ui/transcript/transcriptview.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr std::chrono::seconds Surroundings{4};

/// When the passage in hand was spoken, if that is known. A ready transcript may have no times.
std::optional<TimeSpan> passageOf(const FieldEditor *editor)
{
    if (!editor || !editor->passage())
        return std::nullopt;
    const TimeSpan time = editor->passage()->time;
    return time.end > Millis() ? std::optional(time) : std::nullopt;
}

Tone toneOf(const FieldEditor *editor)
{
    return editor->needsPerson() ? Tone::Doubt : Tone::Accent;
}

/// A hairline for the fields to pass under.
QWidget *edgeOnceScrolled(const QScrollArea &area)
{
    QWidget *line = rule();
    QWidget *room = boxed(column({line}));
    room->setFixedHeight(line->height());
    line->hide();
    QObject::connect(area.verticalScrollBar(), &QScrollBar::valueChanged, line,
                     [line](int scrolled) { line->setVisible(scrolled > 0); });
    return room;
}

} // namespace

RecordView::RecordView(Desk &desk, ReviewSession &session, const RecordActions &actions,
                       QWidget *parent)
    : QSplitter(parent)
    , m_desk(desk)
    , m_session(session)
    , m_recording(new RecordingPane(desk, session, actions))
    , m_sheet(new SheetView(desk, session, m_recording->transcript()))
    , m_decisions(new DecisionBar(session, *m_sheet))
    , m_speakers(new SpeakerActions(desk, session, m_recording->transcript(), this))
    , m_teamNotes(new TeamNotes(desk, session))
    , m_title(new Label({}, TextStyle::Title))
    , m_tally(new Label({}, TextStyle::SmallStrong))
{
    QWidget *form = boxed(
        column({row({Grow{m_title}, m_tally}, space::S, {space::XL, space::L, space::XL, space::S}),
                m_teamNotes, edgeOnceScrolled(*m_sheet), Grow{m_sheet}, rule(), m_decisions},
               0));
    useSurface(form);
    form->setMinimumWidth(13 * controlHeight());
    m_recording->setMinimumWidth(11 * controlHeight());
    addWidget(m_recording);
    addWidget(form);
    setObjectName("recordSplit");
    setChildrenCollapsible(false);
    setSizes({1000, 1000});
    makeActions();

    connect(m_sheet, &SheetView::changed, this, &RecordView::refresh);
    connect(m_sheet, &SheetView::visited, this, &RecordView::present);
    // While words are selected, the transcript follows neither the fields nor the audio.
    connect(m_sheet, &SheetView::settled, &m_recording->transcript(), &TranscriptView::deselect);
    connect(m_sheet, &SheetView::finished, m_decisions, &DecisionBar::offerAcceptance);
    connect(m_sheet, &SheetView::finished, &m_recording->playerBar().player(), &Player::pause);
    connect(m_decisions, &DecisionBar::decided, this, &RecordView::decided);
    connect(&m_recording->transcript(), &TranscriptView::selectionChanged, this,
            &RecordView::refresh);
    connect(&session, &ReviewSession::reversed, this,
            [this](const FieldPath &path) { m_reversed = path; });
    connect(&session, &ReviewSession::leaving, this, [this] {
        if (const FieldEditor *refused = m_sheet->commitDrafts()) {
            m_desk.report(
                {.message = tr("%1 of %2 was not changed. %3")
                                .arg(refused->spec().label, m_session.record()->recording.name,
                                     refused->complaint())});
        }
    });
    refresh();
}

void RecordView::makeActions()
{
    m_hear = makeAction(this, {"hear", tr("&Hear This Field"), u"Ctrl+L"_s},
                        [this] { present(m_sheet->current()); });
    m_hearAround =
        makeAction(this, {"hearAround", tr("Hear &More Around This Field"), u"Ctrl+M"_s}, [this] {
            const TimeSpan passage = *passageOf(m_sheet->current());
            m_recording->playerBar().player().playPassage(
                {passage.start - Surroundings, passage.end + Surroundings});
        });
    m_nextPassage =
        makeAction(this, {"nextPassage", tr("Hear This Field's &Next Passage"), u"Ctrl+P"_s},
                   [this] { m_sheet->current()->turnTo(m_sheet->current()->passageIndex() + 1); });
    m_dropPassage = makeAction(
        this, {"dropPassage", tr("&Drop This Passage from the Evidence"), u"Ctrl+Shift+X"_s},
        [this] { m_sheet->current()->dropPassage(*passageToDrop()); });
    m_nextDoubt = makeAction(this, {"nextDoubt", tr("Next Field to &Check"), u"Ctrl+J"_s}, [this] {
        if (FieldEditor *left = m_sheet->current();
            left && left->needsPerson() && !left->hasFocus())
            left->enter();
        else
            m_sheet->advance();
    });
    m_firstField = makeAction(this, {"firstField", tr("&Go to the First Field"), u"Ctrl+G"_s},
                              [this] { m_sheet->editors().first()->enter(); });
    m_useAsValue =
        makeAction(this, {"useAsValue", tr("Use Selected Words as the &Value"), u"Ctrl+T"_s},
                   [this] { useSelection(true); });
    m_useAsEvidence = makeAction(
        this, {"useAsEvidence", tr("Use Selected Words as &Evidence"), u"Ctrl+Shift+T"_s},
        [this] { useSelection(false); });
    TranscriptView &transcript = m_recording->transcript();
    transcript.addActions(QList{m_useAsValue, m_useAsEvidence, m_dropPassage}
                          + m_speakers->actions());
    transcript.addAction(tr("&Copy"), &transcript, &TranscriptView::copy);
}

void RecordView::addTo(const Menus &menus) const
{
    menus.file->addAction(m_recording->saveAction());
    menus.edit->addActions(QList{m_useAsValue, m_useAsEvidence, m_dropPassage}
                           + m_speakers->actions());
    menus.edit->addSeparator();
    menus.edit->addActions(m_sheet->actions());
    menus.view->addActions(m_recording->actions());
    menus.review->addActions({m_firstField, m_nextDoubt});
    menus.review->addActions(m_decisions->actions());
    menus.review->addAction(m_recording->splitAction());
    menus.review->addActions(m_teamNotes->actions());
    menus.play->addActions({m_hear, m_hearAround, m_nextPassage});
    menus.play->addActions(m_recording->playerBar().actions());
}

void RecordView::begin(Sound sound)
{
    const QScopedValueRollback chosen(m_sound, sound);
    // Coming back into sight, the page has given the focus to its last field, which began to play.
    if (sound == Sound::Off)
        m_recording->playerBar().player().endPassage();
    const QList<FieldEditor *> editors = m_sheet->editors();
    const auto reversed =
        std::ranges::find(editors, std::exchange(m_reversed, {}), &FieldEditor::path);
    if (reversed != editors.end())
        (*reversed)->enter();
    else if (m_sheet->current())
        m_sheet->current()->enter();
    else
        m_sheet->advance();
}

void RecordView::beginAnew()
{
    const QScopedValueRollback quiet(m_sound, Sound::Off);
    if (m_session.record()->history.isEmpty()
        && std::ranges::none_of(m_sheet->editors(), &FieldEditor::hasDraft))
        m_sheet->restart();
}

bool RecordView::commitDrafts()
{
    FieldEditor *refused = m_session.record() ? m_sheet->commitDrafts() : nullptr;
    if (refused)
        refused->enter();
    return !refused;
}

void RecordView::refresh()
{
    const Record *record = m_session.record();
    const FieldEditor *editor = m_sheet->current();
    const bool hasSelection = editor && m_recording->transcript().selectedWords().count > 0;
    m_hear->setEnabled(passageOf(editor) && record->recording.medium == Medium::Audio);
    m_hearAround->setEnabled(m_hear->isEnabled());
    m_firstField->setEnabled(record && !m_sheet->editors().isEmpty());
    m_nextDoubt->setEnabled(record);
    m_nextPassage->setEnabled(editor && editor->field().evidence.size() > 1);
    m_dropPassage->setEnabled(passageToDrop().has_value());
    m_useAsValue->setEnabled(hasSelection && editor->spec().type != FieldType::Score);
    m_useAsEvidence->setEnabled(hasSelection);
    if (!record)
        return;

    const int toCheck = countToCheck(m_sheet->sheet(), m_sheet->problems());
    m_title->setText(record->form->title);
    if (editor && !editor->complaint().isEmpty())
        m_tally->setStatus({{}, Tone::Bad, editor->status().text});
    else if (record->extraction.isNull() || record->decision.state != ReviewState::Open)
        m_tally->setStatus({});
    else if (!record->job.isFinished())
        m_tally->setStatus(Wording::job(record->job, record->hold, {}));
    else if (toCheck > 0)
        m_tally->setStatus({{}, Tone::Doubt, tr("%L1 to check").arg(toCheck)});
    else
        m_tally->setStatus({{}, Tone::Muted, tr("Nothing to check")});
    markEvidence();
}

void RecordView::markEvidence()
{
    TranscriptView &transcript = m_recording->transcript();
    const FieldEditor *current = m_sheet->current();
    QList<TranscriptView::Mark> words;
    QList<Waveform::Mark> times;
    // Where values share words, the later mark covers the earlier.
    QList<FieldEditor *> editors = m_sheet->editors();
    std::ranges::stable_sort(editors, {}, [current](const FieldEditor *editor) {
        return std::pair(editor == current, editor->needsPerson());
    });
    for (const FieldEditor *editor : std::as_const(editors)) {
        // Only the focused field shows more than its best evidence.
        for (const Evidence &evidence :
             editor->field().evidence.mid(0, editor == current ? -1 : 1)) {
            words << TranscriptView::Mark{evidence.words, toneOf(editor),
                                          editor == current && evidence == *editor->passage()};
            times << Waveform::Mark{evidence.time, toneOf(editor)};
        }
    }
    transcript.setMarks(words);
    Waveform &waveform = m_recording->playerBar().waveform();
    waveform.setMarks(times);
    waveform.setHighlight(passageOf(current).transform(
        [current](TimeSpan passage) { return Waveform::Mark{passage, toneOf(current)}; }));
}

void RecordView::present(const FieldEditor *editor)
{
    TranscriptView &transcript = m_recording->transcript();
    if (editor->passage() && transcript.selectedWords().count == 0)
        transcript.reveal(editor->passage()->words);
    Player &player = m_recording->playerBar().player();
    if (m_hear->isEnabled() && m_sound == Sound::On)
        player.playPassage(*passageOf(editor));
    else
        player.endPassage(); // Or the last field's words would pass for this one's.
}

void RecordView::useSelection(bool asValue)
{
    TranscriptView &transcript = m_recording->transcript();
    FieldEditor *editor = m_sheet->current();
    const Evidence evidence =
        Evidence::of(*m_session.record()->transcript, transcript.selectedWords());
    const auto value =
        asValue ? editor->readSpoken(evidence.quote, m_session.record()->recording.locale)
                : editor->field().value;
    if (!value) {
        m_desk.report(value.error());
        return;
    }
    if (editor->spec().type == FieldType::Score) {
        if (passageToDrop())
            m_desk.tell(
                tr("These words replace the passage that they overlap. Undo brings it back."));
        editor->addPassage(evidence);
    } else {
        editor->choose(*value, {evidence});
    }
    transcript.deselect();
    editor->enter();
}

/// The current field's passage that holds the selection or, with none, the one in hand.
std::optional<qsizetype> RecordView::passageToDrop() const
{
    const FieldEditor *editor = m_sheet->current();
    if (!editor || !editor->passage())
        return std::nullopt;
    const WordRange selected = m_recording->transcript().selectedWords();
    if (selected.count == 0)
        return editor->passageIndex();
    const QList<Evidence> &evidence = editor->field().evidence;
    const auto found = std::ranges::find_if(
        evidence, [selected](const Evidence &each) { return each.words.overlaps(selected); });
    return found == evidence.end() ? std::nullopt : std::optional(found - evidence.begin());
}

} // namespace earmark
