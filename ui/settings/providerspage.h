#pragma once

#include "core/pipeline/providersetup.h"

#include <QWidget>

namespace earmark {

class Banner;
class Button;
class Desk;
class Label;
class ProviderForm;
class TextTable;

/// Adds, tests and approves providers.
class ProvidersPage : public QWidget
{
    Q_OBJECT

public:
    explicit ProvidersPage(Desk &desk, QWidget *parent = nullptr);

    /// With no name, a new one.
    void editWebhook(const QString &name);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct ApprovalRow
    {
        DataClass dataClass;
        Label *terms;
        Button *button;
    };

    QWidget *makeApprovals();
    void load();
    void open(const QString &name);
    void present();
    const ProviderOverview *current() const;
    const Approval *approvalFor(DataClass dataClass) const;

    void save();
    void toggleApproval(DataClass dataClass);
    /// Acts on the open provider, and says `news` if that went well.
    void act(const std::function<Result<>(Workspace &, const QString &name)> &work,
             const QString &news);
    void conclude(const Result<> &outcome, const QString &news);

    Desk &m_desk;
    QList<ProviderOverview> m_providers;
    QString m_open; ///< Empty while a new one is being filled in.
    TextTable *m_list;
    Label *m_title;
    Banner *m_condition;
    Banner *m_outcome;
    ProviderForm *m_form;
    Button *m_test;
    Button *m_resume;
    Button *m_remove;
    QWidget *m_approvals = nullptr;
    QList<ApprovalRow> m_approvalRows;
};

} // namespace earmark
