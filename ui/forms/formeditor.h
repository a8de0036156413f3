#pragma once

#include "core/forms/formdraft.h"
#include "ui/forms/drafttrial.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace earmark {

class FieldPane;
class Label;
class TextTable;

/// Edits a draft: its title, its list of fields, and the chosen one. A sentence can be tried on it.
class FormEditor : public QWidget
{
    Q_OBJECT

public:
    explicit FormEditor(QWidget *parent = nullptr);

    const FormDraft &draft() const { return m_draft; }
    void edit(const FormDraft &draft);
    /// Puts the cursor in the title, ready to type over it.
    void selectTitle();

signals:
    void edited();

protected:
    void changeEvent(QEvent *event) override;

private:
    /// A field or a table, or with `column` one of that table's columns.
    struct Place
    {
        qsizetype field = 0;
        std::optional<qsizetype> column;

        qsizetype index() const { return column.value_or(field); }
        bool operator==(const Place &) const = default;
    };

    void arrange();
    QList<Place> places() const;
    QList<FieldDraft> &siblings();
    bool canMove(qsizetype step);

    void choose(Place place);
    void listFields();
    void enableActions();
    void noteEdit();
    void runTrial();
    void showTrial();

    void addField();
    void addTable();
    void addColumn();
    void insert(Place place, const FieldDraft &field);
    void remove();
    void move(qsizetype step);

    FormDraft m_draft;
    Place m_place;
    DraftTrial m_trial;

    QLineEdit *m_title;
    QComboBox *m_class;
    TextTable *m_outline;
    QLineEdit *m_sentence;
    Label *m_verdict;
    FieldPane *m_pane;
    QAction *m_addField;
    QAction *m_addTable;
    QAction *m_addColumn;
    QAction *m_up;
    QAction *m_down;
    QAction *m_remove;
};

} // namespace earmark
