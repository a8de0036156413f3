#pragma once

#include "core/model/field.h"

#include <QWidget>

class QBoxLayout;

namespace earmark {

class Label;
class OptionRow;
class ScoreEditor;

/// Stands under a score, and says in one line what there is to go on. For the current score it
/// shows the quotes, the levels with their anchors, and any suggestion.
class CriterionNote : public QWidget
{
    Q_OBJECT

public:
    CriterionNote(ScoreEditor &editor, QWidget *parent);

private:
    QBoxLayout *makeLevels();
    void refresh();
    void showQuotes();
    QString suggestion() const;

    ScoreEditor &m_editor;
    Label *m_summary;
    Label *m_noQuotes;
    Label *m_suggestion;
    QBoxLayout *m_quoteColumn;
    QWidget *m_details = nullptr;
    QList<OptionRow *> m_levels; ///< The last is for "no evidence".
    QList<OptionRow *> m_quotes;
    QList<Evidence> m_quoted;
};

} // namespace earmark
