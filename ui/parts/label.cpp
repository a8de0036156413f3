#include "ui/parts/label.h"

#include "ui/theme/icons.h"

#include <QPainter>
#include <QTextDocument>

namespace earmark {

Label::Label(const QString &text, TextStyle style, Tone tone, QWidget *parent)
    : QLabel(parent)
    , m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setFont(fontFor(style));
    setText(text);
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Label::setStatus(const Status &status)
{
    m_icon = status.icon;
    setContentsMargins(m_icon.isEmpty() ? 0 : IconSize + space::XS + 2, 0, 0, 0);

    setText(status.text);
    setTone(status.tone);
}

QSize Label::minimumSizeHint() const
{
    return {contentsMargins().left(), std::max(fontMetrics().height(), IconSize)};
}

void Label::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect area = contentsRect();
    const int iconRow = wordWrap() ? std::max(fontMetrics().height(), IconSize) : height();
    icon(m_icon, m_tone).paint(&painter, QRect(0, 0, IconSize, iconRow));
    painter.setPen(colors().of(m_tone));
    if (wordWrap())
        painter.drawText(area, int(alignment()) | Qt::TextWordWrap, text());
    else
        painter.drawText(area, int(alignment()) | Qt::TextSingleLine,
                         fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1));
}

Label *paragraph(const QString &text, TextStyle style, Tone tone)
{
    auto *label = new Label(text, style, tone);
    label->setWordWrap(true);
    return label;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace earmark
