#pragma once

#include "core/extract/search/search.h"

namespace earmark::reading {

/// A field while the case for and against its value is being gathered.
struct Entry
{
    FieldId field = NoField;
    const FieldRule *rule = nullptr;
    std::optional<Value> value;
    QList<Mention> mentions;  ///< The one that gives the value, then any that repeat or add to it.
    QList<Mention> withdrawn; ///< Those that the speaker corrected.
    QStringList grounds;
    QStringList doubts;
    QList<Value> alternatives;
    bool addsUp = false;          ///< A sum bears it out, which settles how it was heard.
    bool recurs = false;          ///< A sum finds the same figure said elsewhere.
    bool ragged = false;          ///< A stray digit or letter lies against it.
    bool mended = false;          ///< Arithmetic changed it from what was heard.
    QList<const Entry *> sources; ///< What it was worked out from, if it was never said.

    const Candidate *candidate() const
    {
        return mentions.isEmpty() ? nullptr : mentions.first().candidate;
    }
    std::optional<Decimal> figure() const;
    void doubt(const QString &reason, const std::optional<Value> &alternative = {});
    bool isTrusted() const;
};

/// By FieldId. Entries point at each other, so they stay where they are.
using Entries = std::vector<Entry>;

struct DraftRow
{
    const TableRule *table = nullptr;
    Entries cells;
};

/// One record, between the search and the finished sheet.
struct Draft
{
    Draft(const FormRules &rules, const Account &account);
    Q_DISABLE_COPY_MOVE(Draft)

    /// Every field and cell that has a value.
    QList<Entry *> filled();
    /// Those of them that are money.
    QList<Entry *> amounts();
    /// The listed supplier, if one is fairly sure; otherwise one of whom nothing is known.
    Supplier supplier() const;

    Entries fields;
    std::vector<DraftRow> rows;
    Span span;
};

/// All that the stages after the search go by.
struct Context
{
    const Transcript &transcript;
    const FormRules &rules;
    const Setting &setting;
    const Lattice &lattice;
    const QList<Mention> &mentions;
};

Sheet toSheet(const Draft &draft, const Context &context);

} // namespace earmark::reading
