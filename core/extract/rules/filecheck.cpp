#include "core/extract/rules/filecheck.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace earmark::reading {
namespace {

constexpr qsizetype MostObjects = 200;

bool isWordList(const QJsonValue &list)
{
    return std::ranges::all_of(list.isArray() ? list.toArray() : QJsonArray{list},
                               [](const QJsonValue &entry) { return entry.isString(); });
}

} // namespace

bool isIdentifier(const QString &text)
{
    static const QRegularExpression shape(R"(\A[A-Za-z][\w-]{0,63}\z)");
    return text.contains(shape);
}

QString textOr(const QJsonValue &text, const QString &otherwise)
{
    const QString tidy = text.toString().simplified();
    return tidy.isEmpty() ? otherwise : tidy;
}

bool FileCheck::require(bool holds, const QString &fault)
{
    if (!holds && !m_fault)
        m_fault = fault;
    return holds;
}

void FileCheck::allowKeys(const QJsonObject &object, const QString &allowed)
{
    const QStringList known = allowed.split(u' ');
    for (const QString &key : object.keys()) {
        require(known.contains(key),
                tr("“%1” is not a key here. The keys are: %2.").arg(key, known.join(", ")));
        if (!object[key].isNull())
            requireShape(key, object[key]);
    }
}

/// Qt reads a value of the wrong type as false or as nothing, which would pass unnoticed.
void FileCheck::requireShape(const QString &key, const QJsonValue &value)
{
    const auto isOneOf = [&key](QStringView keys) { return keys.split(u' ').contains(key); };
    if (isOneOf(u"required hidden unprompted adds written blocks")) {
        require(value.isBool(),
                tr("“%1” must be true or false, without quotation marks.").arg(key));
    } else if (isOneOf(u"title label description headline figure")) {
        require(value.isString(), tr("“%1” must be text in quotation marks.").arg(key));
    } else if (isOneOf(u"topic offTopic ignore reversal cues hints qualifiers minus examples "
                       "typical units endings orders result add multiply percent")) {
        require(isWordList(value),
                tr("“%1” must be text in quotation marks, or a list of such.").arg(key));
    } else if (isOneOf(u"terms values")) {
        require(value.isObject() && std::ranges::all_of(value.toObject(), isWordList),
                tr("“%1” must give each name its phrases, as {\"van\": \"van, transit\"} does.")
                    .arg(key));
    } else if (key == "lean") {
        require(value == "future" || value == "past", tr("“lean” must be “future” or “past”."));
    }
}

QList<QJsonObject> FileCheck::objects(const QJsonObject &parent, const QString &key)
{
    const QString fault =
        tr("“%1” must be a list of at most %2 objects.").arg(key).arg(MostObjects);
    const QJsonArray array = parent[key].toArray();
    QList<QJsonObject> found;
    if (!require((parent[key].isArray() || !parent.contains(key)) && array.size() <= MostObjects,
                 fault))
        return found;
    for (const QJsonValue item : array) {
        require(item.isObject(), fault);
        found += item.toObject();
    }
    return found;
}

QString FileCheck::identifier(const QJsonObject &object, const QString &key)
{
    const QString text = object[key].toString();
    require(isIdentifier(text),
            tr("“%1” must be a letter followed by letters, digits, “_” or “-”, not “%2”.")
                .arg(key, text));
    return text;
}

} // namespace earmark::reading
