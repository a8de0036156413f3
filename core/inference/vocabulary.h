#pragma once

#include <QByteArrayList>
#include <QHash>

namespace earmark {

using Token = int;

/// A model's tokens, from its tokenizer.json. Throws std::runtime_error if that cannot be read.
class Vocabulary
{
public:
    explicit Vocabulary(const QString &path);

    /// UTF-8, perhaps only part of a character; a word's first token starts with a space. Empty
    /// for a special token.
    QByteArray bytes(Token token) const { return m_bytes.value(token); }

    Token size() const { return Token(m_bytes.size()); }

    /// Tokens that steer the model, by name, such as "<|en|>".
    const QHash<QString, Token> &special() const { return m_special; }

    /// The tokens with which the model would write `text` after a space.
    QList<Token> encode(const QString &text) const;

private:
    QByteArrayList split(const QString &word) const;

    QByteArrayList m_bytes;
    QHash<QByteArray, Token> m_tokens;
    QHash<QString, Token> m_special;
};

} // namespace earmark
