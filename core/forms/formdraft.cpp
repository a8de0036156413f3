#include "core/forms/formdraft.h"

#include "core/extract/rubricfile.h"
#include "core/model/jsonarray.h"
#include "core/spoken/lexicon.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace earmark {
namespace {

using spoken::wordList;

/// A key that would say nothing is left out.
void put(QJsonObject &object, const QString &key, const QJsonValue &value)
{
    if (QList<QJsonValue>{false, QString(), QJsonArray()}.contains(value))
        object.remove(key);
    else
        object[key] = value;
}

FieldDraft draftOf(const QJsonObject &json, bool isCriterion)
{
    FieldDraft field{
        .key = json[isCriterion ? "id" : "key"].toString(),
        .type = fromName<FieldType>(json["type"].toString()).value_or(FieldType::Score),
        .required = json["required"].toBool(),
        .unprompted = json["unprompted"].toBool(),
        .description = json["description"].toString(),
        .cues = wordList(json["cues"]),
        .isTable = json.contains("columns"),
        .original = json,
    };
    field.label = json[isCriterion ? "name" : "label"].toString(field.key);
    const QJsonObject values =
        field.type == FieldType::Choice ? json["values"].toObject() : QJsonObject();
    for (const QString &value : values.keys())
        field.choices += {value, wordList(values[value]).join(", ")};
    for (const QJsonValue level : json["levels"].toArray())
        field.levels += {level["score"].toInt(), level["anchor"].toString()};
    for (const QJsonValue column : json["columns"].toArray())
        field.columns += draftOf(column.toObject(), false);
    return field;
}

/// A key that a saved field had is not given to a new one, which would inherit its corrections.
QList<FieldDraft> withKeys(QList<FieldDraft> fields, QStringList taken)
{
    for (const FieldDraft &field : std::as_const(fields))
        taken += field.key;
    for (FieldDraft &field : fields) {
        if (field.key.isEmpty())
            taken += field.key = keyFor(field.label, taken);
        field.columns = withKeys(field.columns, {});
    }
    return fields;
}

QJsonArray levelsOf(const FieldDraft &field)
{
    return arrayOf(field.levels, [](const Level &level) {
        return QJsonObject{{"score", level.score}, {"anchor", level.anchor}};
    });
}

QJsonObject criterionOf(const FieldDraft &field)
{
    return {{"id", field.key},
            {"name", field.label},
            {"description", field.description},
            {"levels", levelsOf(field)}};
}

QJsonObject fieldOf(const FieldDraft &field)
{
    // What else the file says of a field, such as its units, may not hold for another type.
    QJsonObject json =
        field.original["type"] == nameOf(field.type) ? field.original : QJsonObject();
    json["key"] = field.key;
    json["type"] = nameOf(field.type);
    put(json, "label", field.label);
    put(json, "required", field.required);
    put(json, "description", field.description);
    if (field.type == FieldType::Score)
        json["levels"] = levelsOf(field);
    if (!field.isCued())
        return json;

    put(json, "unprompted", field.unprompted);
    if (field.cues != wordList(json["cues"]))
        put(json, "cues", QJsonArray::fromStringList(field.cues));
    if (field.type == FieldType::Choice) {
        QJsonObject values;
        for (const ChoiceDraft &choice : field.choices)
            values[choice.value] = choice.phrases;
        json["values"] = values;
    }
    return json;
}

QStringList keysOf(const QList<FieldDraft> &fields, const QList<FieldType> &types = {})
{
    QStringList keys;
    for (const FieldDraft &field : fields) {
        if (!field.isTable && (types.isEmpty() || types.contains(field.type)))
            keys += field.key;
        for (const QString &column : keysOf(field.columns, types))
            keys += field.key + u'.' + column;
    }
    return keys;
}

/// Keeps the entries of a list, such as "sums", whose members name only these keys.
void keepWhatNames(const QStringList &keys, QJsonObject &parent, const QString &list)
{
    QJsonArray kept;
    for (const QJsonValue entry : parent.value(list).toArray()) {
        QStringList named;
        for (const QJsonValue member : entry.toObject())
            named += wordList(member);
        if (std::ranges::all_of(named, [&](const QString &key) { return keys.contains(key); }))
            kept.append(entry);
    }
    put(parent, list, kept);
}

void keepSums(const QList<FieldDraft> &fields, QJsonObject &parent)
{
    keepWhatNames(keysOf(fields, {FieldType::Money, FieldType::Number}), parent, "sums");
}

/// A column that is gone leaves each order in which rows are said, and a new one may end it.
QJsonArray ordersOf(const FieldDraft &table)
{
    const QStringList keys = keysOf(table.columns);
    return arrayOf(wordList(table.original["orders"]), [&](const QString &order) {
        QStringList cells = order.split(u' ', Qt::SkipEmptyParts);
        cells.removeIf([&](QString cell) { return !keys.contains(cell.remove(u'?')); });
        for (const FieldDraft &column : table.columns) {
            if (column.original.isEmpty() && !cells.contains(column.key))
                cells += column.key + u'?';
        }
        return cells.join(u' ');
    });
}

QJsonObject tableOf(const FieldDraft &table)
{
    QJsonObject json = table.original;
    json["key"] = table.key;
    json["columns"] = arrayOf(table.columns, fieldOf);
    put(json, "label", table.label);
    put(json, "orders", ordersOf(table));
    keepSums(table.columns, json);
    return json;
}

/// The one that the file names if it is still there, or else the first that will do.
void nameField(QJsonObject &file, const QString &role, QStringList suitable, const QStringList &all)
{
    suitable.removeIf([](const QString &key) { return key.contains(u'.'); });
    if (!all.contains(file.value(role).toString()))
        put(file, role, suitable.value(0));
}

void writeFields(const QList<FieldDraft> &all, QJsonObject &file)
{
    using enum FieldType;
    const auto fieldInForm = [&all](const FieldDraft &field) {
        QJsonObject json = fieldOf(field);
        const QJsonValue counts = json.value("counts");
        if (!keysOf(all, {Date}).contains(counts["from"].toString())
            || !keysOf(all, {Number}).contains(counts["days"].toString()))
            json.remove("counts");
        return json;
    };
    QList<FieldDraft> fields;
    QList<FieldDraft> tables;
    for (const FieldDraft &field : all)
        (field.isTable ? tables : fields) += field;
    put(file, "fields", arrayOf(fields, fieldInForm));
    put(file, "tables", arrayOf(tables, tableOf));
    keepSums(all, file);

    fields.removeIf(std::mem_fn(&FieldDraft::isHidden));
    keepWhatNames(keysOf(fields), file, "duplicates");
    nameField(file, "headline", keysOf(fields, {Name, Text, Choice, Code}), keysOf(fields));
    nameField(file, "figure", keysOf(fields, {Money}), keysOf(fields));
}

} // namespace

