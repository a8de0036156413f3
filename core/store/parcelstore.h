#pragma once

#include "core/model/form.h"
#include "core/model/job.h"

#include <QSet>

namespace earmark {

class Database;

/// In an order in which each refers only to those before it.
enum class ItemKind { Transcript, Answer, Extraction, Entry };
template <>
inline constexpr std::array EnumNames<ItemKind>{"transcript", "answer", "extraction", "entry"};

/// A row that never changes, in the shape in which it travels.
struct Item
{
    QString id;
    ItemKind kind = ItemKind::Transcript;
    QString facts; ///< JSON of its small columns.
    QString body;
    QString author;        ///< Of an entry.
    bool isSealed = false; ///< It is a part of its author's scorecard.
};

struct PackedForm
{
    QString hash;
    QString id;
    DataClass dataClass = DataClass::General;
    QByteArray file;
};

struct PackedSupplier
{
    QString tenant;
    QString foldedName;
    std::optional<QString> body; ///< JSON. Empty once it is removed.
    qint64 change = 0;           ///< Here. A later change to the same supplier has a higher one.
};

/// Rows, packed for other desks and unpacked from them, without being parsed on the way.
class ParcelStore
{
public:
    explicit ParcelStore(Database &database);

    QString packRecording(RecordId id);
    /// Adds the recording, or brings it into line.
    void unpackRecording(RecordId id, const QString &packed);

    QStringList itemIds(RecordId record);
    QList<Item> packItems(RecordId record, const QSet<QString> &except);
    /// Skips one that is here already, and an extraction under a form that is not.
    void unpackItem(RecordId record, const Item &item);

    QStringList formHashes();
    QByteArray formFile(const QString &hash);
    /// Of two files for the same version of a form, the one unpacked last is the newest.
    void unpackForm(const PackedForm &packed, int version);

    QList<PackedSupplier> unsentSuppliers(int most);
    void markSent(const PackedSupplier &supplier);
    /// Leaves a tenant's changes unsent until grants change.
    void keepSuppliers(const QString &tenant);
    /// A change that was made here and is still unsent stands, unless `overrules`.
    void unpackSupplier(const PackedSupplier &supplier, bool overrules);

private:
    Database &m_database;
};

} // namespace earmark
