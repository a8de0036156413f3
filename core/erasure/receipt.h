#pragma once

#include "core/model/erasure.h"
#include "core/model/result.h"

#include <QJsonObject>

namespace earmark {

class Workspace;

/// How far one record's erasure has got, at each place that the record had reached.
struct ErasureReceipt
{
    Erasure erasure;
    QList<BoundaryStatus> boundaries;
    QList<AuditEntry> audit;

    /// Done when nothing within our reach is pending or has failed.
    BoundaryState state() const;
};

/// Every tombstone, oldest first.
Result<QList<Erasure>> loadErasures(Workspace &workspace);
Result<QList<ErasureReceipt>> loadReceipts(Workspace &workspace);
Result<QList<ErasureReceipt>> loadReceipts(Workspace &workspace, const QList<RecordId> &ids);

/// The erased record that a person means by a whole id, or by a start or an end that only one has.
std::optional<RecordId> resolveErased(Workspace &workspace, const QString &id);

/// The wording of a receipt, which the window and the commands share.
QString titleOf(BoundaryState state);
QString titleOf(const BoundaryStatus &status);
QString explain(const BoundaryStatus &status);
/// When it was erased, and by whom.
QString describe(const Erasure &erasure);
QString toText(const ErasureReceipt &receipt);
QJsonObject toJson(const ErasureReceipt &receipt);

} // namespace earmark
