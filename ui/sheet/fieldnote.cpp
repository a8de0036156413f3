#include "ui/sheet/fieldnote.h"

#include "ui/parts/button.h"
#include "ui/parts/flow.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"
#include "ui/sheet/fieldeditor.h"

namespace earmark {

QKeySequence FieldNote::keysFor(int alternative)
{
    return Qt::ALT | Qt::Key(Qt::Key_1 + alternative);
}

FieldNote::FieldNote(FieldEditor &editor, QWidget *parent)
    : QWidget(parent)
    , m_editor(editor)
    , m_reasons(new Label({}, TextStyle::Small))
{
    const int above = editor.path().isCell() ? space::XS : 0;
    setLayout(column({m_reasons}, space::XS + 2, {2, above, 0, space::XS + 2}));
    connect(&editor, &FieldEditor::changed, this, &FieldNote::refresh);
    hide();
}

void FieldNote::refresh()
{
    const Field &field = m_editor.field();
    QString reasons =
        m_editor.complaint().isEmpty() ? field.reasons.join(u' ') : m_editor.complaint();
    if (m_editor.path().isCell() && !reasons.isEmpty())
        reasons = tr("%1: %2").arg(m_editor.spec().label, reasons);
    const bool isOpen = m_editor.isCurrent() || !m_editor.complaint().isEmpty();
    const bool isWanted = m_editor.needsPerson() && (isOpen || !m_editor.path().isCell());
    offer(isWanted && isOpen ? field.alternatives.mid(0, MostAlternatives) : QList<Value>());
    m_reasons->setWordWrap(isOpen);
    m_reasons->setText(reasons);
    m_reasons->setTone(isOpen ? m_editor.status().tone : Tone::Muted);
    m_reasons->setHidden(reasons.isEmpty());
    setVisible(isWanted && (!reasons.isEmpty() || !m_offered.isEmpty()));
}

void FieldNote::offer(const QList<Value> &alternatives)
{
    if (std::exchange(m_offered, alternatives) == alternatives)
        return;
    if (QWidget *old = std::exchange(m_offers, nullptr)) {
        old->hide();
        old->deleteLater();
    }
    if (alternatives.isEmpty())
        return;

    QWidgetList buttons;
    for (int index = 0; index < alternatives.size(); ++index) {
        const Value &value = alternatives.at(index);
        auto *button = new Button(Wording::value(value));
        button->setHint(keysFor(index).toString(QKeySequence::NativeText));
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &Button::clicked, this, [this, value] { m_editor.choose(value); });
        buttons << button;
    }
    m_offers = boxed(new Flow(buttons, space::XS, space::XS));
    layout()->addWidget(m_offers);
}

} // namespace earmark
