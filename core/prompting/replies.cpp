#include "core/prompting/replies.h"

#include "core/extract/alike.h"
#include "core/extract/formfile.h"
#include "core/extract/typedvalue.h"
#include "core/model/doubt.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace earmark {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype LongestText = 400;
constexpr qsizetype MostQuotes = 10;
constexpr qsizetype MostPassages = 3;
constexpr qsizetype MostRows = 1000;
constexpr qsizetype FewestWordsOfEvidence = 4;
constexpr Millis LongestPassage = 45s;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Replies)
};

/// Servers that do not enforce the schema send numbers as numbers.
QString textOf(const QJsonValue &json)
{
    return (json.isDouble() ? QString::number(json.toDouble(), 'g', 15) : json.toString())
        .simplified();
}

std::optional<Value> valueOf(const FieldSpec &spec, const QString &text)
{
    if (text.isEmpty() || text.size() > LongestText)
        return std::nullopt;
    const Value plain = valueFromText(spec.type, text);
    switch (spec.type) {
    case FieldType::Choice:
        return spec.choices.contains(text) ? std::optional(plain) : std::nullopt;
    case FieldType::Score:
        return spec.level(plain) ? std::optional(plain) : std::nullopt;
    case FieldType::Money:
    case FieldType::Number:
    case FieldType::Date:
        // Any other spelling than the one asked for could mean two things.
        if (std::holds_alternative<QString>(plain))
            return std::nullopt;
        [[fallthrough]];
    default:
        const Result<Value> value = parseTypedValue(spec.type, text, {QLocale::c()});
        return value ? std::optional(*value) : std::nullopt;
    }
}

template <class Spec>
QStringList keysOf(const QList<Spec> &specs)
{
    return specs | std::views::transform(&Spec::key) | std::ranges::to<QStringList>();
}

bool hasExactly(const QJsonValue &object, QStringList keys)
{
    QStringList given = object.toObject().keys();
    given.sort();
    keys.sort();
    return given == keys;
}

bool hasShapeOf(const Form &form, const QJsonValue &fields)
{
    const QList<FieldSpec> asked = spokenFields(form);
    const auto isField = [&](const FieldSpec &spec) {
        return fields[spec.key]["quotes"].isArray();
    };
    const auto isTable = [&](const TableSpec &table) {
        const QJsonArray rows = fields[table.key].toArray();
        return fields[table.key].isArray() && rows.size() <= MostRows
               && std::ranges::all_of(rows, [&](const QJsonValue &row) {
                      return hasExactly(row["values"], keysOf(table.columns));
                  });
    };
    return hasExactly(fields, keysOf(asked) + keysOf(form.tables))
           && std::ranges::all_of(asked, isField) && std::ranges::all_of(form.tables, isTable);
}

void addPassage(QList<Evidence> &passages, const Evidence &passage)
{
    if (passages.size() < MostPassages
        && std::ranges::none_of(passages, std::bind_front(sharesWords, passage)))
        passages += passage;
}

QList<Evidence> passagesOf(const QJsonArray &quotes, const FieldSpec &spec, const ShownText &shown,
                           WordRange part)
{
    const qsizetype fewest = spec.type == FieldType::Score ? FewestWordsOfEvidence : 1;
    QList<Evidence> passages;
    for (const QJsonValue quote : quotes | std::views::take(MostQuotes)) {
        std::optional<WordRange> words = shown.find(quote.toString(), part);
        if (!words || words->count < fewest)
            continue;
        while (words->count > 1 && shown.transcript().time(*words).length() >= LongestPassage)
            --words->count;
        addPassage(passages, Evidence::of(shown.transcript(), *words));
    }
    return passages;
}

Field fieldOf(const FieldSpec &spec, const QString &text, const QList<Evidence> &passages)
{
    const std::optional<Value> value = valueOf(spec, text);
    if (!value)
        return {
            .reasons = {Text::tr("The model’s answer was dropped: it does not fit the field.")}};
    return {.value = value, .status = FieldStatus::Doubtful, .evidence = passages};
}

