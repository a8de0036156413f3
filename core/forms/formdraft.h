#pragma once

#include "core/model/form.h"

#include <QJsonObject>

namespace earmark {

struct ChoiceDraft
{
    QString value;
    QString phrases; ///< Other ways to say it, with commas between them.
};

/// A field, a criterion, a table or a column, as it is being edited.
struct FieldDraft
{
    QString key; ///< Empty until it is first saved, and then never changed.
    QString label;
    FieldType type = FieldType::Text;
    bool required = false;
    bool unprompted = false;
    QString description;
    QStringList cues;
    QList<ChoiceDraft> choices;
    QList<Level> levels;
    bool isTable = false;
    QList<FieldDraft> columns;
    QJsonObject original; ///< Whatever else its file says is kept.

    bool isHidden() const { return original["hidden"].toBool(); }
    bool isCued() const
    {
        return !isTable && type != FieldType::Score && original["written"] != true;
    }
};

/// A form or a rubric, as it is being edited.
struct FormDraft
{
    QString id; ///< Empty until it is first saved.
    int version = 0;
    QString title;
    DataClass dataClass = DataClass::General;
    bool isRubric = false;
    QList<FieldDraft> fields; ///< Tables come last.
    QJsonObject original;

    /// `file` must be valid.
    static FormDraft of(const QJsonObject &file);

    /// New fields get keys from their labels, and sums and the like that name a field that is gone
    /// are left out. parseForm() says whether the file is valid.
    QByteArray toFile() const;
};

/// A key or an id like the label, and unlike those that are taken.
QString keyFor(const QString &label, const QStringList &taken);

} // namespace earmark
