#pragma once

#include "core/model/form.h"

#include <QWidget>

class QGridLayout;

namespace earmark {

class FieldEditor;
class LineTable;

/// Lays out the editors of one version of a form, with their labels, states and notes.
class SheetPage : public QWidget
{
    Q_OBJECT

public:
    /// `rowActions` stand by each table's title.
    SheetPage(const Form &form, const QList<QAction *> &rowActions, QWidget *parent = nullptr);

    const QList<FieldEditor *> &fields() const { return m_fields; }
    const QList<LineTable *> &tables() const { return m_tables; }

private:
    void addField(const FieldSpec &spec, QGridLayout &grid);
    void addScore(const FieldSpec &spec, QGridLayout &grid);

    QList<FieldEditor *> m_fields;
    QList<LineTable *> m_tables;
};

} // namespace earmark
