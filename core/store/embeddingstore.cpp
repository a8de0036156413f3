#include "core/store/embeddingstore.h"

#include "core/store/database.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace earmark {
namespace {

QByteArray digestOf(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

} // namespace

EmbeddingStore::EmbeddingStore(Database &database)
    : m_database(database)
{
}

void EmbeddingStore::add(QUuid transcript, const Embeddings &embeddings)
{
    for (const auto [text, embedding] : embeddings.asKeyValueRange()) {
        QByteArray bytes(embedding.size() * qsizetype(sizeof(float)), Qt::Uninitialized);
        qToLittleEndian<float>(embedding.data(), embedding.size(), bytes.data());
        m_database.execute(
            "INSERT OR IGNORE INTO embeddings (transcript, text_sha256, floats) VALUES (?, ?, ?)",
            transcript, digestOf(text), bytes);
    }
}

Embeddings EmbeddingStore::find(QUuid transcript, const QStringList &texts)
{
    Embeddings found;
    for (const QString &text : texts) {
        const auto bytes = m_database.value<QByteArray>(
            "SELECT floats FROM embeddings WHERE transcript = ? AND text_sha256 = ?", transcript,
            digestOf(text));
        Embedding embedding(bytes.size() / qsizetype(sizeof(float)));
        qFromLittleEndian<float>(bytes.data(), embedding.size(), embedding.data());
        if (!embedding.isEmpty())
            found.insert(text, embedding);
    }
    return found;
}

} // namespace earmark
