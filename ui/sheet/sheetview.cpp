#include "ui/sheet/sheetview.h"

#include "core/extract/checks.h"
#include "core/review/records.h"
#include "ui/desk/desk.h"
#include "ui/desk/reviewsession.h"
#include "ui/parts/actions.h"
#include "ui/parts/layout.h"
#include "ui/sheet/criterionnote.h"
#include "ui/sheet/fieldeditor.h"
#include "ui/sheet/fieldnote.h"
#include "ui/sheet/linetable.h"
#include "ui/sheet/scoreeditor.h"
#include "ui/sheet/suppliercompleter.h"
#include "ui/theme/icons.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

Label *makeBadge(FieldEditor *editor)
{
    auto *badge = new Label({}, TextStyle::SmallStrong);
    badge->setFixedWidth(badge->fontMetrics().horizontalAdvance(FieldEditor::tr("Confirmed"))
                         + IconSize + space::M);
    QObject::connect(editor, &FieldEditor::changed, badge,
                     [editor, badge] { badge->setStatus(editor->status()); });
    return badge;
}

} // namespace

SheetView::SheetView(Desk &desk, ReviewSession &session, QWidget &before, QWidget *parent)
    : QScrollArea(parent)
    , m_desk(desk)
    , m_session(session)
    , m_before(before)
    , m_suppliers(new SupplierCompleter(desk, this))
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // So that the fields keep their width.
    setBackgroundRole(QPalette::Base);
    makeActions();
    connect(&session, &ReviewSession::changed, this, &SheetView::showRecord);
}

QList<FieldEditor *> SheetView::editors() const
{
    QList<FieldEditor *> all = m_fields;
    for (const LineTable *table : m_tables)
        all << table->editors();
    return all;
}

Sheet SheetView::sheet() const
{
    Sheet sheet = m_session.record()->sheet;
    for (const FieldEditor *editor : editors()) {
        Field field = editor->field();
        if (editor->hasDraft())
            field.value = editor->read(editor->text()).value_or(field.value);
        const FieldPath &path = editor->path();
        if (path.isCell())
            std::ranges::find(sheet.tables[path.key], path.row, &Row::id)->cells[path.column] =
                field;
        else
            sheet.fields[path.key] = field;
    }
    return sheet;
}

QList<Problem> SheetView::problems() const
{
    const Record *record = m_session.record();
    if (!record)
        return {};
    // Only the workspace knows the rest of a record's problems, such as its being a duplicate.
    QList<Problem> others = record->problems;
    for (const Problem &saved : findProblems(*m_form, record->sheet))
        others.removeOne(saved);
    return findProblems(*m_form, sheet()) + others;
}

void SheetView::showRecord(bool isAnother)
{
    const Record *record = m_session.record();
    const QScopedValueRollback showing(m_isShowing, true);
    if (isAnother) {
        for (FieldEditor *editor : editors())
            editor->discardDraft();
        setCurrent(nullptr);
        verticalScrollBar()->setValue(0);
    }
    if (record) {
        const Form &form = *record->form;
        if (m_form != record->form)
            build(form);
        m_form = record->form;
        if (!form.supplierField.isEmpty())
            m_suppliers->setTenant(record->recording.tenant);
        if (isAnother && form.hasScores()) {
            m_desk.fetch(this, loadSettings, [this](const Settings &settings) {
                if (std::exchange(m_suggestsFirst, settings.suggestsScoresFirst) != m_suggestsFirst)
                    showRecord(false);
            });
        }
        showFields();
        for (LineTable *table : std::as_const(m_tables))
            table->setRows(record->sheet.tables.value(table->spec().key));

        QWidget *previous = &m_before;
        for (FieldEditor *editor : editors()) {
            editor->setRecorded(record->recording.recorded);
            setTabOrder(std::exchange(previous, editor), editor);
        }
    }
    updateActions();
    emit changed();
}

void SheetView::showFields()
{
    for (FieldEditor *editor : std::as_const(m_fields)) {
        Field field = m_session.record()->sheet.fields.value(editor->path().key);
        // A suggestion that is seen first pulls a person's own score towards it.
        if (editor->spec().type == FieldType::Score && field.status != FieldStatus::Confirmed
            && field.value && !m_suggestsFirst)
            field = {.status = field.status, .evidence = field.evidence};
        editor->setField(field);
    }
}

void SheetView::build(const Form &form)
{
    // Drafts outlive a new version of their form.
    QMap<QString, QString> drafts;
    for (FieldEditor *editor : editors()) {
        if (editor->hasDraft() && !editor->path().isCell())
            drafts.insert(editor->path().key, editor->text());
        editor->blockSignals(true);
    }
    m_fields.clear();
    m_tables.clear();

    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::M);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    QBoxLayout *page = column({grid}, space::M, {space::XL, space::XS, space::XS, space::L});
    setWidget(boxed(page));
    for (const FieldSpec &spec : form.fields) {
        if (spec.type == FieldType::Score)
            addScore(spec, *grid);
        else
            addField(spec, *grid);
        m_fields.last()->insert(drafts.value(spec.key));
        if (spec.key == form.supplierField)
            m_fields.last()->setCompleter(m_suppliers);
    }
    for (const TableSpec &spec : form.tables) {
        auto *table = new LineTable(spec, m_rowActions);
        connect(table, &LineTable::editorMade, this, &SheetView::adopt);
        connect(table, &LineTable::rowWanted, this, [this, table] { addRow(table); });
        page->addWidget(table);
        m_tables << table;
    }
    if (m_fields.isEmpty() && m_tables.isEmpty())
        page->addWidget(new Label(tr("This form has no fields. The transcript is the record."),
                                  TextStyle::Body, Tone::Muted));
    page->addStretch();
    for (QWidget *child : widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        child->setVisible(!qobject_cast<FieldNote *>(child));
}

