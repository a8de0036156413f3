#pragma once

#include "core/model/form.h"
#include "core/model/review.h"

#include <QCoreApplication>

#include <map>

namespace earmark {

/// What a review log comes to. It depends on which entries there are, and never on their order.
class ReviewLog
{
    Q_DECLARE_TR_FUNCTIONS(ReviewLog)

public:
    using SheetOf = std::function<Sheet(QUuid extraction)>;

    explicit ReviewLog(const QList<ReviewEntry> &entries);

    /// The entries for a target that no other supersedes.
    QList<QUuid> heads(const FieldPath &target) const;

    /// Those entries. Desks that were apart leave several, of which the last stands.
    QList<ReviewEntry> entriesFor(const FieldPath &target) const;
    /// Whether people have set different values without seeing each other's.
    bool isDisputed(const FieldPath &target) const;

    /// What stands for a target. A Withdrawal when nothing does.
    Change current(const FieldPath &target) const;

    template <class T>
    std::optional<T> current(const FieldPath &target) const
    {
        const Change change = current(target);
        const T *held = std::get_if<T>(&change);
        return held ? std::optional(*held) : std::nullopt;
    }

    Decision decision() const { return current<Decision>({}).value_or(Decision()); }

    /// Where a row stands, or nothing if it was removed. An extractor's rows stand at their number.
    std::optional<double> position(const FieldPath &row) const;

    /// Lays what people said over the machine's sheet, giving every part of the form a field.
    Sheet fold(const Form &form, const Sheet &machine, const SheetOf &sheetOf) const;

private:
    Field foldField(const FieldPath &path, const Field &machine) const;
    void keepRivals(const FieldPath &path, Field &field) const;
    QList<Row> foldTable(const TableSpec &table, QList<Row> rows) const;

    std::map<FieldPath, QList<ReviewEntry>> m_heads;
};

} // namespace earmark
