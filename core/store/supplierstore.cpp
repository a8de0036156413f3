#include "core/store/supplierstore.h"

#include "core/store/database.h"

namespace earmark {
namespace {

// Habits change, and a supplier may have any number of records.
constexpr int RecentRecords = 20;

QString folded(const QString &name)
{
    return name.simplified().toCaseFolded().replace(u'’', u'\'');
}

Supplier readSupplier(const Columns &row)
{
    Supplier supplier;
    row.read("name", supplier.name);
    supplier.aliases = row.get<QString>("aliases").split(u'\n', Qt::SkipEmptyParts);
    row.read("currency", supplier.currency);
    row.read("terms_days", supplier.termsDays);
    row.read("account", supplier.account);
    row.read("tax_code", supplier.taxCode);
    return supplier;
}

Lesson readLesson(const Columns &row)
{
    return {row.get<QString>("supplier"), row.get<LessonKind>("kind"), row.get<QString>("value"),
            row.get<int>("records")};
}

QString countLessons(const char *rows)
{
    return QString("SELECT supplier, kind, value, count(*) AS records FROM (SELECT * FROM lessons "
                   "WHERE tenant = ? %1) GROUP BY 1, 2, 3 ORDER BY supplier, kind, records DESC")
        .arg(rows);
}

} // namespace

SupplierStore::SupplierStore(Database &database, const QString &tenant)
    : m_database(database)
    , m_tenant(tenant)
{
}

QList<Supplier> SupplierStore::all()
{
    return m_database.select(
        readSupplier, "SELECT * FROM suppliers WHERE tenant = ? ORDER BY folded_name", m_tenant);
}

std::optional<Supplier> SupplierStore::find(const QString &name)
{
    return m_database.selectOne(readSupplier,
                                "SELECT * FROM suppliers WHERE tenant = ? AND folded_name = ?",
                                m_tenant, folded(name));
}

void SupplierStore::save(const Supplier &supplier)
{
    m_database.execute("REPLACE INTO suppliers (tenant, folded_name, name, aliases, currency, "
                       "terms_days, account, tax_code) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                       m_tenant, folded(supplier.name), supplier.name, supplier.aliases.join(u'\n'),
                       supplier.currency, supplier.termsDays, supplier.account, supplier.taxCode);
    touch();
}

bool SupplierStore::remove(const QString &name)
{
    touch();
    return m_database.execute("DELETE FROM suppliers WHERE tenant = ? AND folded_name = ?",
                              m_tenant, folded(name))
           > 0;
}

qint64 SupplierStore::revision()
{
    return m_database.value<qint64>("SELECT revision FROM supplier_revisions WHERE tenant = ?",
                                    m_tenant);
}

void SupplierStore::setLessons(RecordId record, const QList<Lesson> &lessons)
{
    m_database.execute("DELETE FROM lessons WHERE record = ?", record);
    for (const Lesson &lesson : lessons) {
        m_database.execute("INSERT INTO lessons (tenant, supplier, kind, value, record) "
                           "VALUES (?, ?, ?, ?, ?)",
                           m_tenant, lesson.supplier, lesson.kind, lesson.value, record);
    }
}

QList<Lesson> SupplierStore::lessons()
{
    return m_database.select(readLesson, countLessons(""), m_tenant);
}

QList<Lesson> SupplierStore::recentLessons(const QString &supplier, LessonKind kind)
{
    return m_database.select(
        readLesson, countLessons("AND supplier = ? AND kind = ? ORDER BY rowid DESC LIMIT ?"),
        m_tenant, supplier, kind, RecentRecords);
}

QList<Lesson> SupplierStore::lessonsWithAlias(const QString &alias)
{
    return m_database.select(
        readLesson, countLessons("AND kind = 'alias' AND value = ? ORDER BY rowid DESC LIMIT ?"),
        m_tenant, alias, RecentRecords);
}

int SupplierStore::forget(const QString &supplier, std::optional<LessonKind> kind,
                          const std::optional<QString> &value)
{
    return m_database.execute(
        "DELETE FROM lessons WHERE tenant = ? AND supplier = ? COLLATE NOCASE "
        "AND kind = coalesce(?, kind) AND value = coalesce(?, value)",
        m_tenant, supplier, kind, value);
}

void SupplierStore::touch()
{
    m_database.execute("INSERT INTO supplier_revisions (tenant, revision) VALUES (?, 1) "
                       "ON CONFLICT DO UPDATE SET revision = revision + 1",
                       m_tenant);
}

} // namespace earmark
