#include "ui/window/exportdialog.h"

#include "ui/desk/desk.h"
#include "ui/parts/button.h"
#include "ui/parts/dialog.h"
#include "ui/parts/label.h"

#include <QComboBox>
#include <QFileInfo>
#include <QTextEdit>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

QList<ExportOffer> offers()
{
    return {
        {ExportFormat::Scorecard,
         {ExportDialog::tr("Scorecards, a PDF and a web page for each"), {}}},
        {ExportFormat::Scorecard, {ExportDialog::tr("Scorecards in one PDF"), u"pdf"_s}},
        {ExportFormat::Scorecard, {ExportDialog::tr("Scorecards in one web page"), u"html"_s}},
        {ExportFormat::Scorecard, {ExportDialog::tr("Scorecards as text, for pasting"), u"txt"_s}},
        {ExportFormat::Csv, {ExportDialog::tr("Spreadsheet (CSV)"), u"csv"_s}},
        {ExportFormat::Json, {ExportDialog::tr("Whole records (JSON)"), u"json"_s}},
        {ExportFormat::Xero, {ExportDialog::tr("Xero bills"), u"csv"_s}},
        {ExportFormat::QuickBooks, {ExportDialog::tr("QuickBooks Online bills"), u"csv"_s}},
        {ExportFormat::Ubl, {ExportDialog::tr("UBL 2.1, a folder of XML files"), {}}},
        {ExportFormat::Shopify, {ExportDialog::tr("Shopify draft products"), u"csv"_s}}};
}

} // namespace

ExportDialog::ExportDialog(Desk &desk, const QList<RecordSummary> &records, Scope scope,
                           QWidget *parent)
    : QDialog(parent)
    , m_desk(desk)
    , m_scope(scope)
    , m_tenant(new QComboBox)
    , m_form(new QComboBox)
    , m_format(new QComboBox)
    , m_outcome(paragraph({}, TextStyle::Body))
    , m_notes(new QTextEdit)
    , m_close(new Button(tr("Cancel")))
    , m_export(new Button(tr("Export…")))
{
    for (const RecordSummary &record : records) {
        if (record.digest.review != ReviewState::Accepted)
            continue;
        m_accepted << record.recording;
        if (m_tenant->findText(record.recording.tenant) < 0)
            m_tenant->addItem(record.recording.tenant);
    }

    m_form->setObjectName("exportedForm");
    m_format->setObjectName("exportFormat");
    m_outcome->setObjectName("exportOutcome");
    m_notes->setObjectName("exportNotes");
    m_notes->setAccessibleName(tr("What to know before importing"));
    m_notes->setReadOnly(true);
    m_notes->setMinimumWidth(18 * controlHeight());
    m_notes->document()->setDocumentMargin(space::M);
    m_notes->hide();
    layOutDialog(*this,
                 scope == Scope::Selection ? tr("Export the selection")
                                           : tr("Export accepted records"),
                 {{tr("Tenant"), m_tenant}, {tr("Form"), m_form}, {tr("Format"), m_format}},
                 {m_outcome, m_notes}, m_close, m_export);
    m_format->setFocus();

    connect(m_tenant, &QComboBox::currentIndexChanged, this, &ExportDialog::listForms);
    connect(m_form, &QComboBox::currentIndexChanged, this, &ExportDialog::listFormats);
    connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
        m_picked.prepend(chosenOffer());
        explain();
    });
    connect(m_export, &Button::clicked, this, &ExportDialog::chooseFile);
    listForms();
}

FileKind ExportDialog::kindOf(ExportFormat format)
{
    const QList<ExportOffer> all = offers();
    return std::ranges::find(all, format, &ExportOffer::format)->kind;
}

void ExportDialog::prefer(ExportFormat format)
{
    m_usual = format;
    listFormats();
}

void ExportDialog::prefer(const Filing &filing)
{
    m_tenant->setCurrentText(filing.tenant);
    m_form->setCurrentIndex(std::max(m_form->findData(filing.formId), 0));
}

