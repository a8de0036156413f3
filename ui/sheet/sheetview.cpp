#include "ui/sheet/sheetview.h"

#include "core/extract/checks.h"
#include "core/review/records.h"
#include "ui/desk/desk.h"
#include "ui/desk/reviewsession.h"
#include "ui/parts/actions.h"
#include "ui/sheet/fieldeditor.h"
#include "ui/sheet/fieldnote.h"
#include "ui/sheet/linetable.h"
#include "ui/sheet/rowactions.h"
#include "ui/sheet/sheetpage.h"
#include "ui/sheet/suppliercompleter.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace earmark {

SheetView::SheetView(Desk &desk, ReviewSession &session, QWidget &before, QWidget *parent)
    : QScrollArea(parent)
    , m_desk(desk)
    , m_session(session)
    , m_before(before)
    , m_suppliers(new SupplierCompleter(desk, this))
    , m_rows(new RowActions(session, *this))
    , m_page(new SheetPage({}, {}))
{
    setWidget(m_page);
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
    QList<FieldEditor *> all = m_page->fields();
    for (const LineTable *table : tables())
        all << table->editors();
    return all;
}

const QList<LineTable *> &SheetView::tables() const
{
    return m_page->tables();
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
        for (LineTable *table : tables())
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
    for (FieldEditor *editor : m_page->fields()) {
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
    m_current = nullptr;
    m_page = new SheetPage(form, m_rows->onCurrentRow());
    setWidget(m_page);
    for (FieldEditor *editor : m_page->fields()) {
        adopt(editor);
        if (drafts.contains(editor->path().key))
            editor->insertPlainText(drafts.value(editor->path().key));
        if (editor->path().key == form.supplierField)
            editor->setCompleter(m_suppliers);
    }
    for (LineTable *table : tables()) {
        connect(table, &LineTable::editorMade, this, &SheetView::adopt);
        connect(table, &LineTable::rowWanted, this, [this, table] { m_rows->add(table); });
    }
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
        revealCurrent();
    });
    connect(editor, &FieldEditor::changed, this, &SheetView::noteChange);
    connect(editor, &FieldEditor::entered, this, [this, editor] { confirmAndAdvance(editor); });
    connect(editor, &FieldEditor::stepped, this, [this, editor](int rows) { step(editor, rows); });
}

void SheetView::setCurrent(FieldEditor *editor)
{
    if (FieldEditor *former = std::exchange(m_current, editor))
        former->setCurrent(false);
    if (editor)
        editor->setCurrent(true);
}

void SheetView::revealCurrent()
{
    // Later, once the notes that have just come and gone are laid out.
    QTimer::singleShot(0, this, [this] {
        if (!m_current)
            return;
        const int top = m_current->mapTo(m_page, QPoint()).y();
        if (m_current->spec().type == FieldType::Score) // Its note takes most of the view.
            verticalScrollBar()->setValue(top - space::S);
        else
            ensureVisible(0, top + m_current->height() / 2, 0,
                          m_current->height() / 2 + 3 * controlHeight());
    });
}

/// What comes and goes under the sheet, such as a field's grounds, takes its room from the sheet.
void SheetView::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    revealCurrent();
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

void SheetView::confirmAndAdvance(FieldEditor *editor)
{
    if (!editor->commitDraft()) {
        revealCurrent(); // With the complaint that is now under it.
        return;
    }
    if (editor->field().status == FieldStatus::Doubtful && !editor->isLacking())
        editor->confirm();
    emit settled();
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
        (*ahead)->enter();
    else if (behind != here)
        (*behind)->enter();
    else
        emit finished();
}

void SheetView::restart()
{
    setCurrent(nullptr);
    advance();
}

void SheetView::step(FieldEditor *editor, int rows)
{
    const QList<FieldEditor *> all = editors();
    const qsizetype stride = editor->path().isCell() ? currentTable()->spec().columns.size() : 1;
    const qsizetype from = all.indexOf(editor);
    const qsizetype to =
        std::max(from + rows * stride, std::min(from, m_page->fields().size()) - 1);
    if (to >= 0 && to < all.size())
        all.at(to)->enter();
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
    addActions(m_picks + QList{makeSeparator(this), m_rows->addAction()} + m_rows->onCurrentRow());
    updateActions();
}

void SheetView::updateActions()
{
    const qsizetype alternatives = m_current ? m_current->field().alternatives.size() : 0;
    for (qsizetype index = 0; index < m_picks.size(); ++index)
        m_picks.at(index)->setEnabled(index < alternatives);
    m_rows->refresh();
}

LineTable *SheetView::currentTable() const
{
    const auto table = std::ranges::find_if(tables(), [this](const LineTable *candidate) {
        return candidate->isAncestorOf(m_current);
    });
    return table == tables().end() ? nullptr : *table;
}

} // namespace earmark
