#pragma once

#include "core/forms/formdraft.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace earmark {

class PairList;
class TextBox;

/// Edits one field, criterion, table or column, and shows only what applies to it.
class FieldPane : public QScrollArea
{
    Q_OBJECT

public:
    enum class Kind { Field, Criterion, Column };

    explicit FieldPane(QWidget *parent = nullptr);

    void edit(const FieldDraft &field, Kind kind);
    /// Puts the cursor in the name, ready to type over it.
    void selectName();

    static QString titleOf(FieldType type);
    /// Four levels, still without their anchors.
    static QList<Level> blankLevels();

signals:
    void edited(const earmark::FieldDraft &field);

private:
    void arrange();
    void showWhatApplies();
    void collect();

    FieldDraft m_field;
    Kind m_kind = Kind::Field;
    bool m_isFilling = false;

    QLineEdit *m_label;
    QComboBox *m_type;
    QCheckBox *m_required;
    QCheckBox *m_unprompted;
    TextBox *m_description;
    TextBox *m_cues;
    PairList *m_choices;
    PairList *m_levels;
    QWidget *m_tableHelp;
    QWidget *m_hiddenHelp;
};

} // namespace earmark