void SheetView::addField(const FieldSpec &spec, QGridLayout &grid)
{
    auto *editor = new FieldEditor({spec.key}, spec);
    auto *label = new Label(spec.label, TextStyle::Body, Tone::Muted);
    label->setFixedWidth(std::min(label->sizeHint().width(), 5 * controlHeight()));

    const int line = grid.rowCount();
    grid.setRowMinimumHeight(line, controlHeight() + space::XS + 2);
    grid.addWidget(label, line, 0);
    grid.addWidget(editor, line, 1);
    grid.addWidget(makeBadge(editor), line, 2);
    grid.addWidget(new FieldNote(*editor, widget()), line + 1, 1, 1, 2);
    m_fields << editor;
    adopt(editor);
}

void SheetView::addScore(const FieldSpec &spec, QGridLayout &grid)
{
    auto *editor = new ScoreEditor(spec);
    auto *label = new Label(spec.label, TextStyle::Strong);
    label->setWordWrap(true);

    const int line = grid.rowCount();
    grid.addLayout(column({rule()}, 0, {0, space::XS, space::M, space::S}), line, 0, 1, 3);
    grid.addLayout(row({Grow{label}, editor}), line + 1, 0, 1, 2);
    grid.addWidget(makeBadge(editor), line + 1, 2);
    grid.addWidget(new CriterionNote(*editor, widget()), line + 2, 0, 1, 3);
    m_fields << editor;
    adopt(editor);
}

void SheetView::adopt(FieldEditor *editor)
{
    const FieldPath path = editor->path();
    const QString label = editor->spec().label;
    connect(
        editor, &FieldEditor::chosen, this,
        [this, path, label](const std::optional<Value> &value, const QList<Evidence> &evidence) {
            m_session.revise(tr("Change %1").arg(label), [=](Reviewer &reviewer) {
                return reviewer.set(path, value, evidence);
            });
        });
    // The value is named, since what a command has just put there is not what was confirmed.
    connect(editor, &FieldEditor::confirmed, this, [this, editor, path, label] {
        m_session.revise(tr("Confirm %1").arg(label),
                         [path, value = editor->field().value](Reviewer &reviewer) {
                             return reviewer.set(path, value);
                         });
    });
    connect(editor, &FieldEditor::cited, this,
            [this, path, label](const QList<Evidence> &evidence) {
                m_session.revise(tr("Change the Evidence for %1").arg(label),
                                 [=](Reviewer &reviewer) { return reviewer.cite(path, evidence); });
            });
    connect(editor, &FieldEditor::turned, this, [this, editor] { emit visited(editor); });
    connect(editor, &FieldEditor::focused, this, [this, editor](Qt::FocusReason reason) {
        const bool isNew = m_current != editor;
        setCurrent(editor);
        const bool isDeliberate =
            reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason;
        if (m_isShowing)
            return;
        if (isNew && isDeliberate)
            emit visited(editor);
        // Later, once the notes that have just come and gone are laid out.
        QTimer::singleShot(0, editor, [this, editor] {
            const QPoint middle = editor->mapTo(widget(), editor->rect().center());
            if (qobject_cast<ScoreEditor *>(editor)) // Its note takes most of the view.
                verticalScrollBar()->setValue(middle.y() - controlHeight());
            else
                ensureVisible(0, middle.y(), 0, 4 * controlHeight());
        });
    });
    connect(editor, &FieldEditor::changed, this, &SheetView::noteChange);
    connect(editor, &FieldEditor::entered, this, [this, editor] { enter(editor); });
    connect(editor, &FieldEditor::stepped, this, [this, editor](int rows) { step(editor, rows); });
}

void SheetView::setCurrent(FieldEditor *editor)
{
    if (FieldEditor *former = std::exchange(m_current, editor))
        former->setCurrent(false);
    if (editor)
        editor->setCurrent(true);
}

void SheetView::noteChange()
{
    if (m_isShowing)
        return;
    updateActions();
    emit changed();
}

FieldEditor *SheetView::commitDrafts()
{
    FieldEditor *refused = nullptr;
    for (FieldEditor *editor : editors()) {
        if (!editor->commitDraft() && !refused)
            refused = editor;
    }
    return refused;
}

void SheetView::enter(FieldEditor *editor)
{
    if (!editor->commitDraft())
        return;
    if (editor->field().status == FieldStatus::Doubtful && !editor->isLacking())
        editor->confirm();
    advance();
}

