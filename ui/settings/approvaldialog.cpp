#include "ui/settings/approvaldialog.h"

#include "core/providers/catalogue.h"
#include "ui/parts/button.h"
#include "ui/parts/label.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"
#include "ui/settings/retentioneditor.h"

#include <QFormLayout>
#include <QLineEdit>

namespace earmark {

ApprovalDialog::ApprovalDialog(Desk &desk, const Provider &provider, DataClass dataClass,
                               QWidget *parent)
    : QDialog(parent)
    , m_clocks(new RetentionEditor(desk, {dataClass}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Approve %1").arg(provider.name));
    useSurface(this);

    auto *terms = new QFormLayout;
    terms->setHorizontalSpacing(space::L);
    terms->setVerticalSpacing(space::S);
    const auto ask = [terms](const QString &name, const QString &published) {
        auto *edit = new QLineEdit(published);
        edit->setAccessibleName(name);
        edit->setMinimumWidth(14 * controlHeight());
        terms->addRow(new Label(name, TextStyle::Body, Tone::Muted), edit);
        return edit;
    };
    const DataTerms published = publishedTerms(provider);
    QLineEdit *retention = ask(tr("It keeps data"), published.retention);
    const QLineEdit *deletion = ask(tr("Deletion"), published.deletion);
    const QLineEdit *training = ask(tr("It trains on data"), published.training);

    const QString content =
        provider.isWebhook()     ? tr("Accepted records of this class will then be sent to %1.")
        : provider.hearsSpeech() ? tr("Audio of this class may then be sent to %1.")
                                 : tr("Transcripts of this class may then be sent to %1.");
    const QString region = provider.region.isEmpty() ? tr("No region is set.")
                                                     : tr("The region is %1.").arg(provider.region);
    Label *explanation = paragraph(
        QStringList{
            content.arg(provider.url.host()), region,
            tr("Check these terms against your contract: they are recorded with the approval.")}
            .join(u' '),
        TextStyle::Body, Tone::Plain);

    auto *cancel = new Button(tr("Cancel"));
    auto *approve = new Button(tr("Approve"));
    approve->setObjectName("confirmApproval");
    approve->setDefault(true);
    setLayout(
        column({new Label(tr("Approve %1: %2").arg(provider.name, Wording::dataClass(dataClass)),
                          TextStyle::Title),
                explanation, terms, rule(),
                new Label(tr("How long Earmark keeps its own copies"), TextStyle::Strong), m_clocks,
                row({Stretch(), cancel, approve})},
               space::L, {space::XL, space::XL, space::XL, space::XL}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    m_clocks->load();
    retention->setFocus();

    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(approve, &Button::clicked, this, [=, this] {
        emit approved(
            {retention->text().trimmed(), deletion->text().trimmed(), training->text().trimmed()});
        accept();
    });
}

std::function<Result<>(Workspace &)> ApprovalDialog::savingClocks() const
{
    return m_clocks->saving();
}

} // namespace earmark
