#include "ui/operations/operationspage.h"

#include "core/queue/report.h"
#include "ui/desk/desk.h"
#include "ui/operations/backlogchart.h"
#include "ui/operations/ledgerpane.h"
#include "ui/parts/banner.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"
#include "ui/parts/wording.h"

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr std::chrono::seconds ReloadDelay{1};

QString titleOf(const QString &lane)
{
    if (isProviderLane(lane) || lane == CarefulEngine || lane == EmbeddingLane)
        return lane;
    return lane == EngineLane ? OperationsPage::tr("Speech on this device")
                              : OperationsPage::tr("Text on this device");
}

QStringList cellsOf(const LaneStatus &status)
{
    QStringList cells{titleOf(status.lane.name)};
    for (const JobState state :
         {JobState::Pending, JobState::Running, JobState::Succeeded, JobState::Failed})
        cells << QLocale().toString(status.jobs.value(state));
    return cells << QLocale().toString(status.retries) << listed(status.failedCalls);
}

QString timesText(const QString &sentence, const std::optional<Percentiles> &times)
{
    return times ? sentence.arg(Wording::duration(times->median), Wording::duration(times->p95))
                 : QString();
}

} // namespace

OperationsPage::OperationsPage(Desk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_warnings(new Banner)
    , m_times(new Label({}, TextStyle::Small, Tone::Muted))
    , m_chart(new BacklogChart)
    , m_lanes(new TextTable("lanes", tr("Engines"),
                            {tr("Engine"), tr("Pending"), tr("Running"), tr("Done"), tr("Failed"),
                             tr("Retries"), tr("Failed calls")}))
    , m_ledger(new LedgerPane(desk))
{
    useSurface(this);
    m_warnings->setObjectName("queueWarnings");
    m_times->setObjectName("queueTimes");
    QWidget *backlog = boxed(column(
        {new Label(tr("Recordings waiting"), TextStyle::Small, Tone::Muted), Grow{m_chart}}));
    QWidget *overview = boxed(row({Grow{m_lanes}, Grow{backlog}}, space::XL));
    overview->setFixedHeight(5 * controlHeight() + space::M);
    setLayout(column({column({new Label(tr("Operations"), TextStyle::Title), m_times}, 2),
                      m_warnings, overview, rule(), Grow{m_ledger}},
                     space::M, {space::XL, space::L, space::XL, space::L}));
    setFocusProxy(m_lanes);

    m_reload.setSingleShot(true);
    m_reload.setInterval(ReloadDelay);
    connect(&m_reload, &QTimer::timeout, this, &OperationsPage::load);
    connect(&desk.queue(), &QueueService::queueChanged, this, &OperationsPage::loadSoon);
    connect(&desk.queue(), &QueueService::recordsChanged, this, &OperationsPage::loadSoon);
}

void OperationsPage::showEvent(QShowEvent *)
{
    load();
}

void OperationsPage::loadSoon()
{
    if (isVisible() && !m_reload.isActive())
        m_reload.start();
}

void OperationsPage::load()
{
    m_desk.fetch(this, loadQueueStatus, [this](const QueueStatus &status) { present(status); });
    m_ledger->load();
}

void OperationsPage::present(const QueueStatus &status)
{
    QList<TextTable::Row> rows;
    QStringList warnings;
    for (const LaneStatus &lane : status.lanes) {
        rows.append({lane.lane.name, cellsOf(lane)});
        for (const QString &warning : warningsOf(lane))
            warnings << titleOf(lane.lane.name) + ": " + warning;
    }
    m_lanes->setRows(rows);
    m_warnings->setStatus({u"doubt"_s, Tone::Doubt, warnings.join(u'\n')});
    m_chart->setHistory(status.history);

    const QStringList times{
        timesText(tr("In the last day, half started within %1 and 95% within %2."),
                  status.untilStarted),
        timesText(tr("Half were transcribed within %1 and 95% within %2."), status.untilCompleted)};
    m_times->setText(times.join(u' '));
}

} // namespace earmark