FormDraft FormDraft::of(const QJsonObject &file)
{
    FormDraft form{
        .id = file["id"].toString(),
        .version = file["version"].toInt(1),
        .title = file["title"].toString(file["id"].toString()),
        .dataClass = fromName<DataClass>(file["class"].toString()).value_or(DataClass::Hiring),
        .isRubric = earmark::isRubric(file),
        .original = file,
    };
    for (const QString list : {"criteria", "fields", "tables"}) {
        for (const QJsonValue field : file[list].toArray())
            form.fields += draftOf(field.toObject(), form.isRubric);
    }
    return form;
}

QByteArray FormDraft::toFile() const
{
    QStringList taken = keysOf(of(original).fields);
    if (isRubric) {
        using namespace interview;
        taken << CandidateKey << RoleKey << NotesKey << RecommendationKey << CandidateToldKey;
    }
    const QList<FieldDraft> keyed = withKeys(fields, taken);

    QJsonObject file = original;
    file["id"] = id.isEmpty() ? keyFor(title, {}) : id;
    file["version"] = std::max(version, 1);
    put(file, "title", title);
    if (isRubric) {
        file["criteria"] = arrayOf(keyed, criterionOf);
    } else {
        file["class"] = nameOf(dataClass);
        writeFields(keyed, file);
    }
    return QJsonDocument(file).toJson();
}

QString keyFor(const QString &label, const QStringList &taken)
{
    constexpr qsizetype Longest = 50;
    static const QRegularExpression silent(R"([\p{M}'’])");
    static const QRegularExpression gaps("[^a-z0-9]+");
    QString stem = label.normalized(QString::NormalizationForm_KD)
                       .toLower()
                       .remove(silent)
                       .split(gaps, Qt::SkipEmptyParts)
                       .join(u'_')
                       .left(Longest);
    if (stem.isEmpty() || stem[0].isDigit())
        stem.prepend("item");
    QString key = stem;
    for (int number = 2; taken.contains(key); ++number)
        key = QString("%1_%2").arg(stem).arg(number);
    return key;
}

} // namespace earmark
