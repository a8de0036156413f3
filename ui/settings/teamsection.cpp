#include "ui/settings/teamsection.h"

#include "core/extract/typedvalue.h"
#include "core/team/membership.h"
#include "core/team/teamservice.h"
#include "ui/desk/desk.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"
#include "ui/parts/wording.h"
#include "ui/team/teambadge.h"

#include <QComboBox>
#include <QLineEdit>

namespace earmark {
namespace {

QLineEdit *makeLine(const char *name, const QString &purpose, const QString &hint)
{
    auto *line = new QLineEdit;
    line->setObjectName(name);
    line->setAccessibleName(purpose);
    line->setPlaceholderText(hint);
    return line;
}

QComboBox *makeChoice(const char *name, const QString &purpose, const QStringList &choices)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(purpose);
    box->addItems(choices);
    return box;
}

QLayout *titled(const QString &title, const QString &explanation)
{
    Label *detail = paragraph(explanation);
    return column({Gap{space::XS}, new Label(title, TextStyle::Strong), rule(), detail});
}

} // namespace

TeamSection::TeamSection(Desk &desk, QWidget *parent)
    : Section(desk, "team", tr("Team"),
              tr("Desks share their records through a PostgreSQL database. Everything works "
                 "offline, and syncs by itself when the database can be reached."),
              parent)
    , m_url(makeLine("teamUrl", {}, "postgresql://dana@db.example.com/earmark"))
    , m_password(makeLine("teamPassword", {}, {}))
    , m_join(makeButton("joinTeam", {}))
    , m_leave(makeButton("leaveTeam", tr("Leave")))
    , m_state(new Label({}, TextStyle::Strong))
    , m_detail(paragraph())
    , m_grants(new TextTable("grants", tr("Grants"),
                             {tr("Person"), tr("Tenant"), tr("Class of data"), tr("Duty")}))
    , m_person(makeLine("grantPerson", tr("Person"), tr("PostgreSQL role")))
    , m_tenant(makeLine("grantTenant", tr("Tenant"), tr("Every tenant")))
    , m_dataClass(makeChoice("grantClass", tr("Class of data"), {tr("Every class")}))
    , m_duty(makeChoice("grantDuty", tr("Duty"), {tr("Reviewer"), tr("Lead"), tr("Worker")}))
    , m_revoke(makeButton("revoke", tr("Revoke")))
    , m_limits(new TextTable("approvalLimits", tr("Amounts that need a second approver"),
                             {tr("Tenant"), tr("Above")}))
    , m_limitTenant(makeLine("limitTenant", tr("Tenant"), tr("Tenant")))
    , m_limit(makeLine("limitAmount", tr("Amount"), tr("Amount, or nothing for no rule")))
{
    m_password->setEchoMode(QLineEdit::Password);
    for (QLineEdit *line : {m_url, m_password}) {
        line->setFixedWidth(12 * controlHeight());
        connect(line, &QLineEdit::returnPressed, m_join, &Button::click);
    }
    m_state->setObjectName("teamState");
    for (const DataClass dataClass : allOf<DataClass>())
        m_dataClass->insertItem(int(dataClass), Wording::dataClass(dataClass));
    m_dataClass->setCurrentIndex(0);
    m_tenant->setText(DefaultTenant);
    m_limitTenant->setText(DefaultTenant);

    addRow(tr("Address"), tr("On another machine, its TLS certificate is verified."), m_url);
    addRow(tr("Password"), tr("It is kept in the system keyring."), m_password);
    add(row({Grow{boxed(column({m_state, m_detail}, 1))}, m_leave, m_join}));
    m_forMembers = boxed(column({makeGrants(), makeApprovals()}, space::M));
    add(m_forMembers);
    setFocusProxy(m_url);

    connect(m_join, &Button::clicked, this, &TeamSection::join);
    connect(m_leave, &Button::clicked, this,
            [this] { act(leaveTeam, tr("You have left the team. What was here is still here.")); });
    connect(&desk.team(), &TeamService::statusChanged, this, &TeamSection::showStatus);
    showRoster({});
    showStatus();
}

QWidget *TeamSection::makeGrants()
{
    Button *give = makeButton("grant", tr("Grant"));
    connect(give, &Button::clicked, this, &TeamSection::grantAsTyped);
    connect(m_person, &QLineEdit::returnPressed, give, &Button::click);
    connect(m_grants, &TextTable::chosen, this,
            [this](const QString &id) { m_revoke->setEnabled(!id.isEmpty()); });
    connect(m_revoke, &Button::clicked, this, [this] {
        actOnline(std::bind_back(revoke, m_roster.grants.value(m_grants->chosenId().toInt())),
                  tr("Revoked. Their desks let go of those records when they next sync."));
    });
    m_grants->setFixedHeight(5 * controlHeight());
    m_forOwner << boxed(row({Grow{m_person}, Grow{m_tenant}, m_dataClass, m_duty, give, m_revoke}));
    return boxed(
        column({titled(tr("Who may work on what"),
                       tr("The database enforces it. A lead also reads finished scorecards, "
                          "and a worker takes recordings to transcribe.")),
                m_grants, m_forOwner.last()}));
}

