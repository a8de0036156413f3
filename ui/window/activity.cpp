#include "ui/window/activity.h"

#include "core/model/lane.h"
#include "ui/desk/desk.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"
#include "ui/queue/queuemodel.h"
#include "ui/window/notifier.h"

#include <QProgressBar>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr qsizetype FewestForAnEstimate = 5;

} // namespace

Activity::Activity(Desk &desk, const QueueModel &queue, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_queue(queue)
    , m_text(new Label({}, TextStyle::Small))
    , m_bar(new QProgressBar)
    , m_notifier(new Notifier(this))
{
    m_text->setObjectName("activity");
    m_text->setFont(figuresFor(TextStyle::Small));
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setFixedWidth(2 * controlHeight());
    setLayout(row({m_text, m_bar}));

    connect(&queue, &QueueModel::updated, this, &Activity::count);
    connect(&desk, &Desk::intakeProgressed, this, [this](qsizetype filesLeft) {
        m_filesToAdd = filesLeft;
        filesLeft == 0 ? count() : refresh();
    });
    connect(&desk.queue(), &QueueService::downloadProgressed, this,
            [this](qint64 received, qint64 total) {
                m_received = received;
                m_downloadSize = total;
                refresh();
            });
    refresh();
}

void Activity::count()
{
    qsizetype held = 0;
    const qsizetype before = std::exchange(m_unfinished, 0);
    for (const RecordSummary &summary : m_queue.summaries()) {
        if (summary.job.isFinished() || summary.job.lane == TeamLane)
            continue;
        ++m_unfinished;
        m_batch.insert(summary.recording.id);
        if (summary.job.state == JobState::Pending && summary.hold && ++held == 1)
            m_hold = summary.hold;
    }
    if (held < m_unfinished || held == 0)
        m_hold.reset();
    if (m_unfinished == 0 || m_hold)
        m_downloadSize = 0;
    // Only time spent transcribing says how long the rest will take.
    if (before == 0 || m_hold || m_received < m_downloadSize) {
        m_pace.start();
        m_doneBeforePace = m_batch.size() - m_unfinished;
    }
    if (m_unfinished == 0 && m_filesToAdd == 0 && !m_batch.isEmpty())
        finishBatch();
    refresh();
}

void Activity::finishBatch()
{
    qsizetype ready = 0;
    qsizetype failed = 0;
    for (const RecordSummary &summary : m_queue.summaries()) {
        if (m_batch.contains(summary.recording.id)) {
            ready += standingOf(summary) == Standing::Ready ? 1 : 0;
            failed += standingOf(summary) == Standing::Failed ? 1 : 0;
        }
    }
    const QString title = tr("Nothing is left to transcribe.");
    if (std::exchange(m_batch, {}).size() > 1)
        m_desk.tell(title);
    if (failed > 0)
        m_notifier->notify(title, tr("To review: %L1. Failed: %L2.").arg(ready).arg(failed));
    else if (ready > 0)
        m_notifier->notify(title, tr("To review: %L1.").arg(ready));
}

QString Activity::workLeft() const
{
    const qsizetype done = m_batch.size() - m_unfinished - m_doneBeforePace;
    const Millis left =
        done < FewestForAnEstimate ? Millis() : Millis(m_pace.elapsed() * m_unfinished / done);
    if (left < std::chrono::minutes(2))
        return tr("%L1 left to transcribe").arg(m_unfinished);
    return tr("%L1 left to transcribe, about %2").arg(m_unfinished).arg(Wording::duration(left));
}

void Activity::refresh()
{
    std::optional<double> progress;
    Status status;
    if (m_filesToAdd > 0) {
        status = {u"add"_s, Tone::Muted, tr("Files left to add: %L1").arg(m_filesToAdd)};
    } else if (m_received < m_downloadSize) {
        progress = double(m_received) / double(m_downloadSize);
        status.text =
            tr("Downloading models, %1")
                .arg(QLocale().formattedDataSize(m_downloadSize, 0, QLocale::DataSizeSIFormat));
    } else if (m_hold) {
        const bool isOffline = m_hold->cause.kind == ErrorKind::Offline;
        status = {
            u"waiting"_s, Tone::Doubt,
            (isOffline ? tr("Offline, %L1 waiting") : tr("Paused, %L1 waiting")).arg(m_unfinished)};
    } else if (m_unfinished > 0) {
        status.text = workLeft();
        progress = 1 - double(m_unfinished) / double(m_batch.size());
    }
    m_text->setStatus(status);
    m_text->setToolTip(m_hold ? plainToolTip(m_hold->cause.message) : QString());
    m_bar->setVisible(progress.has_value());
    m_bar->setValue(qRound(100 * progress.value_or(0)));
}

} // namespace earmark
