#include "ui/parts/textbox.h"

#include "ui/theme/colors.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollArea>
#include <QTimer>

namespace earmark {
namespace {

constexpr int RoomForTheCursor = 2;

} // namespace

TextBox::TextBox(const QString &name, const QString &purpose, QWidget *parent)
    : QTextEdit(parent)
{
    setObjectName(name);
    setAccessibleName(purpose);
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setPadding(space::S);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(RoomForTheCursor);

    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextBox::updateGeometry);
    connect(this, &TextBox::cursorPositionChanged, this, &TextBox::keepCursorInSight);
}

QString TextBox::text() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

void TextBox::setLeastLines(int lines)
{
    m_leastLines = lines;
    updateGeometry();
}

void TextBox::setPadding(int padding)
{
    const int above = (controlHeight() - fontMetrics().height()) / 2 - RoomForTheCursor;
    setViewportMargins(padding, above, padding, 0);
}

QSize TextBox::sizeHint() const
{
    const int line = fontMetrics().height();
    const int text = qRound(document()->size().height()) - 2 * RoomForTheCursor;
    // A single line is exactly as tall as any other control, however its glyphs are rounded.
    const int extra = text < 3 * line / 2 ? 0 : text - line;
    return {4 * controlHeight(), controlHeight() + std::max(extra, (m_leastLines - 1) * line)};
}

QSize TextBox::minimumSizeHint() const
{
    return {controlHeight(), sizeHint().height()};
}

void TextBox::keepCursorInSight()
{
    if (!hasFocus() || textCursor().hasSelection())
        return;
    // Later, once the box has grown.
    QTimer::singleShot(0, this, [this] {
        for (QWidget *outer = parentWidget(); outer; outer = outer->parentWidget()) {
            if (auto *area = qobject_cast<QScrollArea *>(outer)) {
                const int y = viewport()->mapTo(area->widget(), cursorRect().center()).y();
                area->ensureVisible(0, y, 0, controlHeight());
            }
        }
    });
}

void TextBox::paintFrame(QPainter &painter)
{
    drawBox(painter, rect(), colors().control, hasFocus() ? colors().accent : colors().border);
}

bool TextBox::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() != QEvent::Paint)
        return QTextEdit::event(event);
    // paintEvent() would be for the viewport alone.
    QPainter painter(this);
    paintFrame(painter);
    return true;
}

} // namespace earmark
