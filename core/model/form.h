#pragma once

#include "core/model/value.h"

#include <QStringList>

#include <memory>

namespace earmark {

/// What a form's recordings are about. Providers are approved for one class at a time.
enum class DataClass { Finance, Hiring, Catalog, General };
template <>
inline constexpr std::array EnumNames<DataClass>{"finance", "hiring", "catalog", "general"};

/// A score that a criterion can be given, and what earns it.
struct Level
{
    int score = 0;
    QString anchor;

    bool operator==(const Level &) const = default;
};

struct FieldSpec
{
    QString key;
    QString label;
    FieldType type = FieldType::Text;
    bool required = false; ///< A record cannot be accepted without it.
    QStringList choices;   ///< The values that a choice can take.
    QString description;   ///< What it holds, or what a score judges.
    QList<Level> levels;   ///< The scores that it can be given, lowest first.

    /// Null if the value is none of its scores.
    const Level *level(const Value &value) const;
};

struct TableSpec
{
    QString key;
    QString label;
    QList<FieldSpec> columns;

    const FieldSpec *column(QStringView columnKey) const;
};

/// Fields whose values, all alike in two records of one tenant, mark the records as duplicates.
struct DuplicateKey
{
    QStringList fields;
    bool blocksAcceptance = false; ///< Otherwise it only warns.
};

/// How a form's recordings are read: cues, sums and look-ups. Only core/extract looks inside.
struct FormRules;

/// One version of a form. Everything that sets an invoice apart from a product is in here.
struct Form
{
    QString id;
    int version = 1;
    QString title;
    DataClass dataClass = DataClass::General;
    QList<FieldSpec> fields;
    QList<TableSpec> tables;
    QString headlineField; ///< Names a record in a list, such as its supplier. May be empty.
    QString figureField;   ///< Stands beside the headline, such as its total. May be empty.
    QString supplierField; ///< Is looked up in the supplier list. May be empty.
    QString writtenField;  ///< Holds the description that came with a recording. May be empty.
    QList<DuplicateKey> duplicateKeys;
    std::shared_ptr<const FormRules> rules;

    const FieldSpec *field(QStringView key) const;
    const TableSpec *table(QStringView key) const;
    /// Scores judge a candidate, so with any the recording is an interview and speakers have roles.
    bool hasScores() const;
};

} // namespace earmark