void SheetView::advance()
{
    const QList<FieldEditor *> all = editors();
    const auto here = all.begin() + (all.indexOf(m_current) + 1);
    // An interview's particulars are not read from the talk, so each is offered once on the way.
    const auto isOnTheWay = [this](const FieldEditor *editor) {
        return editor->needsPerson()
               || (m_form->hasScores() && editor->field().status == FieldStatus::Missing);
    };
    const auto ahead = std::ranges::find_if(here, all.end(), isOnTheWay);
    const auto behind = std::ranges::find_if(all.begin(), here, [this](const FieldEditor *editor) {
        return editor != m_current && editor->needsPerson();
    });
    if (ahead != all.end())
        focusEditor(*ahead);
    else if (behind != here)
        focusEditor(*behind);
    else
        emit finished();
}

void SheetView::restart()
{
    setCurrent(nullptr);
    advance();
}

void SheetView::focusEditor(FieldEditor *editor)
{
    // The same editor may still have the focus from the record before.
    editor->clearFocus();
    editor->setFocus(Qt::ShortcutFocusReason);
    editor->selectAll();
}

void SheetView::step(FieldEditor *editor, int rows)
{
    const QList<FieldEditor *> all = editors();
    const qsizetype stride = editor->path().isCell() ? currentTable()->spec().columns.size() : 1;
    const qsizetype from = all.indexOf(editor);
    const qsizetype to = std::max(from + rows * stride, std::min(from, m_fields.size()) - 1);
    if (to >= 0 && to < all.size())
        focusEditor(all.at(to));
}

void SheetView::makeActions()
{
    for (int index = 0; index < FieldNote::MostAlternatives; ++index) {
        const ActionSpec spec{"pick", tr("Use Alternative %L1").arg(index + 1),
                              FieldNote::keysFor(index).toString()};
        m_picks << makeAction(this, spec, [this, index] {
            m_current->choose(m_current->field().alternatives.at(index));
            advance();
        });
    }
    m_addRow = makeAction(this, {"addRow", tr("&Add Row"), u"Ctrl+N"_s},
                          [this] { addRow(currentTable() ? currentTable() : m_tables.first()); });
    m_rowActions = {
        makeAction(this, {"rowUp", tr("Move Row &Up"), u"Ctrl+Shift+Up"_s, u"up"_s},
                   [this] { moveRow(-1); }),
        makeAction(this, {"rowDown", tr("Move Row &Down"), u"Ctrl+Shift+Down"_s, u"down"_s},
                   [this] { moveRow(1); }),
        makeAction(this, {"removeRow", tr("Re&move Row"), u"Ctrl+Shift+Del"_s, u"remove"_s},
                   [this] { removeRow(); })};
    addActions(m_picks + QList{makeSeparator(this), m_addRow} + m_rowActions);
    updateActions();
}

void SheetView::updateActions()
{
    const qsizetype alternatives = m_current ? m_current->field().alternatives.size() : 0;
    for (qsizetype index = 0; index < m_picks.size(); ++index)
        m_picks.at(index)->setEnabled(index < alternatives);
    m_addRow->setEnabled(m_session.record() && !m_tables.isEmpty());
    for (QAction *action : std::as_const(m_rowActions))
        action->setEnabled(currentTable());
}

LineTable *SheetView::currentTable() const
{
    const auto table = std::ranges::find_if(m_tables, [this](const LineTable *candidate) {
        return candidate->isAncestorOf(m_current);
    });
    return table == m_tables.end() ? nullptr : *table;
}

void SheetView::addRow(LineTable *table)
{
    commitDrafts();
    const qsizetype index =
        table == currentTable() ? table->indexOf(m_current->path().row) + 1 : table->rowCount();
    m_session.revise(
        tr("Add Row"),
        [key = table->spec().key, index](Reviewer &reviewer) {
            return reviewer.insertRow(key, index);
        },
        [this, table = QPointer(table), index] { focusRow(table, index); });
}

void SheetView::moveRow(int by)
{
    const FieldPath path = m_current->path();
    const qsizetype index = currentTable()->indexOf(path.row) + by;
    if (index >= 0 && index < currentTable()->rowCount()) {
        m_session.revise(tr("Move Row"), [path, index](Reviewer &reviewer) {
            return reviewer.moveRow(path.key, path.row, index);
        });
    }
}

void SheetView::removeRow()
{
    const FieldPath path = m_current->path();
    LineTable *table = currentTable();
    m_current->discardDraft();
    m_session.revise(
        tr("Remove Row"),
        [path](Reviewer &reviewer) { return reviewer.removeRow(path.key, path.row); },
        [this, index = table->indexOf(path.row), table = QPointer(table)] {
            focusRow(table, index);
        });
}

void SheetView::focusRow(LineTable *table, qsizetype index)
{
    if (!table || table->rowCount() == 0)
        return;
    const qsizetype row = std::min(index, table->rowCount() - 1);
    focusEditor(table->editors().at(row * table->spec().columns.size()));
}

} // namespace earmark
