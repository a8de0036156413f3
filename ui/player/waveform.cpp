#include "ui/player/waveform.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace earmark {
namespace {

constexpr int BarPitch = 3;
constexpr int BarWidth = 2;
constexpr int WaveHeight = 56;
constexpr int MarkHeight = 3;

} // namespace

Waveform::Waveform(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Waveform"));
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(WaveHeight + 2 * MarkHeight);
}

void Waveform::setPeaks(const Peaks &peaks)
{
    m_peaks = peaks;
    measureBars();
    update();
}

void Waveform::setMarks(const QList<Mark> &marks)
{
    m_marks = marks;
    update();
}

void Waveform::setHighlight(std::optional<Mark> highlight)
{
    m_highlight = highlight;
    update();
}

void Waveform::setPosition(Millis position)
{
    m_position = position;
    update();
}

void Waveform::measureBars()
{
    const qsizetype levels = m_peaks.levels.size();
    m_bars.fill(0, width() / BarPitch);
    if (levels == 0 || m_bars.isEmpty())
        return;
    // The mean, since over a long stretch the loudest moment is much the same everywhere.
    for (qsizetype bar = 0; bar < m_bars.size(); ++bar) {
        const qsizetype first = bar * levels / m_bars.size();
        const qsizetype end = std::max(first + 1, (bar + 1) * levels / m_bars.size());
        for (qsizetype level = first; level < end; ++level)
            m_bars[bar] += quint8(m_peaks.levels.at(level)) / double(end - first);
    }
    const double loudest = std::max(std::ranges::max(m_bars), 1.0);
    for (double &bar : m_bars)
        bar = std::pow(bar / loudest, 0.7); // Nearer to how loud it seems.
}

double Waveform::xOf(Millis time) const
{
    return width() * toSeconds(time) / toSeconds(std::max(m_peaks.duration, Millis(1)));
}

Millis Waveform::timeAt(double x) const
{
    return fromSeconds(toSeconds(m_peaks.duration) * std::clamp(x / width(), 0.0, 1.0));
}

QRectF Waveform::band(TimeSpan time, double top, double height) const
{
    return {xOf(time.start), top, std::max(xOf(time.length()), double(BarPitch)), height};
}

void Waveform::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Colors &c = colors();
    const bool hasSound = m_peaks.duration > Millis();
    const QRectF lit = m_highlight && hasSound ? band(m_highlight->time, 0, WaveHeight) : QRectF();
    if (!lit.isNull())
        drawBox(painter, lit.adjusted(-2, 0, 2, 0), c.wash(m_highlight->tone, 1.5), Qt::transparent,
                4);

    const double playhead = xOf(m_position);
    for (qsizetype index = 0; index < m_bars.size(); ++index) {
        const double height = std::max(2.0, m_bars.at(index) * (WaveHeight - 8));
        const QRectF bar(index * BarPitch, (WaveHeight - height) / 2, BarWidth, height);
        const QColor color = lit.intersects(bar)
                                 ? c.of(m_highlight->tone)
                                 : c.wash(Tone::Muted, bar.x() < playhead ? 7 : 3.5);
        drawBox(painter, bar, color, Qt::transparent, 1);
    }
    if (!hasSound)
        return;
    for (const Mark &mark : std::as_const(m_marks)) {
        for (const QColor &coat : {c.surface, c.wash(mark.tone, 6)})
            drawBox(painter, band(mark.time, WaveHeight + MarkHeight, MarkHeight), coat,
                    Qt::transparent, 1.5);
    }
    if (m_position > Millis()) {
        drawBox(painter, QRectF(std::min(playhead, width() - 2.0), 0, 2, WaveHeight), c.text,
                Qt::transparent, 1);
    }
}

void Waveform::resizeEvent(QResizeEvent *)
{
    measureBars();
}

void Waveform::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->position().x();
    m_dragging = false;
}

void Waveform::mouseMoveEvent(QMouseEvent *event)
{
    const double x = event->position().x();
    m_dragging = m_dragging || std::abs(x - m_pressedAt) >= QApplication::startDragDistance();
    if (m_dragging)
        setHighlight(Mark{{timeAt(std::min(x, m_pressedAt)), timeAt(std::max(x, m_pressedAt))}});
}

void Waveform::mouseReleaseEvent(QMouseEvent *)
{
    if (m_dragging && m_highlight)
        emit dragged(m_highlight->time);
    else
        emit clicked(timeAt(m_pressedAt));
}

} // namespace earmark