void ExportDialog::listForms()
{
    m_form->clear();
    for (const auto &form : m_desk.forms()) {
        if (std::ranges::any_of(m_accepted, [&](const Recording &recording) {
                return recording.formId == form->id && recording.tenant == m_tenant->currentText();
            }))
            m_form->addItem(form->title, form->id);
    }
}

QList<RecordId> ExportDialog::chosenRecords() const
{
    const QString tenant = m_tenant->currentText();
    const QString formId = m_form->currentData().toString();
    QList<RecordId> ids;
    for (const Recording &recording : m_accepted) {
        if (recording.tenant == tenant && recording.formId == formId)
            ids << recording.id;
    }
    return ids;
}

void ExportDialog::listFormats()
{
    const auto &forms = m_desk.forms();
    const auto form = std::ranges::find(forms, m_form->currentData().toString(), &Form::id);
    QList<ExportOffer> offered = offers();
    offered.removeIf([&](const ExportOffer &offer) {
        return form == forms.end() || !canExport(**form, offer.format);
    });

    QList<ExportOffer> preferred = m_picked;
    // An interview is nearly always wanted as a scorecard, whatever went out last.
    if (offered.value(0).format != ExportFormat::Scorecard)
        preferred.append({m_usual, kindOf(m_usual)});
    const auto best = std::ranges::find_first_of(preferred, offered);

    const QSignalBlocker unpicked(m_format);
    m_format->clear();
    for (const ExportOffer &offer : std::as_const(offered))
        m_format->addItem(offer.kind.title, QVariant::fromValue(offer));
    m_format->setCurrentIndex(best == preferred.end() ? 0 : int(offered.indexOf(*best)));
    explain();
}

ExportOffer ExportDialog::chosenOffer() const
{
    return m_format->currentData().value<ExportOffer>();
}

void ExportDialog::explain()
{
    const QString text =
        isForLedger(chosenOffer().format)
            ? tr("Accepted records: %L1. Those that went out in an earlier batch are left out.")
            : tr("Accepted records: %L1.");
    m_outcome->setTone(Tone::Muted);
    m_outcome->setText(text.arg(chosenRecords().size()));
}

void ExportDialog::chooseFile()
{
    const ExportRequest request{
        chosenOffer().format, m_tenant->currentText(), m_form->currentData().toString(),
        m_scope == Scope::Selection ? std::optional(chosenRecords()) : std::nullopt};
    const FileKind kind = chosenOffer().kind;
    // With the time, so that one batch is not written over the last.
    const QString name =
        u"%1 %2"_s.arg(isForLedger(request.format) ? nameOf(request.format) : request.formId,
                       QDateTime::currentDateTime().toString(u"yyyy-MM-dd HHmm"));
    askWhereToSave(
        this, tr("Export"), name, {kind}, [this, request](const QString &path, qsizetype) {
            setEnabled(false);
            m_desk.run(
                this, [=](Workspace &workspace) { return exportRecords(workspace, request, path); },
                [this, path](const Result<ExportReport> &report) { conclude(report, path); });
        });
}

void ExportDialog::conclude(const Result<ExportReport> &report, const QString &path)
{
    setEnabled(true);
    if (!report) {
        m_outcome->setTone(Tone::Bad);
        m_outcome->setText(report.error().message);
        return;
    }
    emit exported(chosenOffer().format);
    const QString news =
        tr("Records exported to %2: %L1").arg(report->records).arg(QFileInfo(path).fileName());
    if (report->notes.isEmpty()) {
        m_desk.tell(news);
        accept();
        return;
    }
    m_outcome->setTone(Tone::Plain);
    m_outcome->setText(news);
    m_notes->setPlainText(report->notes.join(u'\n'));
    QTextBlockFormat spaced;
    spaced.setBottomMargin(space::S);
    QTextCursor all(m_notes->document());
    all.select(QTextCursor::Document);
    all.mergeBlockFormat(spaced);
    for (QComboBox *choice : {m_tenant, m_form, m_format})
        choice->setEnabled(false);
    m_notes->show();
    m_export->hide();
    m_close->setCaption(tr("Close"));
    m_close->setFocus();
}

void ExportDialog::reject()
{
    // An export that is under way has a report coming.
    if (isEnabled())
        QDialog::reject();
}

} // namespace earmark
