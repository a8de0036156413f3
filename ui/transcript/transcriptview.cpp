#include "ui/transcript/transcriptview.h"

#include "ui/parts/button.h"
#include "ui/parts/wording.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr double UnsureBelow = 0.5;

bool startsParagraph(const Word &previous, const Word &word, qsizetype wordsSoFar)
{
    constexpr qsizetype Ample = 30;
    constexpr qsizetype Most = 150;
    const bool endsSentence = !previous.text.isEmpty() && u".?!"_s.contains(previous.text.back());
    const bool pauses = word.time.start - previous.time.end > 1500ms;
    return word.speaker != previous.speaker || wordsSoFar >= Most
           || (endsSentence && (pauses || wordsSoFar >= Ample));
}

WordRange overlap(WordRange a, WordRange b)
{
    const qsizetype first = std::max(a.first, b.first);
    return {first, std::max<qsizetype>(std::min(a.end(), b.end()) - first, 0)};
}

} // namespace

TranscriptView::TranscriptView(QWidget *parent)
    : QTextEdit(parent)
{
    setObjectName("transcript");
    setAccessibleName(tr("Transcript"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(NoFrame);
    QFont reading = fontFor(TextStyle::Reading);
    reading.setWordSpacing(1.5); // Room for the edges of two marks.
    setFont(reading);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setAcceptDrops(false);
    connect(this, &TranscriptView::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &TranscriptView::cursorPositionChanged, this,
            [this] { m_inHand = wordAt(textCursor().position()); });
    document()->setUndoRedoEnabled(false);
    document()->setDocumentMargin(space::XL);
}

void TranscriptView::setTranscript(const Transcript &transcript)
{
    if (transcript == m_transcript)
        return;
    const bool hasSameWords =
        std::ranges::equal(transcript.words, m_transcript.words, {}, &Word::text, &Word::text);
    const qsizetype inHand = hasSameWords ? m_inHand : 0;
    m_transcript = transcript;
    m_isTimed = !transcript.words.isEmpty() && transcript.words.last().time.end > Millis();
    m_marks.clear();
    m_spoken = -1;
    fillDocument();
    moveCursor(QTextCursor::Start);
    m_inHand = 0;
    reveal({inHand, 1});
}

void TranscriptView::fillDocument()
{
    const QList<Word> &words = m_transcript.words;
    QTextBlockFormat paragraph;
    paragraph.setLineHeight(145, QTextBlockFormat::ProportionalHeight);
    paragraph.setBottomMargin(space::S);
    if (m_isTimed) {
        const QString latest = Wording::position(words.last().time.end);
        paragraph.setLeftMargin(QFontMetrics(figuresFor(TextStyle::Small)).horizontalAdvance(latest)
                                + space::L);
    }
    const bool isDialogue =
        std::ranges::adjacent_find(words, std::not_equal_to(), &Word::speaker) != words.end();
    QTextCharFormat speaker;
    speaker.setFontWeight(QFont::DemiBold);

    m_starts.clear();
    m_paragraphs.clear();
    document()->clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setBlockFormat(paragraph);
    QString text;
    QList<TimeSpan> unheard = m_transcript.unheard;
    const auto markUnheardBefore = [&](Millis time) {
        if (unheard.removeIf([time](TimeSpan gap) { return gap.start < time; }) > 0)
            text += tr("[not made out]") + u' ';
    };
    for (qsizetype index = 0; index < words.size(); ++index) {
        const Word &word = words.at(index);
        markUnheardBefore(word.time.start);
        if (index == 0 || startsParagraph(words.at(index - 1), word, index - m_paragraphs.last())) {
            if (index > 0) {
                cursor.insertText(std::exchange(text, {}), {});
                cursor.insertBlock();
            }
            if (isDialogue && !word.speaker.isEmpty()
                && (index == 0 || word.speaker != words.at(index - 1).speaker))
                cursor.insertText(Wording::speaker(word.speaker) + u":\u2002"_s, speaker);
            m_paragraphs << index;
        }
        m_starts << cursor.position() + int(text.size());
        text += word.text + u' ';
    }
    markUnheardBefore(Millis::max());
    cursor.insertText(text, {});
    cursor.endEditBlock();
}

qsizetype TranscriptView::wordAt(int position) const
{
    return std::max<qsizetype>(std::ranges::upper_bound(m_starts, position) - m_starts.begin() - 1,
                               0);
}

qsizetype TranscriptView::wordsBefore(Millis time) const
{
    const QList<Word> &words = m_transcript.words;
    return std::ranges::lower_bound(words, time, {},
                                    [](const Word &word) { return word.time.start; })
           - words.begin();
}

WordRange TranscriptView::selectedWords() const
{
    const QTextCursor cursor = textCursor();
    if (!cursor.hasSelection() || m_starts.isEmpty())
        return {};
    // A selection that starts on the space after a word does not take that word.
    const qsizetype last = wordAt(cursor.selectionEnd() - 1);
    const qsizetype first = std::min(wordAt(cursor.selectionStart() + 1), last);
    return {first, last - first + 1};
}

WordRange TranscriptView::visibleWords() const
{
    if (m_starts.isEmpty())
        return {};
    const QTextBlock top = cursorForPosition({0, 0}).block();
    const QTextBlock bottom = cursorForPosition(viewport()->rect().bottomRight()).block();
    const qsizetype first = wordAt(top.position());
    return {first, wordAt(bottom.position() + bottom.length()) - first + 1};
}

void TranscriptView::setMarks(const QList<Mark> &marks)
{
    m_marks = marks;
    viewport()->update();
}

void TranscriptView::reveal(WordRange words)
{
    if (words.count == 0 || words.end() > m_starts.size())
        return;
    m_inHand = words.first;
    const auto placeOf = [this](qsizetype word) {
        QTextCursor cursor(document());
        cursor.setPosition(m_starts.at(word));
        return cursorRect(cursor);
    };
    const QRect place = placeOf(words.first) | placeOf(words.end() - 1);
    const int height = viewport()->height();
    if (place.top() < 0 || place.bottom() + 3 * fontMetrics().height() > height) {
        // A long document is laid out bit by bit, and the range may not reach this far yet.
        QScrollBar *bar = verticalScrollBar();
        bar->setMaximum(
            std::max(bar->maximum(), bar->value() + place.bottom() + space::XL - height));
        bar->setValue(bar->value() + place.top()
                      - std::max((height - place.height()) / 3, space::L));
    }
}

void TranscriptView::select(const QTextCursor &cursor)
{
    if (cursor.hasSelection())
        reveal({wordAt(cursor.selectionStart()), 1});
    setTextCursor(cursor);
}

void TranscriptView::deselect()
{
    if (QTextCursor cursor = textCursor(); cursor.hasSelection()) {
        cursor.setPosition(cursor.selectionStart());
        setTextCursor(cursor);
    }
}

void TranscriptView::follow(std::optional<Millis> position)
{
    qsizetype spoken = position && m_isTimed ? wordsBefore(*position + 1ms) - 1 : -1;
    if (spoken >= 0 && *position > m_transcript.words.at(spoken).time.end + 500ms)
        spoken = -1;
    if (std::exchange(m_spoken, spoken) == spoken)
        return;
    if (spoken >= 0 && !textCursor().hasSelection())
        reveal({spoken, 1});
    viewport()->update();
}

/// One box for each line that the words touch, in the viewport's coordinates.
QList<QRectF> TranscriptView::boxes(WordRange words) const
{
    QList<QRectF> lines;
    for (qsizetype index = words.first; index < words.end(); ++index) {
        const QTextBlock block = document()->findBlock(m_starts.at(index));
        const int start = m_starts.at(index) - block.position();
        const QTextLine line = block.layout()->lineForTextPosition(start);
        if (!line.isValid())
            continue;
        const int end = start + int(m_transcript.words.at(index).text.size());
        const QRectF box = QRectF(QPointF(line.cursorToX(start), line.y()),
                                  QPointF(line.cursorToX(end), line.y() + line.height()))
                               .normalized()
                               .translated(block.layout()->position())
                               .translated(0, -verticalScrollBar()->value());
        if (!lines.isEmpty() && qFuzzyCompare(lines.last().top(), box.top()))
            lines.last() |= box;
        else
            lines << box;
    }
    return lines;
}

void TranscriptView::paintTimes(QPainter &painter, WordRange visible) const
{
    painter.setFont(figuresFor(TextStyle::Small));
    painter.setPen(colors().muted);
    for (const qsizetype first : m_paragraphs) {
        for (const QRectF &box : boxes(overlap({first, 1}, visible))) {
            painter.drawText(QPointF(space::XL, box.top() + fontMetrics().ascent()),
                             Wording::position(m_transcript.words.at(first).time.start));
        }
    }
}

void TranscriptView::paintEvent(QPaintEvent *event)
{
    const Colors &c = colors();
    const WordRange visible = visibleWords();
    QPainter painter(viewport());
    const auto light = [&](WordRange words, const QColor &fill, const QColor &outline) {
        for (const QRectF &box : boxes(overlap(words, visible)))
            drawBox(painter, box.adjusted(-1.5, -2, 1.5, 2).toRect(), fill, outline, 4);
    };
    Tone spokenTone = Tone::Accent;
    for (const Mark &mark : std::as_const(m_marks)) {
        if (mark.words.contains(m_spoken))
            spokenTone = mark.tone;
        light(mark.words, c.surface, Qt::transparent); // Two tints would mix to mud.
        light(mark.words, c.wash(mark.tone, mark.isLit ? 1.8 : 0.9),
              mark.isLit ? c.of(mark.tone) : Qt::transparent);
    }
    light({m_spoken, 1}, c.wash(spokenTone, 2.5), Qt::transparent);

    light(selectedWords(), Qt::transparent, c.text);

    painter.setPen(QPen(c.doubt, 1.5, Qt::DotLine, Qt::RoundCap));
    for (qsizetype index = visible.first; index < visible.end(); ++index) {
        if (m_transcript.words.at(index).confidence < UnsureBelow) {
            for (const QRectF &box : boxes({index, 1}))
                painter.drawLine(box.bottomLeft(), box.bottomRight());
        }
    }
    if (m_isTimed)
        paintTimes(painter, visible);
    painter.end();
    QTextEdit::paintEvent(event);
}

void TranscriptView::mouseReleaseEvent(QMouseEvent *event)
{
    QTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        chooseWordAtCursor();
}

void TranscriptView::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(event))
        chooseWordAtCursor();
    else
        QTextEdit::keyPressEvent(event);
}

void TranscriptView::chooseWordAtCursor()
{
    if (m_isTimed)
        emit wordChosen(m_transcript.words.at(wordAt(textCursor().selectionStart())).time);
}

} // namespace earmark
