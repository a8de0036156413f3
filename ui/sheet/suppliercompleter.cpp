#include "ui/sheet/suppliercompleter.h"

#include "core/suppliers/suppliers.h"
#include "ui/desk/desk.h"

namespace earmark {

SupplierCompleter::SupplierCompleter(Desk &desk, QObject *parent)
    : QCompleter(parent)
    , m_desk(desk)
    , m_names(new QStringListModel(this))
{
    setModel(m_names);

    setModelSorting(CaseInsensitivelySortedModel);
    connect(&desk, &Desk::suppliersChanged, this, &SupplierCompleter::load);
    connect(&desk.queue(), &QueueService::queueChanged, this, &SupplierCompleter::load);
}

void SupplierCompleter::setTenant(const QString &tenant)
{
    if (std::exchange(m_tenant, tenant) == tenant)
        return;
    m_names->setStringList({});
    load();
}

void SupplierCompleter::load()
{
    const auto loadNames = [tenant = m_tenant](Workspace &workspace) {
        return loadSuppliers(workspace, tenant).transform([](const QList<Supplier> &suppliers) {
            QStringList names;
            std::ranges::transform(suppliers, std::back_inserter(names), &Supplier::name);
            names.sort(Qt::CaseInsensitive);
            return names;
        });
    };
    m_desk.fetch(this, loadNames, [this, tenant = m_tenant](const QStringList &names) {
        if (tenant == m_tenant)
            m_names->setStringList(names);
    });
}

} // namespace earmark
