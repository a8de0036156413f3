#include "ui/forms/formeditor.h"

#include "ui/forms/fieldpane.h"
#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/label.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace earmark {

FormEditor::FormEditor(QWidget *parent)
    : QWidget(parent)

    , m_title(new QLineEdit)
    , m_class(new QComboBox)
    , m_outline(new TextTable("formFields", tr("Fields"), {tr("Name"), tr("Type"), tr("Reads")}))
    , m_sentence(new QLineEdit)
    , m_verdict(paragraph({}, TextStyle::Small, Tone::Doubt))
    , m_pane(new FieldPane)
    , m_addField(makeAction(this, {"addField", {}, u"Alt+N"_s, u"add"_s}, [this] { addField(); }))
    , m_addTable(makeAction(this, {"addTable", tr("Add &Table")}, [this] { addTable(); }))
    , m_addColumn(makeAction(this, {"addColumn", tr("Add &Column")}, [this] { addColumn(); }))
    , m_up(makeAction(this, {"moveFieldUp", tr("Move &Up"), u"Alt+Shift+Up"_s, u"up"_s},
                      [this] { move(-1); }))
    , m_down(makeAction(this, {"moveFieldDown", tr("Move Do&wn"), u"Alt+Shift+Down"_s, u"down"_s},
                        [this] { move(1); }))
    , m_remove(makeAction(this, {"removeField", tr("Re&move from the Form"), {}, u"remove"_s},
                          [this] { remove(); }))
{
    addActions({m_addField, m_addTable, m_addColumn, m_up, m_down, m_remove});
    arrange();
    edit({});

    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &title) {
        m_draft.title = title.simplified();
        noteEdit();
    });
    connect(m_class, &QComboBox::activated, this, [this](int index) {
        m_draft.dataClass = DataClass(index);
        emit edited();
    });
    connect(m_outline, &TextTable::chosen, this, [this](const QString &line) {
        choose(line.isEmpty() ? m_place : places().at(line.toInt()));
    });
    connect(m_outline, &TextTable::activated, m_pane, &FieldPane::selectName);
    connect(m_pane, &FieldPane::edited, this, [this](const FieldDraft &field) {
        siblings()[m_place.index()] = field;
        noteEdit();
    });
    connect(m_sentence, &QLineEdit::textChanged, this, &FormEditor::runTrial);
    connect(&m_trial, &DraftTrial::changed, this, &FormEditor::showTrial);
}

void FormEditor::arrange()
{
    m_title->setObjectName("formTitle");
    m_title->setAccessibleName(tr("Title"));
    m_title->setPlaceholderText(tr("Title"));
    m_class->setObjectName("formClass");
    m_class->setAccessibleName(tr("Class of data"));
    m_class->setToolTip(tr("Providers are approved for one class of data at a time."));
    m_class->addItems(
        {tr("Finance data"), tr("Hiring data"), tr("Catalog data"), tr("General data")});
    m_outline->setEmptyText(tr("With no fields, a record is only its transcript."));
    m_sentence->setObjectName("formSentence");
    m_sentence->setAccessibleName(tr("A sentence to try"));
    m_sentence->setPlaceholderText(tr("Try it: type what someone might say"));
    m_verdict->setObjectName("formVerdict");

    auto *split = new QSplitter;
    split->addWidget(
        boxed(column({row({Grow{m_title}, m_class}), Grow{m_outline},
                      row({new Button(m_addField), new Button(m_addTable, tr("Table")),
                           new Button(m_addColumn, tr("Column")), Stretch(), makeToolButton(m_up),
                           makeToolButton(m_down), makeToolButton(m_remove)},
                          space::XS),
                      m_sentence, m_verdict},
                     space::M, {space::XL, space::L, space::L, space::L})));
    split->addWidget(boxed(row({m_pane})));
    split->setChildrenCollapsible(false);
    split->setSizes({1000, 1100});
    setLayout(row({split}));
    setFocusProxy(m_outline);
}

void FormEditor::edit(const FormDraft &draft)
{
    const bool isSameForm = draft.id == m_draft.id || draft.title == m_draft.title;
    m_draft = draft;
    m_title->setText(draft.title);
    m_class->setCurrentIndex(int(draft.dataClass));
    m_class->setEnabled(!draft.isRubric);
    m_addField->setText(draft.isRubric ? tr("&Add Criterion") : tr("&Add Field"));
    m_addTable->setVisible(!draft.isRubric);
    m_addColumn->setVisible(!draft.isRubric);
    m_outline->setColumnHidden(1, draft.isRubric);
    m_outline->setColumnHidden(2, draft.isRubric);
    m_sentence->setHidden(draft.isRubric);
    if (!isSameForm)
        m_sentence->clear();
    runTrial();
    choose(isSameForm && places().contains(m_place) ? m_place : Place());
}

