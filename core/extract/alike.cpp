#include "core/extract/alike.h"

#include <QRegularExpression>

namespace earmark {

QString lettersOf(const QString &text)
{
    // "1.5 kg" is not "15 kg".
    static const QRegularExpression idle(R"((?!(?<=\d)\.\d)[^\p{L}\p{N}])");
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(idle);
}

bool isAlike(const Value &one, const Value &other)
{
    const auto *text = std::get_if<QString>(&one);
    return text ? lettersOf(*text) == lettersOf(toText(other)) : one == other;
}

} // namespace earmark
