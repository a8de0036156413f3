#include "ui/operations/ledgerpane.h"

#include "core/deliver/calltables.h"
#include "core/deliver/destination.h"
#include "core/pipeline/requests.h"
#include "core/store/callledger.h"
#include "core/store/jobstore.h"
#include "core/store/providerstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"
#include "ui/desk/desk.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"
#include "ui/parts/wording.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr int MostRows = 500;

QString dollars(Decimal amount)
{
    return Wording::amount(amount.trimmed(2), u"USD"_s);
}

QStringList cellsOf(const Call &call)
{
    const CallOutcome outcome = call.outcome.value_or(CallOutcome());
    const QString status =
        outcome.status != 0 ? QString::number(outcome.status) : LedgerPane::tr("No reply");
    const QString cost = outcome.usage.dollars.transform(dollars).value_or(QString());
    return {Wording::moment(call.at),
            call.provider,
            nameOf(call.purpose),
            outcome.failure ? status + u' ' + nameOf(*outcome.failure) : status,
            Wording::duration(outcome.latency),
            outcome.usage.isEstimate ? LedgerPane::tr("about %1").arg(cost) : cost,
            outcome.requestId};
}

QStringList cellsOf(const Cost &cost)
{
    const QLocale locale;
    return {cost.tenant.isEmpty() ? LedgerPane::tr("None") : cost.tenant,
            cost.provider,
            locale.toString(cost.calls),
            Wording::duration(cost.audio),
            dollars(cost.reported),
            dollars(cost.estimated),
            locale.toString(cost.unpriced)};
}

Result<> writeCosts(Workspace &workspace, const QString &path)
{
    return workspace.database().read(
        [&] { return Destination(path).write(tableOf(workspace.ledger().costs({})).toCsv()); });
}

} // namespace

struct LedgerPane::Contents
{
    QList<std::pair<Job, QString>> failed; ///< With their recordings' names.
    QList<Cost> costs;
    QStringList providers;
};

