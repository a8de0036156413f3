#pragma once

#include "core/model/embedding.h"

#include <QUuid>

namespace earmark {

class Database;

/// What has been embedded to score a transcript: its sentences, and the rubrics' texts. They are
/// kept so that scoring again needs no model, and they go when the transcript does.
class EmbeddingStore
{
public:
    explicit EmbeddingStore(Database &database);

    void add(QUuid transcript, const Embeddings &embeddings);
    /// Those of the texts that have one.
    Embeddings find(QUuid transcript, const QStringList &texts);

private:
    Database &m_database;
};

} // namespace earmark
