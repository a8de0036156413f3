#include "ui/parts/button.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QStyleOption>
#include <QStylePainter>

using namespace Qt::StringLiterals;

namespace earmark {

Button::Button(const QString &caption, QWidget *parent)
    : QPushButton(parent)
{
    setCaption(caption);
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

Button::Button(QAction *action, const QString &caption, QWidget *parent)
    : Button(caption, parent)
{
    const auto follow = [this, action, caption] {
        setCaption(caption.isEmpty() ? action->iconText() : caption);
        setIcon(action->icon());
        setEnabled(action->isEnabled());
        setToolTip(action->toolTip());
    };
    follow();
    connect(action, &QAction::changed, this, follow);
    connect(action, &QAction::visibleChanged, this,
            [this, action] { setVisible(action->isVisible()); });
    connect(this, &Button::clicked, action, &QAction::trigger);
}

void Button::setCaption(const QString &caption)
{
    m_caption = caption;
    setText(QString(caption).replace(u'&', "&&"_L1));
}

void Button::setHint(const QString &hint)
{
    m_hint = hint;
    updateGeometry();
    update();
}

int Button::trimmingsWidth() const
{
    const int hint = QFontMetrics(fontFor(TextStyle::Small)).horizontalAdvance(m_hint);
    return 2 * space::M + (icon().isNull() ? 0 : IconSize + space::XS + 2)
           + (m_hint.isEmpty() ? 0 : hint + space::S);
}

QSize Button::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(m_caption) + 1 + trimmingsWidth(), controlHeight()};
}

QSize Button::minimumSizeHint() const
{
    return sizeHint().boundedTo({trimmingsWidth() + 4 * controlHeight(), controlHeight()});
}

void Button::paintEvent(QPaintEvent *)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);

    const Tone tone = isDefault() && isEnabled() ? Tone::OnAccent : Tone::Plain;
    const int margin = space::M + std::max(0, width() - sizeHint().width()) / 2;
    QRect rest = rect().adjusted(margin, 0, -margin, 0);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    if (!icon().isNull()) {
        earmark::icon(icon().name(), tone)
            .paint(&painter, QRect(rest.x() - 2, 0, IconSize, height()));
        rest.setLeft(rest.left() + IconSize + space::XS);
    }
    painter.setPen(colors().of(tone));
    painter.drawText(
        rest, Qt::AlignVCenter,
        fontMetrics().elidedText(m_caption, Qt::ElideRight, width() - trimmingsWidth()));
    painter.setOpacity(painter.opacity() * 0.7);
    painter.setFont(fontFor(TextStyle::Small));
    painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, m_hint);
}

void Button::keyPressEvent(QKeyEvent *event)
{
    // A key that is held down must not accept one record after another.
    if (!isEnter(event))
        QPushButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

Button *makeButton(const char *name, const QString &caption)
{
    auto *button = new Button(caption);
    button->setObjectName(name);
    return button;
}

bool isEnter(const QKeyEvent *event)
{
    return (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
           && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

} // namespace earmark
