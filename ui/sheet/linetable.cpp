#include "ui/sheet/linetable.h"

#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/sheet/fieldeditor.h"
#include "ui/sheet/fieldnote.h"
#include "ui/theme/icons.h"

#include <QToolButton>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr int CellPadding = space::XS + 2;
constexpr int WidestColumn = 110;

/// The state of the cell that most needs a person.
Status statusOf(const QList<FieldEditor *> &cells)
{
    const auto urgency = [](const FieldEditor *cell) {
        return std::pair(cell->needsPerson(), cell->field().status);
    };
    return std::ranges::max(cells, {}, urgency)->status();
}

} // namespace

LineTable::LineTable(const TableSpec &spec, const QList<QAction *> &rowActions, QWidget *parent)
    : QWidget(parent)
    , m_spec(spec)
    , m_body(column({}, 0))
{
    QBoxLayout *headings = row({}, 2, {0, 0, IconSize + space::XS + 2, space::XS});
    for (const FieldSpec &column : spec.columns) {
        auto *heading = new Label(column.label, TextStyle::Small, Tone::Muted);
        heading->setContentsMargins(CellPadding, 0, CellPadding, 0);
        if (column.type == FieldType::Money || column.type == FieldType::Number)
            heading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        headings->addWidget(heading);
        m_headings << heading;
    }
    m_header = boxed(column({headings, rule()}, 0));

    auto *add = new Button(tr("Add Row"));
    add->setIcon(icon(u"add"_s));
    add->setFlat(true);
    add->setFocusPolicy(Qt::NoFocus);
    connect(add, &Button::clicked, this, &LineTable::rowWanted);
    QBoxLayout *title = row({Grow{new Label(spec.label, TextStyle::Strong)}}, 0);
    for (QAction *action : rowActions) {
        QToolButton *button = makeToolButton(action);
        title->addWidget(button);
        button->hide();
        connect(action, &QAction::enabledChanged, button, &QToolButton::setVisible);
    }
    title->addWidget(add);
    setLayout(column({title, m_header, m_body}, 0));
}

QList<FieldEditor *> LineTable::editors() const
{
    QList<FieldEditor *> all;
    for (const Line &line : m_lines)
        all << line.cells;
    return all;
}

qsizetype LineTable::indexOf(const QString &rowId) const
{
    return std::ranges::find(m_lines, rowId, &Line::id) - m_lines.begin();
}

void LineTable::setRows(const QList<Row> &rows)
{
    QList<Line> lines;
    for (const Row &row : rows) {
        const qsizetype known = indexOf(row.id);
        const Line line = known < m_lines.size() ? m_lines.takeAt(known) : makeLine(row.id);
        if (m_body->indexOf(line.widget) != lines.size()) {
            m_body->removeWidget(line.widget);
            m_body->insertWidget(int(lines.size()), line.widget);
            line.widget->show();
        }
        for (FieldEditor *cell : line.cells)
            cell->setField(row.cells.value(cell->path().column));
        lines << line;
    }
    for (const Line &gone : std::exchange(m_lines, lines)) {
        for (FieldEditor *cell : gone.cells)
            cell->blockSignals(true);
        delete gone.widget;
    }
    m_header->setHidden(rows.isEmpty());
    fitColumns();
}

LineTable::Line LineTable::makeLine(const QString &id)
{
    QBoxLayout *cells = row({}, 2, {0, 1, 0, 1});
    QBoxLayout *stack = column({cells}, 0);
    Line line{id, boxed(stack), {}};
    for (const FieldSpec &column : std::as_const(m_spec.columns)) {
        auto *cell = new FieldEditor({m_spec.key, id, column.key}, column);
        cells->addWidget(cell, 0, Qt::AlignTop);
        stack->addWidget(new FieldNote(*cell, line.widget));
        line.cells << cell;
        connect(cell, &FieldEditor::textChanged, this, [this, cell] {
            if (cell->hasFocus())
                fitColumns();
        });
        emit editorMade(cell);
    }
    stack->addWidget(rule());

    auto *badge = new Label;
    badge->setFixedSize(IconSize, controlHeight());
    cells->addSpacing(space::XS);
    cells->addWidget(badge, 0, Qt::AlignTop);
    for (const FieldEditor *cell : std::as_const(line.cells)) {
        connect(cell, &FieldEditor::changed, badge, [badge, siblings = line.cells] {
            const Status status = statusOf(siblings);
            badge->setStatus(status);
            badge->setToolTip(status.text);
        });
    }
    return line;
}

/// The first column takes the room that the others leave.
void LineTable::fitColumns()
{
    for (qsizetype column = 1; column < m_headings.size(); ++column) {
        Label *heading = m_headings.at(column);
        int width = heading->fontMetrics().horizontalAdvance(heading->text());
        for (const Line &line : std::as_const(m_lines)) {
            const FieldEditor *cell = line.cells.at(column);
            width = std::max(width, cell->fontMetrics().horizontalAdvance(cell->text()));
        }
        width = std::min(width + 2 * CellPadding + 3, WidestColumn);
        heading->setFixedWidth(width);
        for (const Line &line : std::as_const(m_lines))
            line.cells.at(column)->setFixedWidth(width);
    }
}

} // namespace earmark