Field readField(const QJsonValue &json, const FieldSpec &spec, const Form &form,
                const ShownText &shown, WordRange part)
{
    const QJsonArray quotes = json["quotes"].toArray();
    if (quotes.isEmpty())
        return {};
    const QList<Evidence> passages = passagesOf(quotes, spec, shown, part);
    if (passages.isEmpty()) {
        return {.reasons = {form.hasScores()
                                ? Text::tr("The model’s answer was dropped: it quoted nothing that "
                                           "the candidate said in answer.")
                                : Text::tr("The model’s answer was dropped: its quote is not in "
                                           "the transcript.")}};
    }
    Field field = fieldOf(spec, textOf(json["value"]), passages);
    const QString reason = textOf(json["reason"]).left(LongestText);
    if (field.value && spec.type == FieldType::Score && !reason.isEmpty())
        field.reasons += reason;
    return field;
}

QList<Row> readRows(const QJsonArray &json, const TableSpec &table, const ShownText &shown,
                    WordRange part)
{
    QList<Row> rows;
    QList<Evidence> taken;
    for (const QJsonValue given : json) {
        // A row that was said twice is there twice, and one that was said once is not.
        const QString quote = given["quote"].toString();
        std::optional<WordRange> words = shown.find(quote, part);
        while (words && std::ranges::contains(taken, *words, &Evidence::words))
            words = shown.find(quote, {words->end(), part.end() - words->end()});
        if (!words)
            continue;
        taken += Evidence::of(shown.transcript(), *words);
        Row row;
        for (const FieldSpec &column : table.columns) {
            if (const QString text = textOf(given["values"][column.key]); !text.isEmpty())
                row.cells[column.key] = fieldOf(column, text, {taken.last()});
        }
        if (std::ranges::any_of(row.cells, [](const Field &cell) { return !!cell.value; }))
            rows += row;
    }
    return rows;
}

/// What is said later corrects what was said before, but a score is earned wherever it is shown.
Field joined(const Field &earlier, const Field &later, FieldType type)
{
    if (!earlier.value || !later.value)
        return later.value || earlier == Field() ? later : earlier;
    const bool keepsEarlier = type == FieldType::Score && *earlier.value >= *later.value;
    Field field = keepsEarlier ? earlier : later;
    const Field &other = keepsEarlier ? later : earlier;
    for (const Evidence &passage : other.evidence)
        addPassage(field.evidence, passage);
    offer(field, QList{*other.value} + other.alternatives);
    return field;
}

bool isSameRow(const Row &one, const Row &other)
{
    const auto passageOf = [](const Row &row) {
        return std::ranges::find_if(row.cells, [](const Field &cell) { return !!cell.value; })
            ->evidence.first();
    };
    return sharesWords(passageOf(one), passageOf(other));
}

} // namespace

Result<Sheet> readReply(const QJsonObject &reply, const Form &form, const ShownText &shown,
                        WordRange part)
{
    if (reply["form"] != form.id || textOf(reply["version"]) != QString::number(form.version))
        return fail(ErrorKind::Server, Text::tr("The model answered for another form or version."));
    const QJsonValue fields = reply["fields"];
    if (!hasShapeOf(form, fields))
        return fail(ErrorKind::Server, Text::tr("The model’s answer lacks the form’s fields, or "
                                                "has others."));
    Sheet sheet;
    for (const FieldSpec &spec : spokenFields(form))
        sheet.fields[spec.key] = readField(fields[spec.key], spec, form, shown, part);
    for (const TableSpec &table : form.tables)
        sheet.tables[table.key] = readRows(fields[table.key].toArray(), table, shown, part);
    return sheet;
}

void appendPart(Sheet &whole, const Sheet &part, const Form &form)
{
    for (const auto &[key, field] : part.fields.asKeyValueRange())
        whole.fields[key] = joined(whole.fields[key], field, form.field(key)->type);
    for (const auto &[key, rows] : part.tables.asKeyValueRange()) {
        // Parts overlap, and a row at the end of one may have been cut short.
        whole.tables[key].removeIf([&rows](const Row &earlier) {
            return std::ranges::any_of(rows, std::bind_front(isSameRow, earlier));
        });
        whole.tables[key] += rows;
    }
}

void offer(Field &field, const QList<Value> &values)
{
    for (const Value &value : values) {
        if (!isAlike(value, *field.value) && !field.alternatives.contains(value))
            field.alternatives += value;
    }
    field.alternatives = field.alternatives.mid(0, MostAlternatives);
}

bool sharesWords(const Evidence &one, const Evidence &other)
{
    return one.words.overlaps(other.words);
}

} // namespace earmark
