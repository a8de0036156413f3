#include "core/store/teamstore.h"

#include "core/store/database.h"

namespace earmark {

TeamStore::TeamStore(Database &database)
    : m_database(database)
{
}

std::optional<Membership> TeamStore::membership()
{
    return m_database.selectOne(
        [](const Columns &row) {
            return Membership{row.get<QString>("address"), row.get<bool>("password_in_keyring"),
                              row.get<QString>("person"), row.get<QUuid>("desk")};
        },
        "SELECT * FROM team WHERE address IS NOT NULL");
}

Result<Membership> TeamStore::requireMembership()
{
    if (const std::optional<Membership> found = membership())
        return *found;
    return fail(ErrorKind::Input,
                tr("This workspace is in no team. Run “earmark team join URL” first."));
}

std::optional<QString> TeamStore::person()
{
    return m_database.value<std::optional<QString>>("SELECT person FROM team");
}

void TeamStore::join(const Membership &membership)
{
    if (!person()) {
        m_database.execute("UPDATE review_entries SET author = ?", membership.person);
        m_database.execute("INSERT INTO team_records (record) SELECT id FROM recordings");
        m_database.execute("INSERT INTO team_suppliers (tenant, folded_name) "
                           "SELECT tenant, folded_name FROM suppliers");
        m_database.execute("INSERT INTO team (person, desk) VALUES (?, ?)", membership.person,
                           membership.desk);
    }
    m_database.execute("UPDATE team SET address = ?, password_in_keyring = ?", membership.address,
                       membership.passwordInKeyring);
}

void TeamStore::leave()
{
    m_database.execute("UPDATE team SET address = NULL");
    setApprovalLimits({});
}

Bookmark TeamStore::bookmark()
{
    const auto read = [](const Columns &row) {
        return Bookmark{row.get<QString>("epoch"), row.get<QString>("grants"),
                        row.get<QString>("lists_seen"), row.get<QString>("records_seen")};
    };
    return m_database.selectOne(read, "SELECT * FROM team").value_or(Bookmark());
}

void TeamStore::setBookmark(const Bookmark &bookmark)
{
    m_database.execute("UPDATE team SET epoch = ?, grants = ?, lists_seen = ?, records_seen = ?",
                       bookmark.epoch, bookmark.grants, bookmark.lists, bookmark.records);
}

std::optional<Decimal> TeamStore::approvalLimit(const QString &tenant)
{
    return m_database.value<std::optional<Decimal>>(
        "SELECT amount FROM approval_limits WHERE tenant = ?", tenant);
}

QMap<QString, Decimal> TeamStore::approvalLimits()
{
    QMap<QString, Decimal> limits;
    for (const QString &tenant : m_database.values<QString>("SELECT tenant FROM approval_limits"))
        limits[tenant] = approvalLimit(tenant).value_or(Decimal());
    return limits;
}

void TeamStore::setApprovalLimits(const QMap<QString, Decimal> &limits)
{
    m_database.execute("DELETE FROM approval_limits");
    for (const auto &[tenant, amount] : limits.asKeyValueRange())
        m_database.execute("INSERT INTO approval_limits VALUES (?, ?)", tenant, amount);
}

} // namespace earmark
