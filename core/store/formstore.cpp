#include "core/store/formstore.h"

#include "core/extract/formfile.h"
#include "core/store/database.h"

#include <QCryptographicHash>

namespace earmark {
namespace {

QString hashOf(const QByteArray &file)
{
    return QString::fromLatin1(QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex());
}

} // namespace

FormStore::FormStore(Database &database)
    : m_database(database)
{
}

Result<StoredForm> FormStore::add(const QByteArray &file)
{
    return parseForm(file).and_then([&](const Form &form) {
        const QString hash = hashOf(file);
        // A user's own version of a built-in form may well be ahead of ours.
        const bool isBuiltIn = builtInFormFiles().contains(file);
        return m_database.write(
            [&]() -> Result<StoredForm> {
                // Retention clocks and approvals follow the class, and were set with the old in
                // mind.
                const Result<StoredForm> before = newest(form.id);
                if (!isBuiltIn && before && before->form->dataClass != form.dataClass
                    && m_database.value<bool>("SELECT 1 FROM recordings WHERE form = ? LIMIT 1",
                                              form.id)) {
                    return fail(ErrorKind::Input,
                                tr("“%1” has records of the class %2, so it keeps that class. Give "
                                   "this form another id.")
                                    .arg(form.id, nameOf(before->form->dataClass)));
                }
                m_database.execute("INSERT OR IGNORE INTO forms (hash, id, version, file) "
                                   "VALUES (?, ?, ?, ?)",
                                   hash, form.id, form.version, file);
                return newest(form.id).and_then([&](const StoredForm &stored)
                                                    -> Result<StoredForm> {
                    if (stored.hash == hash || isBuiltIn)
                        return stored;
                    return fail(
                        ErrorKind::Input,
                        tr("A later version of “%1” is stored. Give this one a version above %2.")
                            .arg(form.id)
                            .arg(stored.form->version));
                });
            },
            Durability::Synced);
    });
}

Result<> FormStore::addBuiltIn()
{
    for (const QByteArray &file : builtInFormFiles()) {
        if (m_database.read([&] { return !idOf(hashOf(file)).isEmpty(); }) == true)
            continue;
        if (const auto added = add(file); !added)
            return std::unexpected(added.error());
    }
    return {};
}

QStringList FormStore::ids()
{
    return m_database.values<QString>("SELECT id FROM forms GROUP BY id ORDER BY min(rowid)");
}

QString FormStore::idOf(const QString &hash)
{
    return m_database.value<QString>("SELECT id FROM forms WHERE hash = ?", hash);
}

Result<StoredForm> FormStore::newest(const QString &id)
{
    const auto hash = m_database.value<QString>(
        "SELECT hash FROM forms WHERE id = ? ORDER BY version DESC, rowid DESC LIMIT 1", id);
    if (hash.isEmpty()) {
        return fail(ErrorKind::Input,
                    tr("There is no form “%1”. The forms are: %2.").arg(id, ids().join(", ")));
    }
    return version(hash);
}

Result<StoredForm> FormStore::version(const QString &hash)
{
    if (const auto known = m_parsed.value(hash))
        return StoredForm{hash, known};
    return parseForm(file(hash)).transform([&](const Form &form) {
        return StoredForm{hash, m_parsed[hash] = std::make_shared<const Form>(form)};
    });
}

QByteArray FormStore::file(const QString &hash)
{
    return m_database.value<QByteArray>("SELECT file FROM forms WHERE hash = ?", hash);
}

QList<RecordId> FormStore::recordsBehind(const StoredForm &newest)
{
    return m_database.values<RecordId>(
        "SELECT id FROM recordings WHERE form = ? AND ? <> (SELECT extractions.form FROM "
        "extractions "
        "WHERE record = recordings.id ORDER BY extractions.seq DESC LIMIT 1)",
        newest.form->id, newest.hash);
}

} // namespace earmark