void FormEditor::selectTitle()
{
    m_title->setFocus();
    m_title->selectAll();
}

QList<FormEditor::Place> FormEditor::places() const
{
    QList<Place> all;
    for (qsizetype field = 0; field < m_draft.fields.size(); ++field) {
        all += Place{field};
        for (qsizetype column = 0; column < m_draft.fields[field].columns.size(); ++column)
            all += {field, column};
    }
    return all;
}

QList<FieldDraft> &FormEditor::siblings()
{
    return m_place.column ? m_draft.fields[m_place.field].columns : m_draft.fields;
}

bool FormEditor::canMove(qsizetype step)
{
    const qsizetype to = m_place.index() + step;
    return to >= 0 && to < siblings().size()
           && siblings()[to].isTable == siblings()[m_place.index()].isTable;
}

void FormEditor::choose(Place place)
{
    using enum FieldPane::Kind;
    m_place = place;
    m_outline->choose(QString::number(places().indexOf(place)));
    m_pane->setHidden(m_draft.fields.isEmpty());
    if (!m_draft.fields.isEmpty())
        m_pane->edit(siblings()[place.index()],
                     m_draft.isRubric ? Criterion : (place.column ? Column : Field));
    enableActions();
}

void FormEditor::enableActions()
{
    const bool hasChoice = isEnabled() && !m_draft.fields.isEmpty();
    m_addField->setEnabled(isEnabled());
    m_addTable->setEnabled(isEnabled());
    m_addColumn->setEnabled(hasChoice && m_draft.fields[m_place.field].isTable);
    m_up->setEnabled(hasChoice && canMove(-1));
    m_down->setEnabled(hasChoice && canMove(1));
    m_remove->setEnabled(hasChoice);
}

void FormEditor::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::EnabledChange)
        enableActions();
}

void FormEditor::listFields()
{
    const QStringList readings = m_trial.readings().value_or(QStringList());
    QList<TextTable::Row> rows;
    const auto list = [&](const FieldDraft &field, const QString &indent) {
        const QString type = field.isTable ? tr("Table") : FieldPane::titleOf(field.type);
        rows += {QString::number(rows.size()),
                 {indent + field.label, type,
                  field.isHidden() ? tr("(not shown)") : readings.value(rows.size())}};
    };
    for (const FieldDraft &field : std::as_const(m_draft.fields)) {
        list(field, {});
        for (const FieldDraft &column : field.columns)
            list(column, u"\u2003\u2002"_s);
    }
    m_outline->setRows(rows);
}

void FormEditor::noteEdit()
{
    runTrial();
    emit edited();
}

void FormEditor::runTrial()
{
    m_trial.run(m_draft, m_sentence->text().trimmed());
    showTrial();
}

void FormEditor::showTrial()
{
    listFields();
    m_verdict->setText(m_trial.readings().error_or(Error()).message);
    m_verdict->setHidden(m_trial.readings().has_value());
}

void FormEditor::addField()
{
    const auto firstTable = std::ranges::find_if(m_draft.fields, &FieldDraft::isTable);
    const Place place{std::min<qsizetype>(m_place.field + 1, firstTable - m_draft.fields.begin())};
    if (m_draft.isRubric)
        insert(place, {.label = tr("New criterion"),
                       .type = FieldType::Score,
                       .levels = FieldPane::blankLevels()});
    else
        insert(place, {.label = tr("New field")});
}

void FormEditor::addTable()
{
    insert({m_draft.fields.size()},
           {.label = tr("New table"),
            .isTable = true,
            .columns = {{.label = tr("Quantity"), .type = FieldType::Number, .unprompted = true},
                        {.label = tr("Item")}}});
}

void FormEditor::addColumn()
{
    const qsizetype count = m_draft.fields[m_place.field].columns.size();
    insert({m_place.field, m_place.column.value_or(count - 1) + 1},
           {.label = tr("New column"), .unprompted = true});
}

void FormEditor::insert(Place place, const FieldDraft &field)
{
    m_place = place;
    siblings().insert(place.index(), field);
    noteEdit();
    choose(place);
    m_pane->selectName();
}

void FormEditor::remove()
{
    const qsizetype line = places().indexOf(m_place);
    siblings().removeAt(m_place.index());
    noteEdit();
    choose(places().value(std::min(line, places().size() - 1)));
}

void FormEditor::move(qsizetype step)
{
    siblings().swapItemsAt(m_place.index(), m_place.index() + step);
    noteEdit();
    choose(m_place.column ? Place{m_place.field, *m_place.column + step}
                          : Place{m_place.field + step});
}

} // namespace earmark
