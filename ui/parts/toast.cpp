#include "ui/parts/toast.h"

#include <QAccessible>
#include <QPainter>

using namespace std::chrono_literals;

namespace earmark {

Toast::Toast(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("toast");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &Toast::hide);
    hide();
}

void Toast::say(const QString &message)
{
    const QSize room = parentWidget()->size();
    m_message = fontMetrics().elidedText(message, Qt::ElideMiddle, room.width() / 2);
    resize(fontMetrics().horizontalAdvance(m_message) + 2 * space::L, controlHeight() + space::XS);
    // In the corner, where it covers none of the transcript that is being checked.
    move(space::M, room.height() - height() - space::M);
    show();
    raise();
    update();
    m_timer.start(4s);

    setAccessibleName(message);
    QAccessibleAnnouncementEvent announcement(this, message);
    QAccessible::updateAccessibility(&announcement);
}

void Toast::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawBox(painter, rect(), colors().text, Qt::transparent, space::S);
    painter.setPen(colors().surface);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextSingleLine, m_message);
}

} // namespace earmark
