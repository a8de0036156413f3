#include "core/store/storedjson.h"

#include "core/model/listening.h"
#include "core/model/review.h"
#include "core/store/database.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace earmark {
namespace {

// The stored format. A struct is an array of these members, and a variant is an array of its index
// and its value, so both may grow at the end and change in no other way without a migration.
template <class T>
constexpr auto Members = nullptr;

// clang-format off
template <> constexpr std::tuple Members<TimeSpan>{&TimeSpan::start, &TimeSpan::end};
template <> constexpr std::tuple Members<WordRange>{&WordRange::first, &WordRange::count};
template <> constexpr std::tuple Members<Turn>{&Turn::words, &Turn::speaker};
template <> constexpr std::tuple Members<Word>{
    &Word::text, &Word::time, &Word::confidence, &Word::speaker};
template <> constexpr std::tuple Members<Transcript>{
    &Transcript::engine, &Transcript::model, &Transcript::language, &Transcript::words,
    &Transcript::unheard, &Transcript::own};
template <> constexpr std::tuple Members<Question>{&Question::time, &Question::prompt};
template <> constexpr std::tuple Members<Answer>{
    &Answer::question, &Answer::words};
template <> constexpr std::tuple Members<Evidence>{
    &Evidence::words, &Evidence::time, &Evidence::quote};
template <> constexpr std::tuple Members<Field>{
    &Field::value, &Field::status, &Field::reasons, &Field::alternatives, &Field::evidence};
template <> constexpr std::tuple Members<Row>{&Row::id, &Row::cells};
template <> constexpr std::tuple Members<Sheet>{&Sheet::fields, &Sheet::tables};
template <> constexpr std::tuple Members<Reader>{&Reader::provider, &Reader::model};
template <> constexpr std::tuple Members<Extraction>{
    &Extraction::sheet, &Extraction::notes, &Extraction::questions, &Extraction::parts,
    &Extraction::turns, &Extraction::reader, &Extraction::mayBeOffTopic, &Extraction::shared};
template <> constexpr std::tuple Members<FieldPath>{
    &FieldPath::key, &FieldPath::row, &FieldPath::column};
template <> constexpr std::tuple<> Members<Withdrawal>{};
template <> constexpr std::tuple Members<SetValue>{&SetValue::value, &SetValue::evidence};
template <> constexpr std::tuple Members<PlaceRow>{&PlaceRow::position};
template <> constexpr std::tuple Members<KeepRows>{&KeepRows::extraction};
template <> constexpr std::tuple Members<Decision>{
    &Decision::state, &Decision::note, &Decision::extraction, &Decision::approver,
    &Decision::fingerprint};
template <> constexpr std::tuple Members<Filing>{
    &Filing::formId, &Filing::tenant, &Filing::locale, &Filing::recorded, &Filing::recordedSource};
template <> constexpr std::tuple Members<SetEvidence>{&SetEvidence::evidence};
template <> constexpr std::tuple Members<SetSpeakers::Span>{
    &SetSpeakers::Span::words, &SetSpeakers::Span::time, &SetSpeakers::Span::speaker};
template <> constexpr std::tuple Members<SetSpeakers>{&SetSpeakers::spans};
template <> constexpr std::tuple Members<Edit>{&Edit::target, &Edit::change};
// clang-format on

template <class T>
concept Struct = !std::is_null_pointer_v<decltype(Members<T>)>;
template <class T>
concept Variant = requires(T value) { value.valueless_by_exception(); };
template <class T>
concept List = std::same_as<T, QList<typename T::value_type>>;
template <class T>
concept Map = std::same_as<T, QMap<QString, typename T::mapped_type>>;

template <class... Ts>
QJsonValue encodeAll(const Ts &...values);

template <class T>
QJsonValue encode(const T &value)
{
    if constexpr (Struct<T>) {
        return std::apply([&](auto... member) { return encodeAll(value.*member...); }, Members<T>);
    } else if constexpr (Variant<T>) {
        return std::visit([&](const auto &held) { return encodeAll(int(value.index()), held); },
                          value);
    } else if constexpr (Optional<T>) {
        return value ? encode(*value) : QJsonValue();
    } else if constexpr (List<T>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(encode(item));
        return array;
    } else if constexpr (Map<T>) {
        QJsonObject object;
        for (const auto &[key, item] : value.asKeyValueRange())
            object.insert(key, encode(item));
        return object;
    } else {
        return QJsonValue::fromVariant(toColumn(value));
    }
}

template <class... Ts>
QJsonValue encodeAll(const Ts &...values)
{
    QJsonArray array;
    (array.append(encode(values)), ...);
    return array;
}

template <class T>
void decode(const QJsonValue &json, T &value);

template <Variant T, std::size_t Index = 0>
void decodeVariant(const QJsonValue &json, T &value)
{
    if constexpr (Index < std::variant_size_v<T>) {
        if (json[0].toInteger() == Index)
            decode(json[1], value.template emplace<Index>());
        else
            decodeVariant<T, Index + 1>(json, value);
    }
}

template <class T>
void decode(const QJsonValue &json, T &value)
{
    if (json.isUndefined() || json.isNull())
        return;
    if constexpr (Struct<T>) {
        [[maybe_unused]] qsizetype index = 0;
        std::apply([&](auto... member) { (decode(json[index++], value.*member), ...); },
                   Members<T>);
    } else if constexpr (Variant<T>) {
        decodeVariant(json, value);
    } else if constexpr (Optional<T>) {
        decode(json, value.emplace());
    } else if constexpr (List<T>) {
        for (const QJsonArray array = json.toArray(); const QJsonValue item : array)
            decode(item, value.emplaceBack());
    } else if constexpr (Map<T>) {
        const QJsonObject object = json.toObject();
        for (auto item = object.begin(); item != object.end(); ++item)
            decode(item.value(), value[item.key()]);
    } else {
        value = fromColumn<T>(json.toVariant());
    }
}

} // namespace

template <class T>
QString toStoredJson(const T &value)
{
    return QString::fromUtf8(encode(value).toJson(QJsonDocument::Compact));
}

template <class T>
T fromStoredJson(const QString &json, Database &database)
{
    const QJsonValue parsed = QJsonValue::fromJson(json.toUtf8());
    if (!parsed.isArray())
        database.reportDamage();
    T value;
    decode(parsed, value);
    return value;
}

template QString toStoredJson(const Transcript &);
template QString toStoredJson(const Answer &);
template QString toStoredJson(const Extraction &);
template QString toStoredJson(const Edit &);
template QString toStoredJson(const QList<QUuid> &);
template Transcript fromStoredJson(const QString &, Database &);
template Answer fromStoredJson(const QString &, Database &);
template Extraction fromStoredJson(const QString &, Database &);
template Edit fromStoredJson(const QString &, Database &);
template QList<QUuid> fromStoredJson(const QString &, Database &);

} // namespace earmark
