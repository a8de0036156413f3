#pragma once

#include "core/team/rules.h"
#include "ui/settings/section.h"

class QComboBox;
class QLineEdit;

namespace earmark {

class Button;
class TextTable;

/// Joining and leaving a team, and for its owner the grants and the rule of two approvers.
class TeamSection : public Section
{
    Q_OBJECT

public:
    explicit TeamSection(Desk &desk, QWidget *parent = nullptr);

protected:
    void load() override;

private:
    QWidget *makeGrants();
    QWidget *makeApprovals();
    void showStatus();
    void showRoster(const Roster &roster);
    void join();
    void grantAsTyped();
    void setLimitAsTyped();
    void actOnline(const std::function<Result<>(Session &)> &work, const QString &news);

    QLineEdit *m_url;
    QLineEdit *m_password;
    Button *m_join;
    Button *m_leave;
    Label *m_state;
    Label *m_detail;

    TextTable *m_grants;
    QLineEdit *m_person;
    QLineEdit *m_tenant;
    QComboBox *m_dataClass;
    QComboBox *m_duty;
    Button *m_revoke;
    TextTable *m_limits;
    QLineEdit *m_limitTenant;
    QLineEdit *m_limit;

    QWidget *m_forMembers = nullptr;
    QWidgetList m_forOwner;
    Roster m_roster;
    std::optional<Membership> m_shown;
    bool m_wasOnline = false;
};

} // namespace earmark
