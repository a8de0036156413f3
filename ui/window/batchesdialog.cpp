#include "ui/window/batchesdialog.h"

#include "core/review/records.h"
#include "core/store/workspace.h"
#include "ui/desk/desk.h"
#include "ui/parts/banner.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"
#include "ui/parts/wording.h"
#include "ui/window/exportdialog.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

ExportFormat formatOf(const Batch &batch)
{
    return fromName<ExportFormat>(batch.format).value_or(ExportFormat::Csv);
}

} // namespace

struct BatchesDialog::Contents
{
    QList<Batch> batches;
    QList<RecordSummary> changed;
};

BatchesDialog::BatchesDialog(Desk &desk, QWidget *parent)
    : QDialog(parent)
    , m_desk(desk)
    , m_batchList(
          new TextTable("batches", tr("Batches"),
                        {tr("Batch"), tr("Written"), tr("Tenant"), tr("Records"), tr("Format")}))
    , m_changed(new TextTable("changedRecords", tr("Changed since their export"),
                              {tr("Supplier"), tr("Total now"), tr("Tenant"), tr("Recording")}))
    , m_outcome(new Banner)
    , m_write(makeButton("writeAgain", tr("Write Again…")))
    , m_open(makeButton("openChanged", tr("Open")))
    , m_corrected(makeButton("markChosenCorrected", tr("Mark as Corrected")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Past exports"));
    useSurface(this);
    m_outcome->setObjectName("batchOutcome");
    m_batchList->setEmptyText(tr("Nothing has gone to a ledger yet."));
    m_changed->setEmptyText(tr("The ledger and the records agree."));
    const auto heading = [](const QString &title, const QString &detail) {
        return column(
            {new Label(title, TextStyle::Strong), new Label(detail, TextStyle::Small, Tone::Muted)},
            1);
    };
    auto *close = new Button(tr("Close"));
    setLayout(column(
        {new Label(windowTitle(), TextStyle::Title),
         row({heading(tr("Batches"), tr("It is written as its records are now, without any that "
                                        "are no longer accepted.")),
              Stretch(), m_write}),
         Grow{m_batchList},
         row({heading(tr("Changed since their export"),
                      tr("These are not sent again. Correct the ledger by hand, then mark them.")),
              Stretch(), m_open, m_corrected}),
         Grow{m_changed}, m_outcome, row({Stretch(), close})},
        space::M, {space::XL, space::XL, space::XL, space::XL}));
    resize(26 * controlHeight(), 19 * controlHeight());
    m_batchList->setFocus();

    connect(m_batchList, &TextTable::chosen, this, &BatchesDialog::offer);
    connect(m_changed, &TextTable::chosen, this, &BatchesDialog::offer);
    // Queued, or the same Enter would go on to press the file dialog's Save.
    connect(m_batchList, &TextTable::activated, m_write, &Button::click, Qt::QueuedConnection);
    connect(m_changed, &TextTable::activated, m_open, &Button::click);
    connect(m_write, &Button::clicked, this, &BatchesDialog::writeAgain);
    connect(m_corrected, &Button::clicked, this, &BatchesDialog::markChosen);
    connect(m_open, &Button::clicked, this, [this] {
        accept();
        emit wantsShown(RecordId(m_changed->chosenId()));
    });
    connect(close, &Button::clicked, this, &QDialog::reject);
    connect(&desk, &Desk::announced, this, &BatchesDialog::load);
    offer();
    load();
}

void BatchesDialog::load()
{
    const auto read = [](Workspace &workspace) {
        return workspace.database().read([&] {
            const QList<Batch> batches = workspace.batches().all();
            QSet<QString> tenants;
            for (const Batch &batch : batches)
                tenants << batch.tenant;
            QList<RecordId> ids;
            for (const QString &tenant : std::as_const(tenants))
                ids += workspace.batches().changedSinceExport(tenant);
            std::ranges::sort(ids);
            return loadSummaries(workspace, ids)
                .transform([&](const QList<RecordSummary> &changed) {
                    return Contents{batches, changed};
                });
        });
    };
    m_desk.fetch(this, read, [this](const Contents &contents) { present(contents); });
}

void BatchesDialog::present(const Contents &contents)
{
    m_batches = contents.batches;
    QList<TextTable::Row> rows;
    for (const Batch &batch : m_batches | std::views::reverse) {
        const QString number = QString::number(batch.number);
        rows.append(
            {number,
             {number, Wording::moment(batch.written), batch.tenant,
              QLocale().toString(batch.records), ExportDialog::kindOf(formatOf(batch)).title}});
    }
    m_batchList->setRows(rows);
    m_batchList->chooseFirstIfNone();

    rows.clear();
    for (const RecordSummary &summary : contents.changed) {
        const Digest &digest = summary.digest;
        rows.append({summary.recording.id.toString(),
                     {digest.headline,
                      digest.figure ? Wording::amount(*digest.figure, digest.currency) : QString(),
                      summary.recording.tenant, summary.recording.name}});
    }
    m_changed->setRows(rows);
    m_changed->chooseFirstIfNone();
    offer();
}

void BatchesDialog::offer()
{
    m_write->setEnabled(!m_batchList->chosenId().isEmpty());
    m_open->setEnabled(!m_changed->chosenId().isEmpty());
    m_corrected->setEnabled(m_open->isEnabled());
}

void BatchesDialog::writeAgain()
{
    const Batch batch =
        *std::ranges::find(m_batches, m_batchList->chosenId().toLongLong(), &Batch::number);
    const ExportRequest request{.format = formatOf(batch), .batch = batch.number};
    const auto write = [this, request](const QString &path, qsizetype) {
        m_desk.run(
            this, [=](Workspace &workspace) { return exportRecords(workspace, request, path); },
            [this, path](const Result<ExportReport> &report) {
                m_outcome->setStatus(report
                                         ? Status{u"checked"_s, Tone::Good,
                                                  tr("Records written to %2: %L1. Importing them "
                                                     "twice would enter them twice.")
                                                      .arg(report->records)
                                                      .arg(QFileInfo(path).fileName())}
                                         : Status{u"failed"_s, Tone::Bad, report.error().message});
            });
    };
    askWhereToSave(this, tr("Write Batch %1 Again").arg(batch.number),
                   tr("%1 batch %2").arg(batch.format).arg(batch.number),
                   {ExportDialog::kindOf(request.format)}, write);
}

void BatchesDialog::markChosen()
{
    m_desk.request(markCorrected, {RecordId(m_changed->chosenId())});
}

} // namespace earmark
