#include "core/suppliers/suppliers.h"

#include "core/model/inputlimits.h"
#include "core/store/supplierstore.h"
#include "core/store/workspace.h"
#include "core/suppliers/suppliercsv.h"

#include <QDir>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Suppliers)
};

Result<SupplierFile> readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(ErrorKind::Input, Text::tr("It cannot be read: %1.").arg(file.errorString()));
    // A pipe has no size to ask for.
    const QByteArray bytes = file.size() > limits::SupplierFileBytes
                                 ? QByteArray()
                                 : file.read(limits::SupplierFileBytes + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > limits::SupplierFileBytes)
        return fail(ErrorKind::Input,
                    Text::tr("It is over the limit of 200 MB for a supplier list."));
    return readSupplierCsv(bytes);
}

Supplier merged(Supplier listed, const Supplier &imported)
{
    listed.aliases += imported.aliases;
    listed.aliases.removeDuplicates();
    for (const auto member : {&Supplier::currency, &Supplier::account, &Supplier::taxCode}) {
        if (!(imported.*member).isEmpty())
            listed.*member = imported.*member;
    }
    if (imported.termsDays)
        listed.termsDays = imported.termsDays;
    return listed;
}

SupplierImport mergeInto(SupplierStore store, const SupplierFile &imported)
{
    SupplierImport counts{.notices = imported.notices};
    for (const Supplier &supplier : imported.suppliers) {
        const std::optional<Supplier> listed = store.find(supplier.name);
        const Supplier result = listed ? merged(*listed, supplier) : supplier;
        if (result == listed) {
            ++counts.unchanged;
            continue;
        }
        ++(listed ? counts.updated : counts.added);
        store.save(result);
    }
    return counts;
}

template <class Work>
auto change(Workspace &workspace, const QString &tenant, Work work)
{
    return workspace.database().write([&] { return work(workspace.suppliers(tenant)); },
                                      Durability::Synced);
}

} // namespace

Result<SupplierImport> importSuppliers(Workspace &workspace, const QString &tenant,
                                       const QString &path)
{
    return readFile(path)
        .transform_error([&path](const Error &error) {
            return Error{error.kind, QDir::toNativeSeparators(path) + ": " + error.message};
        })
        .and_then([&](const SupplierFile &imported) {
            return change(workspace, tenant, std::bind_back(mergeInto, imported));
        });
}

Result<QList<Supplier>> loadSuppliers(Workspace &workspace, const QString &tenant)
{
    return workspace.database().read([&] { return workspace.suppliers(tenant).all(); });
}

Result<> saveSupplier(Workspace &workspace, const QString &tenant, Supplier supplier,
                      const QString &formerName)
{
    supplier.name = supplier.name.simplified();
    if (supplier.name.isEmpty())
        return fail(ErrorKind::Input, Text::tr("A supplier needs a name."));
    return readCurrency(supplier.currency).and_then([&](const QString &currency) {
        supplier.currency = currency;
        return change(workspace, tenant, [&](SupplierStore store) -> Result<> {
            store.remove(formerName);
            if (store.find(supplier.name))
                return fail(ErrorKind::Input,
                            Text::tr("“%1” is already listed.").arg(supplier.name));
            store.save(supplier);
            return {};
        });
    });
}

Result<> removeSupplier(Workspace &workspace, const QString &tenant, const QString &name)
{
    return change(workspace, tenant, [&](SupplierStore store) -> Result<> {
        if (!store.remove(name))
            return fail(ErrorKind::Input, Text::tr("“%1” is not on the supplier list.").arg(name));
        store.forget(name, {}, {});
        return {};
    });
}

Result<QList<Lesson>> loadLessons(Workspace &workspace, const QString &tenant)
{
    return workspace.database().read([&] { return workspace.suppliers(tenant).lessons(); });
}

Result<> forgetLessons(Workspace &workspace, const QString &tenant, const QString &supplier,
                       std::optional<LessonKind> kind, const std::optional<QString> &value)
{
    return change(workspace, tenant, [&](SupplierStore store) -> Result<> {
        if (store.forget(supplier, kind, value) == 0)
            return fail(ErrorKind::Input,
                        Text::tr("Nothing like that was learned about “%1”.").arg(supplier));
        return {};
    });
}

} // namespace earmark
