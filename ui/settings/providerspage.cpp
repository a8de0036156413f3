#include "ui/settings/providerspage.h"

#include "core/pipeline/providercheck.h"
#include "ui/desk/desk.h"
#include "ui/parts/banner.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"
#include "ui/parts/wording.h"
#include "ui/settings/approvaldialog.h"
#include "ui/settings/providerform.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

QStringList rowOf(const ProviderOverview &overview)
{
    QStringList classes;
    for (const Approval &approval : overview.approvals)
        classes << Wording::dataClass(approval.dataClass);
    return {overview.provider.name, nameOf(overview.provider.kind), classes.join(", "),
            overview.condition()};
}

} // namespace

ProvidersPage::ProvidersPage(Desk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_list(new TextTable("providers", tr("Providers"),
                           {tr("Name"), tr("Kind"), tr("Approved for"), tr("Condition")}))
    , m_title(new Label({}, TextStyle::Title))
    , m_condition(new Banner)
    , m_outcome(new Banner)
    , m_form(new ProviderForm)
    , m_test(makeButton("testProvider", tr("Test")))
    , m_resume(makeButton("resumeProvider", tr("Resume")))
    , m_remove(makeButton("removeProvider", tr("Remove")))
{
    useSurface(this);
    auto *add = makeButton("newProvider", tr("New Provider"));
    auto *saveButton = makeButton("saveProvider", tr("Save"));
    saveButton->setDefault(true);
    m_list->setEmptyText(tr("With no provider, everything is transcribed on this device."));
    m_outcome->setObjectName("providerOutcome");
    m_condition->addWidget(m_resume);
    m_approvals = makeApprovals();

    const QMargins margins{space::XL, space::L, space::XL, space::L};
    auto *details = new QScrollArea;
    details->setAccessibleName(tr("The provider"));
    details->setFrameShape(QFrame::NoFrame);
    details->setWidgetResizable(true);
    details->setWidget(
        boxed(column({m_title, m_condition, m_form, row({m_remove, Stretch(), m_test, saveButton}),
                      m_outcome, Stretch()},
                     space::M, margins)));
    auto *split = new QSplitter;
    auto *promise =
        new Label(tr("Nothing is sent to a provider until you approve it for that class of data."),
                  TextStyle::Small, Tone::Muted);
    split->addWidget(boxed(column(
        {row({column({new Label(tr("Providers"), TextStyle::Title), promise}, 2), Stretch(), add}),
         Grow{m_list}, m_approvals},
        space::M, margins)));
    split->addWidget(details);
    split->setChildrenCollapsible(false);
    split->setSizes({1100, 1000});
    setLayout(row({split}));
    setFocusProxy(m_list);

    connect(m_list, &TextTable::chosen, this, &ProvidersPage::open);
    connect(add, &Button::clicked, this, [this] {
        open({});
        m_form->setFocus();
    });
    connect(saveButton, &Button::clicked, this, &ProvidersPage::save);
    connect(m_test, &Button::clicked, this, [this] {
        m_outcome->setStatus({u"waiting"_s, Tone::Muted, tr("Asking %1…").arg(m_open)});
        act(checkProvider, tr("%1 answered, and took the key.").arg(m_open));
    });
    connect(m_resume, &Button::clicked, this,
            [this] { act(resumeProvider, tr("Resumed %1.").arg(m_open)); });
    connect(m_remove, &Button::clicked, this,
            [this] { act(std::bind_back(removeProvider, false), tr("Removed %1.").arg(m_open)); });
    connect(&desk.queue(), &QueueService::queueChanged, this, &ProvidersPage::load);
    present();
}

QWidget *ProvidersPage::makeApprovals()
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::L);
    grid->setVerticalSpacing(space::S);
    grid->setColumnStretch(1, 1);
    for (int i = 0; i < std::ssize(EnumNames<DataClass>); ++i) {
        const auto dataClass = DataClass(i);
        const ApprovalRow approval{dataClass, paragraph(), makeButton(EnumNames<DataClass>[i], {})};

        grid->addWidget(new Label(Wording::dataClass(dataClass)), i, 0);
        grid->addWidget(approval.terms, i, 1);
        approval.button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        grid->addWidget(approval.button, i, 2);
        connect(approval.button, &Button::clicked, this,
                [this, dataClass] { toggleApproval(dataClass); });
        m_approvalRows.append(approval);
    }
    return boxed(column({rule(), new Label(tr("Approvals"), TextStyle::Strong), grid}, space::M));
}

void ProvidersPage::editWebhook(const QString &name)
{
    // After the list has loaded, which being shown has just asked for.
    m_desk.run(
        this, [](Workspace &) { return Result<>(); },
        [this, name](const Result<> &) {
            open(name);
            if (!current())
                m_form->edit({.kind = ProviderKind::Webhook});
            m_form->setFocus();
        });
}

