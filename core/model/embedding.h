#pragma once

#include <QHash>
#include <QList>
#include <QString>

namespace earmark {

/// What a text means to MiniLM: 384 numbers, of length one together.
using Embedding = QList<float>;

/// By the text that each stands for.
using Embeddings = QHash<QString, Embedding>;

} // namespace earmark
