#pragma once

#include "tests/support/suite.h"
#include "tests/support/team.h"

namespace earmark::test {

/// A suite with a cluster of its own. It skips where there is no PostgreSQL.
class TeamSuite : public QObject
{
    Q_OBJECT

protected:
    /// For what the suite's tests share, once the cluster is up.
    virtual void prepare() {}

    /// An empty team, in which Dana and Lee may work on everything.
    void startWithTwoClerks()
    {
        m_team->reset();
        m_dana = m_team->admit({"dana"});
        m_lee = m_team->admit({"lee"});
    }

    std::optional<Team> m_team;
    std::unique_ptr<Member> m_dana;
    std::unique_ptr<Member> m_lee;

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SERVERS();
        m_team.emplace();
        prepare();
    }
};

} // namespace earmark::test
