#include "core/suppliers/supplierindexes.h"

#include "core/extract/supplierindex.h"
#include "core/store/supplierstore.h"
#include "core/store/workspace.h"

namespace earmark {

SupplierIndexes::SupplierIndexes(Workspace &workspace)
    : m_workspace(workspace)
{
}

std::shared_ptr<const SupplierIndex> SupplierIndexes::of(const QString &tenant)
{
    SupplierStore store = m_workspace.suppliers(tenant);
    Entry &entry = m_entries[tenant];
    if (const qint64 revision = store.revision(); revision != entry.revision)
        entry = {revision, std::make_shared<const SupplierIndex>(store.all())};
    return entry.index;
}

} // namespace earmark
