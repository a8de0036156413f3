#include "core/spoken/lexicon.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QResource>

namespace earmark::spoken {
namespace {

/// The file lists words under their meaning; look-ups go the other way.
QHash<QString, QString> meanings(const QJsonValue &section)
{
    QHash<QString, QString> byWord;
    const QJsonObject lists = section.toObject();
    for (const QString &meaning : lists.keys()) {
        for (const QString &word : wordList(lists[meaning]))
            byWord.insert(word, meaning);
    }
    return byWord;
}

QHash<QString, Decimal> numbers(const QJsonValue &section)
{
    QHash<QString, Decimal> byWord;
    for (const auto &[word, meaning] : meanings(section).asKeyValueRange())
        byWord.insert(word, Decimal::fromString(meaning).value());
    return byWord;
}

QHash<QString, QStringList> currencies(const QJsonValue &section)
{
    QHash<QString, QStringList> byWord;
    for (const auto &[word, codes] : meanings(section).asKeyValueRange())
        byWord.insert(word, codes.split(u' '));
    return byWord;
}

Lexicon load()
{
    const QJsonObject words = readWords(":/words/spoken.json");
    return {
        .cardinals = numbers(words["cardinals"]),
        .scales = numbers(words["scales"]),
        .ordinals = numbers(words["ordinals"]),
        .fractions = numbers(words["fractions"]),
        .misheardNumbers = numbers(words["misheardNumbers"]),
        .repeats = numbers(words["repeats"]),
        .months = numbers(words["months"]),
        .weekdays = numbers(words["weekdays"]),
        .nearDays = numbers(words["nearDays"]),
        .periods = numbers(words["periods"]),
        .namedDays = meanings(words["namedDays"]),
        .letters = meanings(words["letters"]),
        .misheardLetters = meanings(words["misheardLetters"]),
        .separators = meanings(words["separators"]),
        .units = meanings(words["units"]),
        .currencies = currencies(words["currencies"]),
        .nationalities = meanings(words["nationalities"]),
        .minorUnits = wordSet(words["minorUnits"]),
        .wholeCurrencies = wordSet(words["wholeCurrencies"]),
        .fineCurrencies = wordSet(words["fineCurrencies"]),
        .hesitations = wordSet(words["hesitations"]),
        .common = wordSet(words["common"]),
        .legalForms = wordSet(words["legalForms"]),
    };
}

} // namespace

const Lexicon &lexicon()
{
    static const Lexicon english = load();
    return english;
}

QJsonObject readWords(const QString &resource)
{
    return QJsonDocument::fromJson(QResource(resource).uncompressedData()).object();
}

QStringList wordList(const QJsonValue &list)
{
    QStringList entries;
    for (const QJsonValue line : list.isArray() ? list.toArray() : QJsonArray{list}) {
        for (const QString &entry : line.toString().split(u','))
            entries += entry.trimmed();
    }
    entries.removeAll(QString());
    return entries;
}

QSet<QString> wordSet(const QJsonValue &list)
{
    return wordList(list) | std::ranges::to<QSet<QString>>();
}

} // namespace earmark::spoken
