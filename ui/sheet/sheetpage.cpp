#include "ui/sheet/sheetpage.h"

#include "ui/parts/layout.h"
#include "ui/sheet/criterionnote.h"
#include "ui/sheet/fieldnote.h"
#include "ui/sheet/linetable.h"
#include "ui/sheet/scoreeditor.h"
#include "ui/theme/icons.h"

#include <QGridLayout>

namespace earmark {
namespace {

constexpr int RowPadding = 3;

Label *makeBadge(FieldEditor *editor)
{
    auto *badge = new Label({}, TextStyle::SmallStrong);
    badge->setFixedSize(badge->fontMetrics().horizontalAdvance(FieldEditor::tr("Confirmed"))
                            + IconSize + space::M,
                        controlHeight());
    QObject::connect(editor, &FieldEditor::changed, badge,
                     [editor, badge] { badge->setStatus(editor->status()); });
    return badge;
}

/// Level with the first line of an editor that may have grown.
QLayout *atTop(QWidget *widget)
{
    QBoxLayout *cell = column({}, 0, {0, RowPadding, 0, RowPadding});
    cell->addWidget(widget, 0, Qt::AlignTop);
    return cell;
}

void addRule(QGridLayout &grid)
{
    grid.addLayout(column({rule()}, 0, {0, space::XS, space::M, space::S}), grid.rowCount(), 0, 1,
                   3);
}

} // namespace

SheetPage::SheetPage(const Form &form, const QList<QAction *> &rowActions, QWidget *parent)
    : QWidget(parent)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::M);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    QBoxLayout *page = column({grid}, space::M, {space::XL, space::XS, space::XS, space::L});
    setLayout(page);

    for (const FieldSpec &spec : form.fields) {
        if (spec.type == FieldType::Score)
            addScore(spec, *grid);
        else
            addField(spec, *grid);
    }
    for (const TableSpec &spec : form.tables) {
        m_tables << new LineTable(spec, rowActions);
        page->addWidget(m_tables.last());
    }
    if (m_fields.isEmpty() && m_tables.isEmpty())
        page->addWidget(paragraph(tr("This form has no fields. The transcript is the record."),
                                  TextStyle::Body));
    page->addStretch();
}

void SheetPage::addField(const FieldSpec &spec, QGridLayout &grid)
{
    auto *editor = new FieldEditor({spec.key}, spec);
    auto *label = new Label(spec.label, TextStyle::Body, Tone::Muted);
    label->setFixedSize(std::min(label->sizeHint().width(), 5 * controlHeight()), controlHeight());
    if (!m_fields.isEmpty() && m_fields.last()->spec().type == FieldType::Score)
        addRule(grid);

    const int line = grid.rowCount();
    grid.addLayout(atTop(label), line, 0);
    grid.addLayout(atTop(editor), line, 1);
    grid.addLayout(atTop(makeBadge(editor)), line, 2);
    grid.addWidget(new FieldNote(*editor, this), line + 1, 1, 1, 2);
    m_fields << editor;
}

void SheetPage::addScore(const FieldSpec &spec, QGridLayout &grid)
{
    auto *editor = new ScoreEditor(spec);
    addRule(grid);
    const int line = grid.rowCount();
    grid.addLayout(row({Grow{paragraph(spec.label, TextStyle::Strong, Tone::Plain)}, editor}), line,
                   0, 1, 2);
    grid.addWidget(makeBadge(editor), line, 2);
    grid.addWidget(new CriterionNote(*editor, this), line + 1, 0, 1, 3);
    m_fields << editor;
}

} // namespace earmark
