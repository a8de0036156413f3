#include "ui/forms/pairlist.h"

#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/textbox.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace earmark {

PairList::PairList(Spec spec, QWidget *parent)
    : QWidget(parent)
    , m_spec(std::move(spec))
    , m_column(column({}, space::XS))
    , m_add(new Button(m_spec.add))
{
    m_add->setObjectName(m_spec.name + "Add");
    setLayout(column({m_column, row({m_add, Stretch()})}));
    connect(m_add, &Button::clicked, this, &PairList::addBlank);
}

QList<PairList::Pair> PairList::pairs() const
{
    QList<Pair> found;
    for (const Line &line : m_lines)
        found += {line.first->text().simplified(), line.second->toPlainText().simplified()};
    found.removeAll(Pair());
    return found;
}

void PairList::setPairs(const QList<Pair> &pairs)
{
    for (const Line &line : std::exchange(m_lines, {}))
        delete line.box;
    for (const Pair &pair : pairs)
        append(pair);
}

void PairList::append(const Pair &pair)
{
    auto *first = new QLineEdit(pair.first);
    first->setObjectName(m_spec.name + "Name");
    first->setAccessibleName(m_spec.first);
    first->setFixedWidth(m_spec.isNumbered ? 3 * controlHeight() / 2 : 5 * controlHeight());
    first->setCursorPosition(0);
    if (m_spec.isNumbered)
        first->setValidator(
            new QRegularExpressionValidator(QRegularExpression("[0-9]{0,3}"), first));
    else
        first->setPlaceholderText(m_spec.first);
    auto *second = new TextBox(m_spec.name + "Text", m_spec.second);
    second->setPlaceholderText(m_spec.second);
    second->setPlainText(pair.second);

    auto *box = new QWidget;
    QToolButton *drop = makeToolButton(makeAction(
        box, {"removeLine", tr("Remove This Line"), {}, u"close"_s}, [this, box] { remove(box); }));
    drop->setFocusPolicy(Qt::TabFocus);
    box->setLayout(row({column({first, Stretch()}, 0), Grow{second}, column({drop, Stretch()}, 0)},
                       space::XS));
    m_column->addWidget(box);
    setTabOrder({m_add->previousInFocusChain(), first, second, drop, m_add});
    m_lines += {box, first, second};
    connect(first, &QLineEdit::textEdited, this, &PairList::edited);
    connect(second, &TextBox::textChanged, this, &PairList::edited);
}

void PairList::addBlank()
{
    const int last = m_lines.isEmpty() ? 0 : m_lines.last().first->text().toInt();
    append({m_spec.isNumbered ? QString::number(last + 1) : QString(), {}});
    if (m_spec.isNumbered)
        m_lines.last().second->setFocus();
    else
        m_lines.last().first->setFocus();
    emit edited();
}

void PairList::remove(QWidget *box)
{
    m_lines.removeIf([box](const Line &line) { return line.box == box; });
    m_add->setFocus();
    box->hide();
    box->deleteLater();
    emit edited();
}

} // namespace earmark
