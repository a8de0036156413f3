#include "core/store/parcelstore.h"

#include "core/store/database.h"

namespace earmark {
namespace {

/// The columns of a table that travel as one JSON object, and the SQL for each direction.
struct Facts
{
    explicit Facts(const QString &columns)
        : names(columns)
    {
        QStringList pairs;
        QStringList values;
        for (const QString &name : columns.split(", ")) {
            pairs.append(QString("'%1', %1").arg(name));
            values.append(QString("facts ->> '%1'").arg(name));
        }
        packed = "json_object(" + pairs.join(", ") + ')';
        unpacked = values.join(", ");
    }

    QString names;
    QString packed;
    QString unpacked;
};

const Facts &recordingFacts()
{
    static const Facts facts("name, medium, tenant, form, engine, extractor, locale, recorded, "
                             "recorded_source, duration, excerpt_start, excerpt_end, description, "
                             "added_at");
    return facts;
}

const Facts &supplierFacts()
{
    static const Facts facts("name, aliases, currency, terms_days, account, tax_code");
    return facts;
}

const QString &itemsOfARecord()
{
    static const QString sql =
        "SELECT id, 'transcript' AS kind, json_object('generation', generation) AS facts, body, "
        "'' AS author FROM transcripts, given WHERE record = wanted "
        "UNION ALL SELECT answers.id, 'answer', json_object('transcript', transcript), "
        "answers.body, '' FROM transcripts, given JOIN answers ON transcript = transcripts.id "
        "WHERE record = wanted "
        "UNION ALL SELECT id, 'extraction', json_object('transcript', transcript, 'form', form, "
        "'generation', generation), body, '' FROM extractions, given WHERE record = wanted "
        "UNION ALL SELECT id, 'entry', json_object('at', at, 'supersedes', supersedes), edit, "
        "author FROM review_entries, given WHERE record = wanted";
    return sql;
}

QString insertionOf(ItemKind kind)
{
    switch (kind) {
    case ItemKind::Transcript:
        return "transcripts (id, record, body, generation) "
               "SELECT id, record, body, facts ->> 'generation' FROM given";
    case ItemKind::Answer:
        return "answers (id, body, transcript) SELECT id, body, facts ->> 'transcript' FROM given";
    case ItemKind::Extraction:
        return "extractions (id, record, body, transcript, form, generation) "
               "SELECT given.id, record, body, facts ->> 'transcript', hash, "
               "facts ->> 'generation' FROM given JOIN forms ON hash = facts ->> 'form'";
    case ItemKind::Entry:
        return "review_entries (id, record, edit, author, at, supersedes) "
               "SELECT id, record, body, author, facts ->> 'at', facts ->> 'supersedes' FROM given";
    }
    std::unreachable();
}

} // namespace

ParcelStore::ParcelStore(Database &database)
    : m_database(database)
{
}

QString ParcelStore::packRecording(RecordId id)
{
    return m_database.value<QString>(
        "SELECT json_set(" + recordingFacts().packed
            + ", '$.sha256', hex(sha256)) FROM recordings WHERE id = ?",
        id);
}

void ParcelStore::unpackRecording(RecordId id, const QString &packed)
{
    static const QString sql =
        QString("INSERT INTO recordings (id, sha256, %1) SELECT ?, unhex(facts ->> 'sha256'), %2 "
                "FROM (SELECT ? AS facts) WHERE true ON CONFLICT (id) DO UPDATE SET (%1) = "
                "(excluded.%3)")
            .arg(recordingFacts().names, recordingFacts().unpacked,
                 QString(recordingFacts().names).replace(", ", ", excluded."));
    m_database.execute(sql, id, packed);
}

QStringList ParcelStore::itemIds(RecordId record)
{
    return m_database.values<QString>(
        "WITH given (wanted) AS (VALUES (?)) SELECT id FROM (" + itemsOfARecord() + ')', record);
}

QList<Item> ParcelStore::packItems(RecordId record, const QSet<QString> &except)
{
    QList<Item> items = m_database.select(
        [](const Columns &row) {
            return Item{row.get<QString>("id"), row.get<ItemKind>("kind"),
                        row.get<QString>("facts"), row.get<QString>("body"),
                        row.get<QString>("author")};
        },
        "WITH given (wanted) AS (VALUES (?)) " + itemsOfARecord(), record);
    items.removeIf([&except](const Item &item) { return except.contains(item.id); });
    return items;
}

void ParcelStore::unpackItem(RecordId record, const Item &item)
{
    m_database.execute("WITH given (id, record, facts, body, author) AS (VALUES (?, ?, ?, ?, ?)) "
                       "INSERT OR IGNORE INTO "
                           + insertionOf(item.kind),
                       item.id, record, item.facts, item.body, item.author);
}

QStringList ParcelStore::formHashes()
{
    return m_database.values<QString>("SELECT hash FROM forms ORDER BY rowid");
}

QByteArray ParcelStore::formFile(const QString &hash)
{
    return m_database.value<QByteArray>("SELECT file FROM forms WHERE hash = ?", hash);
}

void ParcelStore::unpackForm(const PackedForm &packed, int version)
{
    m_database.execute("INSERT OR IGNORE INTO forms (hash, id, version, file) VALUES (?, ?, ?, ?)",
                       packed.hash, packed.id, version, packed.file);
    m_database.execute("UPDATE forms AS own SET rowid = (SELECT max(rowid) + 1 FROM forms) "
                       "WHERE hash = ? AND EXISTS (SELECT 1 FROM forms WHERE id = own.id "
                       "AND version = own.version AND rowid > own.rowid)",
                       packed.hash);
}

QList<PackedSupplier> ParcelStore::unsentSuppliers(int most)
{
    return m_database.select(
        [](const Columns &row) {
            return PackedSupplier{row.get<QString>("tenant"), row.get<QString>("folded_name"),
                                  row.get<std::optional<QString>>("body"), row.get<qint64>("seq")};
        },
        "SELECT seq, tenant, folded_name, iif(name IS NULL, NULL, " + supplierFacts().packed
            + ") AS body FROM team_suppliers LEFT JOIN suppliers USING (tenant, folded_name) "
              "WHERE NOT is_kept LIMIT ?",
        most);
}

void ParcelStore::markSent(const PackedSupplier &supplier)
{
    m_database.execute("DELETE FROM team_suppliers WHERE seq = ?", supplier.change);
}

void ParcelStore::keepSuppliers(const QString &tenant)
{
    m_database.execute("UPDATE team_suppliers SET is_kept = 1 WHERE tenant = ?", tenant);
}

void ParcelStore::unpackSupplier(const PackedSupplier &supplier, bool overrules)
{
    const auto onIts = [&](const char *statement) {
        return m_database.value<bool>(QString(statement) + " WHERE tenant = ? AND folded_name = ?",
                                      supplier.tenant, supplier.foldedName);
    };
    if (!overrules && onIts("SELECT 1 FROM team_suppliers"))
        return;
    if (supplier.body) {
        static const QString sql = QString("REPLACE INTO suppliers (tenant, folded_name, %1) "
                                           "SELECT ?, ?, %2 FROM (SELECT ? AS facts)")
                                       .arg(supplierFacts().names, supplierFacts().unpacked);
        m_database.execute(sql, supplier.tenant, supplier.foldedName, supplier.body);
    } else {
        onIts("DELETE FROM suppliers");
    }
    onIts("DELETE FROM team_suppliers");
}

} // namespace earmark
