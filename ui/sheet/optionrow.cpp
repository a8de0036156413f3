#include "ui/sheet/optionrow.h"

#include "ui/theme/colors.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace earmark {
namespace {

constexpr int Padding = space::XS + 1;

} // namespace

OptionRow::OptionRow(const QString &tag, const QString &widestTag, const QString &text,
                     QWidget *parent)
    : QAbstractButton(parent)
    , m_tag(tag)
    , m_text(text)
    , m_tagWidth(QFontMetrics(figuresFor(TextStyle::SmallStrong)).horizontalAdvance(widestTag)
                 + space::M)
{
    setAccessibleName(tag + u' ' + text);
    setFont(fontFor(TextStyle::Small));
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void OptionRow::setLit(bool isLit)
{
    m_isLit = isLit;
    update();
}

void OptionRow::setMostLines(int lines)
{
    m_mostLines = lines;
    updateGeometry();
}

QSize OptionRow::sizeHint() const
{
    return {m_tagWidth, fontMetrics().height() + 2 * Padding};
}

int OptionRow::heightForWidth(int width) const
{
    return textHeight(shownText(width), width) + 2 * Padding;
}

int OptionRow::textWidth(int width) const
{
    return width - m_tagWidth - space::S - 2 * Padding;
}

int OptionRow::textHeight(const QString &text, int width) const
{
    return fontMetrics().boundingRect(0, 0, textWidth(width), 0, Qt::TextWordWrap, text).height();
}

QString OptionRow::shownText(int width) const
{
    if (!m_mostLines)
        return m_text;
    // Wrapping wastes the end of each line.
    constexpr double Filled = 0.85;
    return fontMetrics().elidedText(m_text, Qt::ElideRight,
                                    int(*m_mostLines * textWidth(width) * Filled));
}

void OptionRow::paintEvent(QPaintEvent *)
{
    const Colors &c = colors();
    QPainter painter(this);
    if (m_isLit || underMouse())
        drawBox(painter, rect(), m_isLit ? c.wash(Tone::Accent) : c.wash(Tone::Muted, 0.7));

    const QRect tag(Padding, Padding - 2, m_tagWidth, fontMetrics().height() + 4);
    drawBox(painter, tag, m_isLit ? c.accent : c.control, m_isLit ? c.accent : c.border, 4);
    painter.setPen(c.text);
    painter.drawText(rect().adjusted(tag.right() + 1 + space::S, Padding, -Padding, 0),
                     Qt::TextWordWrap, shownText(width()));
    painter.setFont(figuresFor(TextStyle::SmallStrong));
    painter.setPen(m_isLit ? c.onAccent : c.muted);
    painter.drawText(tag, Qt::AlignCenter, m_tag);
}

} // namespace earmark
