#include "core/inference/wordpieces.h"

#include <QFile>
#include <QRegularExpression>

namespace earmark {
namespace {

constexpr qsizetype LongestWord = 100;

} // namespace

WordPieces::WordPieces(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
    for (Token token = 0; !file.atEnd(); ++token)
        m_tokens.insert(QString::fromUtf8(file.readLine().trimmed()), token);
}

QList<Token> WordPieces::encode(const QString &text, qsizetype most) const
{
    static const QRegularExpression accents(R"([\p{Mn}\p{Cf}])");
    static const QRegularExpression wordOrSign(R"([\p{L}\p{N}]+|[^\s\p{Z}])");
    const QString plain = text.toLower().normalized(QString::NormalizationForm_D).remove(accents);
    QList<Token> tokens{m_tokens["[CLS]"]};
    for (auto words = wordOrSign.globalMatch(plain); words.hasNext() && tokens.size() < most;)
        tokens += split(words.next().capturedView());
    return tokens.mid(0, most - 1) << m_tokens["[SEP]"];
}

/// The longest known piece each time. A word that cannot be spelled so is unknown as a whole.
QList<Token> WordPieces::split(QStringView word) const
{
    QList<Token> pieces;
    while (!word.isEmpty()) {
        QString piece = (pieces.isEmpty() ? QString() : QString("##")) + word.toString();
        qsizetype length = word.size() > LongestWord ? 0 : word.size();
        for (; length > 0 && !m_tokens.contains(piece); --length)
            piece.chop(1);
        if (length == 0)
            return {m_tokens["[UNK]"]};
        pieces << m_tokens[piece];
        word.slice(length);
    }
    return pieces;
}

} // namespace earmark
