#pragma once

#include "core/deliver/export.h"
#include "ui/parts/filedialogs.h"

#include <QDialog>

class QComboBox;
class QTextEdit;

namespace earmark {

class Button;
class Desk;
class Label;

/// A format, and the kind of file that it is written as.
struct ExportOffer
{
    ExportFormat format{};
    FileKind kind;

    bool operator==(const ExportOffer &) const = default;
};

/// Exports the accepted ones among some records, one tenant's and one form's at a time.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Scope { Workspace, Selection };

    ExportDialog(Desk &desk, const QList<RecordSummary> &records, Scope scope, QWidget *parent);

    static FileKind kindOf(ExportFormat format);

    /// Chooses this format where it is on offer, until the person picks another.
    void prefer(ExportFormat format);
    /// Chooses this tenant and form, as far as they have anything to export.
    void prefer(const Filing &filing);
    void reject() override;

signals:
    void exported(earmark::ExportFormat format);

private:
    void listForms();
    void listFormats();
    void explain();
    ExportOffer chosenOffer() const;
    QList<RecordId> chosenRecords() const;
    void chooseFile();
    void conclude(const Result<ExportReport> &report, const QString &path);

    Desk &m_desk;
    QList<Recording> m_accepted;
    Scope m_scope;
    ExportFormat m_usual{};
    QList<ExportOffer> m_picked; ///< By the person, the latest first.
    QComboBox *m_tenant;
    QComboBox *m_form;
    QComboBox *m_format;
    Label *m_outcome;
    QTextEdit *m_notes;
    Button *m_close;
    Button *m_export;
};

} // namespace earmark
