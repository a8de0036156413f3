#pragma once

#include "core/model/listening.h"
#include "core/model/value.h"

#include <QMap>
#include <QStringList>

namespace earmark {

enum class FieldStatus {
    Missing,
    Doubtful,
    Checked,   ///< The machine has grounds to trust it, and its reasons give them.
    Confirmed, ///< By a person.
};
template <>
inline constexpr std::array EnumNames<FieldStatus>{"missing", "doubtful", "checked", "confirmed"};

/// Where a value was said. The times and the quote outlast the transcript that `words` indexes.
struct Evidence
{
    WordRange words;
    TimeSpan time;
    QString quote;

    static Evidence of(const Transcript &transcript, WordRange words)
    {
        return {words, transcript.time(words), transcript.text(words)};
    }
    bool operator==(const Evidence &) const = default;
};

struct Field
{
    std::optional<Value> value;
    FieldStatus status = FieldStatus::Missing;
    QStringList reasons;
    QList<Value> alternatives;
    QList<Evidence> evidence; ///< Best first.

    /// The value, if there is one of that type.
    template <class T>
    std::optional<T> as() const
    {
        const T *held = value ? std::get_if<T>(&*value) : nullptr;
        return held ? std::optional(*held) : std::nullopt;
    }
    bool operator==(const Field &) const = default;
};

struct Row
{
    QString id; ///< Unique in its table. An extractor numbers its rows from "1".
    QMap<QString, Field> cells;

    bool operator==(const Row &) const = default;
};

/// A form, filled in. A key that is absent reads as a missing field.
struct Sheet
{
    QMap<QString, Field> fields;
    QMap<QString, QList<Row>> tables;

    bool operator==(const Sheet &) const = default;
};

/// Names a field, or with `row` and `column` a cell of the table `key`.
struct FieldPath
{
    QString key;
    QString row;
    QString column;

    bool isCell() const { return !column.isEmpty(); }
    auto operator<=>(const FieldPath &) const = default;
};

/// Something wrong with a sheet as it stands, such as a sum that does not add up.
struct Problem
{
    QString message;
    QList<FieldPath> fields;
    bool blocksAcceptance = false;

    bool operator==(const Problem &) const = default;
};

/// The language model that read a sheet.
struct Reader
{
    QString provider;
    QString model;

    bool operator==(const Reader &) const = default;
};

/// What one extractor read from one transcript under one version of a form. It never changes.
struct Extraction
{
    Sheet sheet;
    QStringList notes;         ///< About the recording as a whole, such as "No speech was heard."
    QList<Question> questions; ///< Passages whose second listen would settle a doubt.
    /// The words of each record, when the recording names several. The sheet holds the first.
    QList<WordRange> parts;
    QList<Turn> turns; ///< Who spoke, where reading tells more than hearing did, as with roles.
    std::optional<Reader> reader; ///< Empty if the device did.
    bool mayBeOffTopic = false;   ///< It may well belong under another form.
    QList<WordRange> shared; ///< Statements that only one of the parts has, and may hold for all.

    bool operator==(const Extraction &) const = default;
};

} // namespace earmark
