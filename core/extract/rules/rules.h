#pragma once

#include "core/model/form.h"
#include "core/spoken/dates.h"
#include "core/spoken/phrases.h"

namespace earmark {
namespace reading {

/// An index into FormRules::fields.
using FieldId = qsizetype;
constexpr FieldId NoField = -1;

/// A field or a table's column.
struct FieldRule
{
    FieldSpec spec;
    bool isColumn = false;
    bool hidden = false;     ///< Read for the sake of a sum or a date, but not shown.
    bool unprompted = false; ///< A value of its type that nothing else claims is probably its.
    bool adds = false;       ///< Several values, each with its own cue, are parts of it.
    bool listed = false;     ///< It names a supplier.
    QStringList units;       ///< Those that a measure can be in. Empty for any.
    QStringList endings;     ///< The cents that an amount often ends in.
    spoken::Lean lean = spoken::Lean::Past;
    FieldId countsFrom = NoField; ///< An unsaid date is this date plus `countsDays`.
    FieldId countsDays = NoField;

    bool isFigure() const
    {
        return spec.type == FieldType::Money || spec.type == FieldType::Number;
    }
    /// As reasons and messages spell it.
    QString written(const Value &value) const
    {
        const auto *figure = std::get_if<Decimal>(&value);
        return toText(figure ? figure->trimmed(spec.type == FieldType::Money ? 2 : 0) : value);
    }
    bool isWording() const { return spec.type == FieldType::Name || spec.type == FieldType::Text; }
};

/// What a set phrase tells.
struct Cue
{
    enum class Kind {
        Prompt,     ///< A value of `field` is next to it.
        Value,      ///< It stands for `value` in `field`, as "no tax" does.
        Example,    ///< It is itself a value of `field`, as "navy" is a colour.
        Typical,    ///< Text that holds it is likely to be the value of `field`.
        Ignore,     ///< The value next to it belongs to no field.
        Qualifier,  ///< The value next to it may not be the whole of `field`, or not this record's.
        Minus,      ///< The value of `field` near it is negative, as a discount is.
        Reversal,   ///< Every amount is negative, as in a credit note.
        Topic,      ///< The recording is about this form.
        OffTopic,   ///< The recording is about something else.
        Correction, ///< What follows replaces what was said.
        Denial,     ///< The value after it is the wrong one.
        Hedge,      ///< The speaker is unsure.
    };
    enum class Side { Before, After }; ///< Of the value.

    Kind kind = Kind::Prompt;
    FieldId field = NoField;
    Side side = Side::Before;
    bool weak = false;
    Value value;
};

/// Outside a table, a column among the terms stands for its total.
struct Sum
{
    enum class Kind { Add, Multiply, Percent };

    Kind kind = Kind::Add;
    QList<FieldId> results; ///< It holds if it gives any of these, and derives the first.
    QList<FieldId> terms;
};

/// One order in which people say a row's cells.
struct RowOrder
{
    struct Cell
    {
        FieldId column = NoField;
        bool optional = false;
    };
    QList<Cell> cells;
};

struct TableRule
{
    QString key;
    QList<FieldId> columns;
    QList<RowOrder> orders;
    QList<Sum> sums;
};

} // namespace reading

struct FormRules
{
    QList<reading::FieldRule> fields;
    QList<reading::TableRule> tables;
    QList<reading::Sum> sums;
    spoken::PhraseBook phrases;
    QList<reading::Cue> cues; ///< One for each of the phrases.

    auto fieldIds() const { return std::views::iota(reading::FieldId(0), fields.size()); }
    /// The sum that adds up one of a table's columns, if any does.
    const reading::Sum *sumOfRows(const reading::TableRule &table) const
    {
        const auto found = std::ranges::find_if(sums, [&](const reading::Sum &sum) {
            return sum.terms.size() == 1 && table.columns.contains(sum.terms[0]);
        });
        return found == sums.end() ? nullptr : &*found;
    }
    bool has(reading::Cue::Kind kind) const
    {
        return std::ranges::contains(cues, kind, &reading::Cue::kind);
    }
};

} // namespace earmark