QWidget *TeamSection::makeApprovals()
{
    Button *set = makeButton("setLimit", tr("Set"));
    connect(set, &Button::clicked, this, &TeamSection::setLimitAsTyped);
    connect(m_limit, &QLineEdit::returnPressed, set, &Button::click);
    m_limits->setEmptyText(tr("One person can accept any amount."));
    m_limits->setFixedHeight(3 * controlHeight());
    m_forOwner << boxed(row({Grow{m_limitTenant}, Grow{m_limit}, set}));
    return boxed(column({titled(tr("Second approver"),
                                tr("Above this amount, in any currency, two people must accept an "
                                   "invoice. A change voids the first approval.")),
                         m_limits, m_forOwner.last()}));
}

void TeamSection::load()
{
    if (!desk().team().status().isOnline)
        return;
    const auto fetch = [](Workspace &workspace) {
        return openSession(workspace).and_then([](Session session) { return loadRoster(session); });
    };
    // The status says why it cannot be loaded.
    desk().runAside(this, fetch, [this](const Result<Roster> &roster) {
        if (roster)
            showRoster(*roster);
    });
}

void TeamSection::showStatus()
{
    const TeamStatus &status = desk().team().status();
    const std::optional<Membership> &membership = status.standing.membership;
    if (std::exchange(m_shown, membership) != membership && membership)
        m_url->setText(membership->address);
    m_join->setCaption(membership ? tr("Join Again") : tr("Join"));
    m_leave->setVisible(membership.has_value());
    m_forMembers->setVisible(status.isOnline);
    m_state->setStatus(membership ? TeamBadge::describe(status)
                                  : Status{{}, Tone::Plain, tr("In no team")});

    QStringList details;
    if (!membership)
        details << tr("The first to join creates the team, and owns it.");
    else
        details << (status.trouble ? status.trouble->message
                                   : tr("You are %1.").arg(membership->person));
    if (const qsizetype kept = status.standing.kept.size(); kept > 0)
        details << tr("Records that stay on this desk: %L1.").arg(kept);
    m_detail->setText(details.join(u' '));
    if (!std::exchange(m_wasOnline, status.isOnline) && isVisible())
        load();
}

void TeamSection::showRoster(const Roster &roster)
{
    const int everyClass = m_dataClass->count() - 1;
    QList<TextTable::Row> grants;
    for (const Grant &one : roster.grants) {
        grants.append({QString::number(grants.size()),
                       {one.person, one.tenant.value_or(m_tenant->placeholderText()),
                        m_dataClass->itemText(one.dataClass ? int(*one.dataClass) : everyClass),
                        m_duty->itemText(int(one.duty))}});
    }
    QList<TextTable::Row> limits;
    for (const auto &[tenant, amount] : roster.approvalLimits.asKeyValueRange())
        limits.append({tenant, {tenant, Wording::value(amount)}});

    m_roster = roster;
    m_grants->setRows(grants);
    m_grants->choose({});
    m_revoke->setEnabled(false);
    m_limits->setRows(limits);
    for (QWidget *controls : std::as_const(m_forOwner))
        controls->setVisible(roster.isOwner);
}

void TeamSection::join()
{
    m_join->setEnabled(false);
    desk().runAside(this, std::bind_back(joinTeam, m_url->text(), m_password->text()),
                    [this](const Result<Membership> &joined) {
                        m_join->setEnabled(true);
                        conclude(joined.transform([this](const Membership &membership) {
                            m_url->setText(membership.address);
                            m_password->clear();
                            desk().team().syncNow();
                        }));
                    });
}

void TeamSection::grantAsTyped()
{
    Grant given{.person = m_person->text().trimmed(), .duty = Duty(m_duty->currentIndex())};
    if (const QString tenant = m_tenant->text().trimmed(); !tenant.isEmpty())
        given.tenant = tenant;
    if (m_dataClass->currentIndex() < m_dataClass->count() - 1)
        given.dataClass = DataClass(m_dataClass->currentIndex());
    actOnline(std::bind_back(grant, given), tr("Granted to %1.").arg(given.person));
}

void TeamSection::setLimitAsTyped()
{
    const QString tenant = m_limitTenant->text().trimmed();
    std::optional<Decimal> amount;
    if (!m_limit->text().trimmed().isEmpty()) {
        const Result<Value> typed = parseTypedValue(FieldType::Money, m_limit->text(), {QLocale()});
        if (!typed) {
            conclude(std::unexpected(typed.error()));
            return;
        }
        amount = std::get<Decimal>(*typed);
    }
    actOnline(std::bind_back(setApprovalLimit, tenant, amount),
              tr("Each desk follows it from its next sync."));
}

void TeamSection::actOnline(const std::function<Result<>(Session &)> &work, const QString &news)
{
    act(
        [work](Workspace &workspace) {
            return openSession(workspace).and_then([&](Session session) { return work(session); });
        },
        news);
}

} // namespace earmark
