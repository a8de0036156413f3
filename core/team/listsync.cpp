#include "core/team/listsync.h"

#include "core/extract/formfile.h"
#include "core/store/parcelstore.h"
#include "core/store/supplierstore.h"
#include "core/store/teamstore.h"
#include "core/store/workspace.h"
#include "core/team/rules.h"

namespace earmark {
namespace {

constexpr int SuppliersInABatch = 5000;

/// Those that the team lacks, and that this person may give it.
QList<PackedForm> formsToOffer(Session &session, const QStringList &teams)
{
    ParcelStore parcels(session.workspace.database());
    QList<PackedForm> offer;
    for (const QString &hash : parcels.formHashes()) {
        if (teams.contains(hash))
            continue;
        const Result<StoredForm> stored = session.workspace.forms().version(hash);
        if (stored && session.isGranted(std::nullopt, stored->form->dataClass))
            offer.append({hash, stored->form->id, stored->form->dataClass, parcels.formFile(hash)});
    }
    return offer;
}

/// In the team's order, which settles on every desk which of two files for a version is newest.
/// One that cannot be taken, as from a newer Earmark, is missed only by its own records.
void storeForms(Workspace &workspace, const QList<PackedForm> &forms)
{
    for (const PackedForm &packed : forms) {
        const Result<Form> form = parseForm(packed.file);
        const Result<StoredForm> own = workspace.forms().newest(packed.id);
        if (form && form->id == packed.id && form->dataClass == packed.dataClass
            && (!own || own->form->dataClass == packed.dataClass))
            ParcelStore(workspace.database()).unpackForm(packed, form->version);
    }
}

QJsonObject toJson(const PackedSupplier &supplier)
{
    return {{"tenant", supplier.tenant},
            {"folded_name", supplier.foldedName},
            {"body", supplier.body ? QJsonValue(*supplier.body) : QJsonValue()}};
}

Result<> sendSuppliers(Session &session, const QList<PackedSupplier> &batch)
{
    QJsonArray json;
    for (const PackedSupplier &supplier : batch)
        json.append(toJson(supplier));
    Postgres &server = *session.server;
    Database &database = session.workspace.database();
    return server
        .run([&] { return server.values<QString>("SELECT earmark.put_suppliers($1)", json); })
        .and_then([&](const QStringList &takenTenants) {
            return database.write([&] {
                QSet<QString> refused;
                for (const PackedSupplier &supplier : batch) {
                    if (takenTenants.contains(supplier.tenant))
                        ParcelStore(database).markSent(supplier);
                    else
                        refused.insert(supplier.tenant);
                }
                for (const QString &tenant : std::as_const(refused))
                    ParcelStore(database).keepSuppliers(tenant);
            });
        });
}

} // namespace

Result<> exchangeForms(Session &session)
{
    Postgres &server = *session.server;
    Database &database = session.workspace.database();
    const Result<QStringList> teams =
        server.run([&] { return server.values<QString>("SELECT hash FROM earmark.forms"); });
    QStringList own;
    const auto offer = teams.and_then([&](const QStringList &hashes) {
        return database.read([&] {
            own = ParcelStore(database).formHashes();
            return formsToOffer(session, hashes);
        });
    });
    if (!offer)
        return std::unexpected(offer.error());
    const auto isHere = [&own](const QString &hash) { return own.contains(hash); };
    if (offer->isEmpty() && std::ranges::all_of(*teams, isHere))
        return {};

    return server
        .run([&] {
            for (const PackedForm &form : *offer)
                server.execute("SELECT earmark.put_form($1, $2, $3)", form.dataClass, form.id,
                               form.file);
            return server.select(
                [](const Postgres::Row &row) {
                    return PackedForm{row.get<QString>("hash"), row.get<QString>("id"),
                                      row.get<DataClass>("data_class"),
                                      QByteArray::fromBase64(row.get<QByteArray>("file"))};
                },
                "SELECT hash, id, data_class, encode(file, 'base64') AS file FROM earmark.forms "
                "ORDER BY seq");
        })
        .and_then([&](const QList<PackedForm> &forms) {
            return database.write([&] {
                storeForms(session.workspace, forms);
                return ParcelStore(database).formHashes().size() > own.size();
            });
        })
        .transform([&](bool hasGained) {
            if (hasGained)
                session.listsChanged();
        });
}

Result<bool> pullSuppliers(Session &session, const QString &since, bool teamWins)
{
    Postgres &server = *session.server;
    Database &database = session.workspace.database();
    const auto changed = server.run([&] {
        return server.select(
            [](const Postgres::Row &row) {
                return PackedSupplier{row.get<QString>("tenant"), row.get<QString>("folded_name"),
                                      row.get<std::optional<QString>>("body")};
            },
            "SELECT * FROM earmark.suppliers WHERE earmark.is_news(changed, $1)", since);
    });
    if (!changed || changed->isEmpty())
        return changed.transform([](const auto &) { return false; });

    Result<> result;
    for (qsizetype first = 0; result && first < changed->size(); first += SuppliersInABatch) {
        result = database.write([&] {
            QSet<QString> tenants;
            for (const PackedSupplier &supplier : changed->mid(first, SuppliersInABatch)) {
                ParcelStore(database).unpackSupplier(supplier, teamWins);
                tenants.insert(supplier.tenant);
            }
            for (const QString &tenant : std::as_const(tenants))
                session.workspace.suppliers(tenant).touch();
        });
    }
    return result.transform(session.listsChanged).transform([] { return true; });
}

Result<> pushSuppliers(Session &session)
{
    Database &database = session.workspace.database();
    while (true) {
        const auto batch =
            database.read([&] { return ParcelStore(database).unsentSuppliers(SuppliersInABatch); });
        if (!batch || batch->isEmpty())
            return batch.transform([](const auto &) {});
        if (const Result<> sent = sendSuppliers(session, *batch); !sent)
            return sent;
    }
}

Result<> pullApprovalLimits(Session &session)
{
    Postgres &server = *session.server;
    Workspace &workspace = session.workspace;
    QMap<QString, Decimal> limits;
    return server.run([&] { limits = listApprovalLimits(server); })
        .and_then([&] {
            return workspace.database().read([&] { return workspace.team().approvalLimits(); });
        })
        .and_then([&](const QMap<QString, Decimal> &known) -> Result<> {
            if (known == limits)
                return {};
            return workspace.database().write([&] { workspace.team().setApprovalLimits(limits); });
        });
}

} // namespace earmark