void ProvidersPage::showEvent(QShowEvent *)
{
    load();
}

void ProvidersPage::load()
{
    if (!isVisible())
        return;
    m_desk.fetch(this, listProviders, [this](const QList<ProviderOverview> &providers) {
        m_providers = providers;
        QList<TextTable::Row> rows;
        for (const ProviderOverview &overview : providers)
            rows.append({overview.provider.name, rowOf(overview)});
        m_list->setRows(rows);
        if (!m_open.isEmpty() && !current()) {
            m_open.clear();
            m_form->edit({});
        }
        present();
    });
}

void ProvidersPage::open(const QString &name)
{
    m_open = name;
    m_form->edit(current() ? current()->provider : Provider());
    m_outcome->setStatus({});
    present();
}

void ProvidersPage::present()
{
    const ProviderOverview *overview = current();
    const bool isHeld = overview && (overview->hold || !overview->lane.rollback.isEmpty());
    m_list->choose(m_open);
    m_title->setText(overview ? m_open : tr("New provider"));
    m_condition->setStatus({u"hold"_s, Tone::Doubt, isHeld ? overview->condition() : QString()});
    for (QWidget *widget : std::initializer_list<QWidget *>{m_test, m_remove, m_approvals})
        widget->setVisible(overview != nullptr);

    for (const ApprovalRow &shown : std::as_const(m_approvalRows)) {
        const Approval *approval = approvalFor(shown.dataClass);
        const QString title = Wording::dataClass(shown.dataClass);
        shown.terms->setText(approval ? describe(approval->terms) : tr("Not approved"));
        shown.terms->setTone(approval ? Tone::Plain : Tone::Muted);
        shown.button->setCaption(approval ? tr("Withdraw") : tr("Approve…"));
        shown.button->setAccessibleName(
            (approval ? tr("Withdraw approval: %1") : tr("Approve: %1")).arg(title));
    }
}

const ProviderOverview *ProvidersPage::current() const
{
    const auto found = std::ranges::find_if(
        m_providers, [this](const auto &overview) { return overview.provider.name == m_open; });
    return found == m_providers.end() ? nullptr : &*found;
}

const Approval *ProvidersPage::approvalFor(DataClass dataClass) const
{
    if (!current())
        return nullptr;
    const QList<Approval> &approvals = current()->approvals;
    const auto found = std::ranges::find(approvals, dataClass, &Approval::dataClass);
    return found == approvals.end() ? nullptr : &*found;
}

void ProvidersPage::save()
{
    const Result<Provider> provider = m_form->provider();
    if (!provider)
        return conclude(std::unexpected(provider.error()), {});
    const auto hasItsName = [&](const ProviderOverview &other) {
        return other.provider.name == provider->name;
    };
    if (!current() && std::ranges::any_of(m_providers, hasItsName))
        return conclude(
            fail(ErrorKind::Input, tr("There is already a provider named %1.").arg(provider->name)),
            {});

    m_desk.runAside(this, std::bind_back(saveProvider, *provider, m_form->key()),
                    [this, provider](const Result<> &saved) {
                        if (saved) {
                            m_open = provider->name;
                            m_form->edit(*provider);
                        }
                        conclude(saved, tr("Saved %1.").arg(provider->name));
                    });
}

void ProvidersPage::toggleApproval(DataClass dataClass)
{
    if (approvalFor(dataClass))
        return act(std::bind_back(revokeApproval, dataClass), tr("The approval is withdrawn."));
    auto *dialog = new ApprovalDialog(m_desk, current()->provider, dataClass, this);
    connect(dialog, &ApprovalDialog::approved, this, [=, this](const DataTerms &terms) {
        const auto approve = [=, saveClocks = dialog->savingClocks()](Workspace &workspace,
                                                                      const QString &name) {
            return saveClocks(workspace).and_then(
                [&] { return approveProvider(workspace, name, dataClass, terms); });
        };
        act(approve, tr("Approved."));
    });
    dialog->open();
}

void ProvidersPage::act(const std::function<Result<>(Workspace &, const QString &)> &work,
                        const QString &news)
{
    m_desk.runAside(
        this, [work, name = m_open](Workspace &workspace) { return work(workspace, name); },
        [this, news](const Result<> &outcome) { conclude(outcome, news); });
}

void ProvidersPage::conclude(const Result<> &outcome, const QString &news)
{
    m_outcome->setStatus(Wording::outcome(outcome, news));
    if (outcome)
        m_desk.queue().announceQueue();
}

} // namespace earmark
