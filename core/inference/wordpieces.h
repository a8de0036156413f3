#pragma once

#include "core/inference/vocabulary.h"

namespace earmark {

/// An uncased BERT's tokens, from its vocab.txt. Throws std::runtime_error if that cannot be read.
class WordPieces
{
public:
    explicit WordPieces(const QString &path);

    /// With the marks for start and end, and cut short at `most` tokens.
    QList<Token> encode(const QString &text, qsizetype most) const;

private:
    QList<Token> split(QStringView word) const;

    QHash<QString, Token> m_tokens;
};

} // namespace earmark
