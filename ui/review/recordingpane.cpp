#include "ui/review/recordingpane.h"

#include "core/deliver/transcriptfile.h"
#include "ui/desk/desk.h"
#include "ui/desk/reviewsession.h"
#include "ui/parts/actions.h"
#include "ui/parts/banner.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/layout.h"
#include "ui/parts/placard.h"
#include "ui/parts/wording.h"
#include "ui/player/playerbar.h"
#include "ui/review/historyview.h"
#include "ui/review/twinview.h"
#include "ui/transcript/findbar.h"
#include "ui/transcript/transcriptview.h"

#include <QFileInfo>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

enum Tab { TranscriptTab, HistoryTab };
enum Page { TranscriptPage, HistoryPage, JobPage };

} // namespace

RecordingPane::RecordingPane(Desk &desk, ReviewSession &session, const RecordActions &actions,
                             QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_session(session)
    , m_sounds(desk)
    , m_name(new Label({}, TextStyle::Title))
    , m_facts(new Label({}, TextStyle::Small, Tone::Muted))
    , m_playerBar(new PlayerBar)
    , m_tabs(new QTabBar)
    , m_notes(new Banner)
    , m_transcript(new TranscriptView)
    , m_findBar(new FindBar(*m_transcript))
    , m_job(new Placard)
    , m_history(new HistoryView)
    , m_pages(new QStackedWidget)
{
    useSurface(this);
    makeActions();
    m_name->setObjectName("recordingName");
    m_job->setObjectName("job");
    m_tabs->setAccessibleName(tr("Transcript or history"));
    m_tabs->setFont(fontFor(TextStyle::SmallStrong));
    m_tabs->addTab(tr("Transcript"));
    m_tabs->addTab(tr("History"));
    const auto whileEnabled = [](QAction *action, const QString &caption = {}) {
        auto *button = new Button(action, caption);
        connect(action, &QAction::enabledChanged, button, &Button::setVisible);
        return button;
    };
    for (QAction *action : actions.onJob)
        m_job->addWidget(whileEnabled(action));
    m_notes->addWidget(whileEnabled(m_split, tr("Split")));
    auto *twin = new TwinView(desk, session);
    addActions(twin->actions());
    m_pages->addWidget(boxed(column({m_findBar, Grow{m_transcript}}, 0)));
    m_pages->addWidget(m_history);
    m_pages->addWidget(m_job);
    setLayout(
        column({row({Grow{boxed(column({m_name, m_facts}, 2))}, makeToolButton(actions.refile)},
                    space::S, {space::XL, space::L, space::XL, space::M}),
                column({m_playerBar, m_notes}, space::S, {space::XL, 0, space::XL, space::XS}),
                row({m_tabs, Stretch(), makeToolButton(m_find), makeToolButton(m_save)}, 0,
                    {space::L, 0, space::XL, 0}),
                rule(), Grow{m_pages}, twin},
               0));

    Player &player = m_playerBar->player();
    const auto follow = [this, &player] {
        m_transcript->follow(player.isPlaying() ? std::optional(player.position()) : std::nullopt);
    };
    connect(&player, &Player::moved, this, follow);
    connect(&player, &Player::playingChanged, this, follow);
    connect(m_transcript, &TranscriptView::wordChosen, this,
            [&player](TimeSpan word) { player.playFrom(word.start); });
    connect(m_tabs, &QTabBar::currentChanged, this, &RecordingPane::showPage);
    connect(&m_sounds, &SoundLoader::loaded, this, &RecordingPane::showSound);
    connect(&session, &ReviewSession::changed, this, &RecordingPane::showRecord);
    connect(&desk.queue(), &QueueService::jobProgressed, this,
            [this](RecordId id, double fraction) {
                if (m_session.record() && m_session.record()->recording.id == id) {
                    m_progress = fraction;
                    showJob();
                }
            });
    showRecord(true);
}

void RecordingPane::makeActions()
{
    m_find =
        makeAction(this, {"find", tr("&Find in Transcript"), u"Ctrl+F"_s, u"search"_s}, [this] {
            m_tabs->setCurrentIndex(TranscriptTab);
            m_findBar->begin();
        });
    m_showHistory =
        makeAction(this, {"showHistory", tr("Transcript or &History"), u"Ctrl+I"_s}, [this] {
            m_tabs->setCurrentIndex(m_tabs->currentIndex() == HistoryTab ? TranscriptTab
                                                                         : HistoryTab);
        });
    m_save = makeAction(this,
                        {"saveTranscript", tr("Save &Transcript…"), u"Ctrl+Shift+S"_s, u"export"_s},
                        [this] { saveTranscript(); });
    m_split = makeAction(this, {"split", tr("S&plit into Separate Records")},
                         [this] { m_session.split(); });
    addActions({m_find, m_showHistory});
}

void RecordingPane::showRecord(bool isAnother)
{
    const Record *record = m_session.record();
    const bool hasWords = record && record->transcript && !record->transcript->words.isEmpty();
    m_find->setEnabled(hasWords);
    m_save->setEnabled(hasWords);
    m_showHistory->setEnabled(record);
    m_split->setEnabled(record && record->parts.size() > 1
                        && record->decision.state == ReviewState::Open);
    if (isAnother) {
        m_playerBar->clear();
        m_progress.reset();
        m_awaitedSound = {};
    }
    if (!record)
        return;

    const Recording &recording = record->recording;
    QStringList facts{tr("Recorded %1").arg(Wording::value(recording.recorded))};
    if (record->transcript && recording.medium == Medium::Audio) {
        const QString &engine = record->transcript->engine;
        facts << (engine == OnDevice ? tr("Heard on this device") : tr("Heard by %1").arg(engine));
    }
    if (recording.tenant != DefaultTenant)
        facts << tr("For %1").arg(recording.tenant);
    m_name->setText(recording.name);
    m_facts->setText(facts.join(u"  ·  "));
    m_transcript->setTranscript(record->transcript.value_or(Transcript()));
    const bool hasAudio = recording.medium == Medium::Audio && !recording.copyRemoved;
    m_playerBar->setVisible(hasAudio);
    if (recording.copyRemoved)
        m_playerBar->clear();
    if (isAnother && hasAudio)
        m_sounds.load(m_awaitedSound = recording.id);
    showJob();
    showPage();
}

void RecordingPane::showJob()
{
    const Record &record = *m_session.record();
    const Status job = Wording::job(record.job, record.hold, m_progress);
    const QString cause = Wording::cause(record.job, record.hold);
    const bool isDone = record.job.state == JobState::Succeeded;
    if (isDone)
        m_job->setMessage({u"sound"_s, Tone::Muted, tr("No words")}, record.notes.join(u'\n'));
    else if (cause.isEmpty())
        m_job->setMessage(job, tr("The fields fill in by themselves. You need not wait here."));
    else
        m_job->setMessage(job, cause);

    if (!m_find->isEnabled())
        m_notes->setStatus({});
    else if (!isDone && !cause.isEmpty())
        m_notes->setStatus({job.icon, job.tone, cause});
    else
        m_notes->setStatus({u"info"_s, Tone::Doubt, record.notes.join(u'\n')});
}

void RecordingPane::showPage()
{
    if (m_tabs->currentIndex() == HistoryTab && m_session.record()) {
        m_history->setRecord(*m_session.record());
        m_pages->setCurrentIndex(HistoryPage);
    } else {
        m_pages->setCurrentIndex(m_find->isEnabled() ? TranscriptPage : JobPage);
    }
}

void RecordingPane::showSound(RecordId id, const Result<Sound> &sound)
{
    if (id != m_awaitedSound)
        return;
    m_awaitedSound = {};
    if (sound)
        m_playerBar->open(*sound);
    else
        m_playerBar->clear(sound.error().message);
}

void RecordingPane::saveTranscript()
{
    const Record &record = *m_session.record();
    const Transcript transcript = *record.transcript;
    // In the order of TranscriptFormat. Subtitles need times.
    QList<FileKind> kinds{{tr("Plain text"), u"txt"_s}};
    if (transcript.words.last().time.end > Millis())
        kinds << FileKind{tr("SubRip subtitles"), u"srt"_s}
              << FileKind{tr("WebVTT subtitles"), u"vtt"_s};

    askWhereToSave(this, tr("Save Transcript"), QFileInfo(record.recording.name).completeBaseName(),
                   kinds, [this, transcript](const QString &path, qsizetype kind) {
                       m_desk.run(
                           this,
                           [=](Workspace &) {
                               return writeTranscript(transcript, TranscriptFormat(kind), path);
                           },
                           [this, path](const Result<> &saved) {
                               if (saved)
                                   m_desk.tell(tr("Saved %1").arg(QFileInfo(path).fileName()));
                               else
                                   m_desk.report(saved.error());
                           });
                   });
}

} // namespace earmark
