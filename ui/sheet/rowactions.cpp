#include "ui/sheet/rowactions.h"

#include "ui/desk/reviewsession.h"
#include "ui/parts/actions.h"
#include "ui/sheet/fieldeditor.h"
#include "ui/sheet/linetable.h"
#include "ui/sheet/sheetview.h"

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

/// For when the change has been saved. By then the table may be gone.
std::function<void()> enteringRow(LineTable *table, qsizetype index)
{
    return [alive = QPointer(table), index] {
        if (!alive || alive->rowCount() == 0)
            return;
        const qsizetype row = std::min(index, alive->rowCount() - 1);
        alive->editors().at(row * alive->spec().columns.size())->enter();
    };
}

} // namespace

RowActions::RowActions(ReviewSession &session, SheetView &sheet)
    : QObject(&sheet)
    , m_session(session)
    , m_sheet(sheet)
    , m_add(makeAction(this, {"addRow", tr("&Add Row"), u"Ctrl+N"_s},
                       [this] {
                           add(m_sheet.currentTable() ? m_sheet.currentTable()
                                                      : m_sheet.tables().first());
                       }))
    , m_onCurrentRow{
          makeAction(this, {"rowUp", tr("Move Row &Up"), u"Ctrl+Shift+Up"_s, u"up"_s},
                     [this] { move(-1); }),
          makeAction(this, {"rowDown", tr("Move Row &Down"), u"Ctrl+Shift+Down"_s, u"down"_s},
                     [this] { move(1); }),
          makeAction(this, {"removeRow", tr("Re&move Row"), u"Ctrl+Shift+Del"_s, u"remove"_s},
                     [this] { remove(); })}
{
}

void RowActions::refresh()
{
    m_add->setEnabled(m_session.record() && !m_sheet.tables().isEmpty());
    for (QAction *action : std::as_const(m_onCurrentRow))
        action->setEnabled(m_sheet.currentTable());
}

void RowActions::add(LineTable *table)
{
    m_sheet.commitDrafts();
    const qsizetype index = table == m_sheet.currentTable()
                                ? table->indexOf(m_sheet.current()->path().row) + 1
                                : table->rowCount();
    m_session.revise(
        tr("Add Row"),
        [key = table->spec().key, index](Reviewer &reviewer) {
            return reviewer.insertRow(key, index);
        },
        enteringRow(table, index));
}

void RowActions::move(int by)
{
    const FieldPath path = m_sheet.current()->path();
    const LineTable *table = m_sheet.currentTable();
    if (const qsizetype index = table->indexOf(path.row) + by;
        index >= 0 && index < table->rowCount()) {
        m_session.revise(tr("Move Row"), [path, index](Reviewer &reviewer) {
            return reviewer.moveRow(path.key, path.row, index);
        });
    }
}

void RowActions::remove()
{
    const FieldPath path = m_sheet.current()->path();
    LineTable *table = m_sheet.currentTable();
    m_sheet.current()->discardDraft();
    m_session.revise(
        tr("Remove Row"),
        [path](Reviewer &reviewer) { return reviewer.removeRow(path.key, path.row); },
        enteringRow(table, table->indexOf(path.row)));
}

} // namespace earmark