LedgerPane::LedgerPane(Desk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_failed(
          new TextTable("failedJobs", tr("Failed jobs"),
                        {tr("Recording"), tr("At"), tr("Attempts"), tr("Class"), tr("Reason")}))
    , m_costs(new TextTable("costs", tr("Costs"),
                            {tr("Tenant"), tr("Provider"), tr("Calls"), tr("Audio"), tr("Reported"),
                             tr("Estimated"), tr("Unpriced calls")}))
    , m_calls(new TextTable("calls", tr("Calls"),
                            {tr("Time"), tr("Provider"), tr("Call"), tr("Result"), tr("Took"),
                             tr("Cost"), tr("Request")}))
    , m_subject(paragraph())
    , m_retry(makeButton("retryJob", tr("Try Again")))
    , m_retryAll(makeButton("retryAllJobs", tr("Try All Again")))
    , m_switch(makeButton("switchEngine", tr("Switch To…")))
    , m_engines(new QMenu(this))
{
    auto *exportButton = makeButton("exportCosts", tr("Export…"));
    m_failed->setEmptyText(tr("No job has failed."));
    m_costs->setEmptyText(tr("No provider has been called."));
    m_calls->setEmptyText(tr("Choose a failed job or a tenant to see its calls."));
    m_engines->setObjectName("engines");
    const auto heading = [](const QString &text) {
        auto *label = new Label(text, TextStyle::Strong);
        label->setMinimumHeight(controlHeight());
        return label;
    };
    QWidget *subjects = boxed(column(
        {row({heading(tr("Failed jobs")), Stretch(), m_retry, m_switch, m_retryAll}),
         Grow{m_failed}, row({heading(tr("Costs")), Stretch(), exportButton}), Grow{m_costs}}));
    setLayout(
        row({Grow{subjects}, Grow{boxed(column({heading(tr("Calls")), m_subject, Grow{m_calls}}))}},
            space::XL));

    const auto chooseInsteadOf = [this](TextTable *other) {
        other->choose({});
        loadCalls();
    };
    connect(m_failed, &TextTable::chosen, this, [=, this] { chooseInsteadOf(m_costs); });
    connect(m_costs, &TextTable::chosen, this, [=, this] { chooseInsteadOf(m_failed); });
    connect(m_retry, &Button::clicked, this, [this] { retryChosen({}); });
    connect(m_switch, &Button::clicked, this,
            [this] { m_engines->popup(m_switch->mapToGlobal(m_switch->rect().bottomLeft())); });
    connect(m_engines, &QMenu::triggered, this,
            [this](const QAction *action) { retryChosen(action->data().toString()); });
    connect(m_retryAll, &Button::clicked, this, [this] {
        m_desk.fetch(this, retryAll, [this](const QList<RecordId> &ids) {
            m_desk.announce(ids);
            m_desk.tell(tr("Queued again: %L1. Bad files and cancelled jobs are left out.")
                            .arg(ids.size()));
        });
    });
    connect(exportButton, &Button::clicked, this, &LedgerPane::exportCosts);
}

void LedgerPane::load()
{
    const auto read = [](Workspace &workspace) {
        return workspace.database().read([&] {
            Contents contents{{},
                              workspace.ledger().costs({}),
                              workspace.providers().namesFor(Stage::Transcribe)
                                  + workspace.providers().namesFor(Stage::Extract)};
            for (const Job &job :
                 workspace.jobs().failed() | std::views::reverse | std::views::take(MostRows))
                contents.failed.emplaceBack(
                    job, workspace.recordings().find(job.record).value_or(Recording()).name);
            return contents;
        });
    };
    m_desk.fetch(this, read, [this](const Contents &contents) { present(contents); });
}

void LedgerPane::present(const Contents &contents)
{
    QList<TextTable::Row> rows;
    m_explanations.clear();
    for (const auto &[job, name] : contents.failed) {
        const QString id = job.record.toString();
        rows.append({id,
                     {name, job.lane, QLocale().toString(job.attempts), nameOf(job.failure->kind),
                      job.failure->message}});
        m_explanations[id] = name + ": " + job.failure->message;
    }
    m_failed->setRows(rows);
    m_retryAll->setEnabled(!rows.isEmpty());

    rows.clear();
    for (const Cost &cost : contents.costs)
        rows.append({cost.tenant, cellsOf(cost)});
    m_costs->setRows(rows);

    if (!m_engines->isVisible()) {
        m_engines->clear();
        m_engines->addAction(tr("This device"))->setData(OnDevice);
        for (const QString &name : contents.providers)
            m_engines->addAction(name)->setData(name);
    }
    loadCalls();
}

void LedgerPane::loadCalls()
{
    const CallFilter filter{.tenant = m_costs->chosenId(),
                            .record = RecordId(m_failed->chosenId()),
                            .latest = MostRows};
    const bool isJob = !filter.record.isNull();
    m_retry->setEnabled(isJob);
    m_switch->setEnabled(isJob);
    m_subject->setText(filter.tenant.isEmpty() ? m_explanations.value(m_failed->chosenId())
                                               : tr("The latest calls for %1.").arg(filter.tenant));
    m_subject->setHidden(m_subject->text().isEmpty());
    const auto read = [filter, isChosen = isJob || !filter.tenant.isEmpty()](Workspace &workspace) {
        return workspace.database().read(
            [&] { return isChosen ? workspace.ledger().calls(filter) : QList<Call>(); });
    };
    m_desk.fetch(this, read, [this](const QList<Call> &calls) {
        QList<TextTable::Row> rows;
        for (const Call &call : calls)
            rows.append({{}, cellsOf(call)});
        m_calls->setRows(rows);
    });
}

void LedgerPane::retryChosen(const QString &engine)
{
    const RecordId id(m_failed->chosenId());
    const auto ask = [id, engine](Workspace &workspace) {
        return (engine.isEmpty() ? retry(workspace, id) : switchEngine(workspace, id, engine))
            .transform([id] { return QList{id}; });
    };
    m_desk.fetch(this, ask, [this](const QList<RecordId> &ids) { m_desk.announce(ids); });
}

void LedgerPane::exportCosts()
{
    askWhereToSave(this, tr("Export Costs"), tr("costs"), {{tr("Spreadsheet (CSV)"), u"csv"_s}},
                   [this](const QString &path, qsizetype) {
                       m_desk.run(this, std::bind_back(writeCosts, path),
                                  [this](const Result<> &written) {
                                      if (written)
                                          m_desk.tell(tr("The costs are exported."));
                                      else
                                          m_desk.report(written.error());
                                  });
                   });
}

} // namespace earmark
