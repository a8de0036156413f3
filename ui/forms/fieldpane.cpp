#include "ui/forms/fieldpane.h"

#include "ui/forms/pairlist.h"
#include "ui/parts/label.h"
#include "ui/parts/layout.h"
#include "ui/parts/textbox.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace earmark {
namespace {

/// The control's parent, which hides with it.
QWidget *captioned(const QString &caption, QWidget *control, const QString &advice = {})
{
    QBoxLayout *layout = column({new Label(caption, TextStyle::SmallStrong), control}, space::XS);
    if (!advice.isEmpty())
        layout->insertWidget(1, paragraph(advice));
    return boxed(layout);
}

} // namespace

FieldPane::FieldPane(QWidget *parent)
    : QScrollArea(parent)
    , m_label(new QLineEdit)
    , m_type(new QComboBox)
    , m_required(new QCheckBox(tr("A record cannot be accepted without it")))
    , m_unprompted(new QCheckBox(tr("People often say it with no cue")))
    , m_description(new TextBox("fieldDescription", tr("Description")))
    , m_cues(new TextBox("fieldCues", tr("Cue phrases")))
    , m_choices(new PairList(
          {"choice", tr("Value"), tr("How it is said, if otherwise"), tr("Add Choice")}))
    , m_levels(
          new PairList({"level", tr("Score"), tr("What earns this score"), tr("Add Level"), true}))
    , m_tableHelp(
          paragraph(tr("A row is read when its cells are said in the order of the columns.")))
    , m_hiddenHelp(
          paragraph(tr("It is read only to work out a sum or a date. Records do not show it.")))
{
    m_cues->setLeastLines(3);
    m_description->setLeastLines(2);
    m_label->setObjectName("fieldLabel");
    m_label->setAccessibleName(tr("Name"));
    m_type->setObjectName("fieldType");
    m_type->setAccessibleName(tr("Type"));
    m_type->setMaxVisibleItems(int(EnumNames<FieldType>.size()));
    arrange();

    connect(m_label, &QLineEdit::textEdited, this, &FieldPane::collect);
    connect(m_type, &QComboBox::currentIndexChanged, this, &FieldPane::collect);
    for (const QCheckBox *box : {m_required, m_unprompted})
        connect(box, &QCheckBox::toggled, this, &FieldPane::collect);
    for (const TextBox *box : {m_description, m_cues})
        connect(box, &TextBox::textChanged, this, &FieldPane::collect);
    for (const PairList *list : {m_choices, m_levels})
        connect(list, &PairList::edited, this, &FieldPane::collect);
}

void FieldPane::arrange()
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(boxed(column(
        {row({Grow{captioned(tr("Name"), m_label)}, captioned(tr("Type"), m_type)}, space::M),
         m_tableHelp, m_hiddenHelp,
         captioned(tr("Choices"), m_choices,
                   tr("Put commas between several ways to say one: “pickup, I’ll collect it”.")),
         captioned(tr("Cue phrases"), m_cues,
                   tr("What people say before the value, one a line. “_ in all” follows it, and "
                      "“(set off|left) at” is either. With none, the name is the cue.")),
         column({m_unprompted, m_required}),
         captioned(tr("Description"), m_description,
                   tr("What it holds, or what a score judges. A language model is told this.")),
         captioned(tr("Levels"), m_levels), Stretch()},
        space::L, {space::XL, space::L, space::XL, space::L})));
    useSurface(widget());
}

void FieldPane::edit(const FieldDraft &field, Kind kind)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_field = field;
    m_kind = kind;
    m_label->setText(field.label);
    m_type->clear();
    for (const char *name : EnumNames<FieldType>) {
        const FieldType type = fromName<FieldType>(QString(name)).value();
        if (type != FieldType::Score || kind != Kind::Column)
            m_type->addItem(titleOf(type), int(type));
    }
    m_type->setCurrentIndex(m_type->findData(int(field.type)));
    m_required->setChecked(field.required);
    m_unprompted->setChecked(field.unprompted);
    m_description->setPlainText(field.description);
    m_cues->setPlainText(field.cues.join(u'\n'));

    QList<PairList::Pair> pairs;
    for (const ChoiceDraft &choice : field.choices)
        pairs += {choice.value, choice.phrases};
    m_choices->setPairs(pairs.isEmpty() ? QList<PairList::Pair>(2) : pairs);
    pairs.clear();
    for (const Level &level : field.levels.isEmpty() ? blankLevels() : field.levels)
        pairs += {QString::number(level.score), level.anchor};
    m_levels->setPairs(pairs);
    showWhatApplies();
}

void FieldPane::selectName()
{
    m_label->setFocus();
    m_label->selectAll();
}

void FieldPane::showWhatApplies()
{
    const bool isTable = m_field.isTable;
    const bool isScore = !isTable && m_field.type == FieldType::Score;
    const bool isChoice = m_field.type == FieldType::Choice;
    const bool hasType = m_field.isCued() || (isScore && m_kind != Kind::Criterion);
    m_tableHelp->setVisible(isTable);
    m_type->parentWidget()->setVisible(hasType);
    m_hiddenHelp->setVisible(m_field.isHidden());
    m_required->setVisible(hasType && !m_field.isHidden());
    // A choice's phrases announce themselves, and a currency is that of the amounts.
    const bool takesCues = m_field.isCued() && !isChoice && m_field.type != FieldType::Currency;
    m_unprompted->setVisible(takesCues);
    m_cues->parentWidget()->setVisible(takesCues);
    m_choices->parentWidget()->setVisible(isChoice);
    m_description->parentWidget()->setVisible(!isTable);
    m_levels->parentWidget()->setVisible(isScore);
}

void FieldPane::collect()
{
    if (m_isFilling)
        return;
    m_field.label = m_label->text().simplified();
    m_field.type = FieldType(m_type->currentData().toInt());
    m_field.required = m_required->isChecked();
    m_field.unprompted = m_unprompted->isChecked();
    m_field.description = m_description->toPlainText().simplified();
    m_field.cues.clear();
    for (const QString &line : m_cues->toPlainText().split(u'\n'))
        m_field.cues += line.simplified();
    m_field.cues.removeAll(QString());
    m_field.choices.clear();
    for (const auto &[value, phrases] : m_choices->pairs())
        m_field.choices += {value, phrases};
    m_field.levels.clear();
    for (const auto &[score, anchor] : m_levels->pairs())
        m_field.levels += {score.isEmpty() ? -1 : score.toInt(), anchor};
    showWhatApplies();
    emit edited(m_field);
}

QString FieldPane::titleOf(FieldType type)
{
    const std::array titles{tr("Text"),   tr("Name"), tr("Code"),    tr("Currency"), tr("Money"),
                            tr("Number"), tr("Date"), tr("Measure"), tr("Choice"),   tr("Score")};
    static_assert(titles.size() == EnumNames<FieldType>.size());
    return titles.at(std::size_t(type));
}

QList<Level> FieldPane::blankLevels()
{
    return {{1}, {2}, {3}, {4}};
}

} // namespace earmark
