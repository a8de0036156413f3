#include "app/commands/invocation.h"
#include "app/commands/namedoptions.h"
#include "core/store/supplierstore.h"
#include "core/store/workspace.h"
#include "core/suppliers/suppliers.h"

#include <QJsonArray>
#include <QJsonObject>

namespace earmark {
namespace {

using Action = Result<> (*)(Invocation &, Workspace &, const QString &tenant);

Exit forTenant(Action act, Invocation &call)
{
    return call.inWorkspace([&](Workspace &workspace) {
        return act(call, workspace, call.value("tenant").trimmed()).transform([&call] {
            call.announceQueue();
        });
    });
}

Result<> importFile(Invocation &call, Workspace &workspace, const QString &tenant)
{
    return importSuppliers(workspace, tenant, call.arguments().first())
        .transform([&call](const SupplierImport &counts) {
            std::ranges::for_each(counts.notices, Invocation::note);
            if (call.wantsJson()) {
                call.printJson(QJsonObject{{"added", counts.added},
                                           {"updated", counts.updated},
                                           {"unchanged", counts.unchanged}});
                return;
            }
            call.print(Command::tr("%1 added, %2 updated, %3 unchanged.")
                           .arg(counts.added)
                           .arg(counts.updated)
                           .arg(counts.unchanged));
        });
}

Result<> list(Invocation &call, Workspace &workspace, const QString &tenant)
{
    return loadSuppliers(workspace, tenant).transform([&call](const QList<Supplier> &suppliers) {
        call.printTable(
            {"name", "aliases", "currency", "terms_days", "account", "tax_code"}, suppliers,
            [](const Supplier &supplier) {
                return QJsonArray{
                    supplier.name,     QJsonArray::fromStringList(supplier.aliases),
                    supplier.currency, supplier.termsDays ? *supplier.termsDays : QJsonValue(),
                    supplier.account,  supplier.taxCode};
            });
    });
}

Result<> set(Invocation &call, Workspace &workspace, const QString &tenant)
{
    bool termsAreDays = false;
    const int terms = call.value("terms").toUShort(&termsAreDays);
    if (call.has("terms") && !termsAreDays)
        return fail(ErrorKind::Input, Command::tr("--terms takes a number of days."));

    const QString name = call.arguments().first();
    const auto find = [&] {
        return workspace.suppliers(tenant).find(name).value_or(Supplier{name});
    };
    return workspace.database().read(find).and_then([&](Supplier supplier) {
        for (const auto &[option, text] :
             {std::pair("currency", &supplier.currency), std::pair("account", &supplier.account),
              std::pair("tax-code", &supplier.taxCode)}) {
            if (call.has(option))
                *text = call.value(option);
        }
        if (call.has("aliases"))
            supplier.aliases = call.value("aliases").split(u';', Qt::SkipEmptyParts);
        if (termsAreDays)
            supplier.termsDays = terms;
        return saveSupplier(workspace, tenant, supplier, name);
    });
}

Result<> removeOne(Invocation &call, Workspace &workspace, const QString &tenant)
{
    return removeSupplier(workspace, tenant, call.arguments().first());
}

Result<> learned(Invocation &call, Workspace &workspace, const QString &tenant)
{
    return loadLessons(workspace, tenant).transform([&call](const QList<Lesson> &lessons) {
        call.printTable({"supplier", "kind", "value", "records"}, lessons,
                        [](const Lesson &lesson) {
                            return QJsonArray{lesson.supplier, nameOf(lesson.kind), lesson.value,
                                              lesson.records};
                        });
    });
}

Result<> forget(Invocation &call, Workspace &workspace, const QString &tenant)
{
    const QStringList arguments = call.arguments();
    const auto kind = fromName<LessonKind>(arguments.value(1));
    if (arguments.size() > 1 && !kind)
        return fail(ErrorKind::Input, Command::tr("KIND is one of %1.").arg(namesOf<LessonKind>()));
    return forgetLessons(workspace, tenant, arguments[0], kind,
                         arguments.size() > 2 ? std::optional(arguments[2]) : std::nullopt);
}

} // namespace

QList<Command> supplierCommands()
{
    const QCommandLineOption tenant("tenant", Command::tr("Whose list."), "name", DefaultTenant);
    const QList<QCommandLineOption> details{
        tenant,
        {"aliases", Command::tr("Other names, with semicolons between."), "names"},
        {"currency", Command::tr("Its usual currency."), "code"},
        {"terms", Command::tr("Days from an invoice's date to its due date."), "days"},
        {"account", Command::tr("The ledger account for its bills."), "code"},
        {"tax-code", Command::tr("The ledger's tax code for its bills."), "code"},
    };
    return {
        {"suppliers import",
         "FILE",
         Command::tr("Add suppliers from a CSV file."),
         {tenant},
         std::bind_front(forTenant, importFile)},
        {"suppliers list",
         {},
         Command::tr("List the suppliers."),
         {tenant},
         std::bind_front(forTenant, list)},
        {"suppliers set", "NAME", Command::tr("Add or change a supplier."), details,
         std::bind_front(forTenant, set)},
        {"suppliers remove",
         "NAME",
         Command::tr("Remove a supplier."),
         {tenant},
         std::bind_front(forTenant, removeOne)},
        {"suppliers learned",
         {},
         Command::tr("List what accepted records have taught."),
         {tenant},
         std::bind_front(forTenant, learned)},
        {"suppliers forget",
         "NAME [KIND] [VALUE]",
         Command::tr("Remove what was learned."),
         {tenant},
         std::bind_front(forTenant, forget)},
    };
}

} // namespace earmark
