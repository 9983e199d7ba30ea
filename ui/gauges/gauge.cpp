#include "ui/gauges/gauge.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace arifos {
namespace {

constexpr qsizetype kMaxSamples = 600;

Tone toneOf(double share)
{
    if (share >= 0.95)
        return Tone::Bad;
    return share >= 0.8 ? Tone::Warning : Tone::Accent;
}

QColor trackColour()
{
    QColor colour = colourOf(Tone::Muted);
    colour.setAlphaF(0.25F);
    return colour;
}

} // namespace

Gauge::Gauge(Shape shape, const QString& title, QString widest) : m_shape(shape), m_widest(std::move(widest))
{
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Gauge::setReading(double share, const QString& reading)
{
    m_share = std::clamp(share, 0.0, 1.0);
    setAccessibleDescription(reading);
    update();
}

QSize Gauge::sizeHint() const
{
    const int line = fontMetrics().height();
    if (m_shape == Shape::Ring)
        return {fontMetrics().horizontalAdvance(m_widest) + 3 * line, 2 * line};
    return {fontMetrics().horizontalAdvance(accessibleName() + m_widest) + line, 2 * line};
}

void Gauge::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    const QColor colour = colourOf(toneOf(m_share));
    const double line = fontMetrics().height();
    QRectF text(0, 0, width(), 1.2 * line);

    if (m_shape == Shape::Ring) {
        const QRectF ring =
            QRectF(0, 0, height(), height()).adjusted(line / 4, line / 4, -line / 4, -line / 4);
        painter.setPen(QPen(trackColour(), line / 4));
        painter.drawEllipse(ring);
        painter.setPen(QPen(colour, line / 4, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(ring, 90 * 16, static_cast<int>(-m_share * 360 * 16));
        text = QRectF(rect()).adjusted(height() + line / 3, 0, 0, 0);
    } else {
        QRectF bar(0, 1.35 * line, width(), 0.45 * line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(trackColour());
        painter.drawRoundedRect(bar, 2, 2);
        bar.setWidth(bar.width() * m_share);
        painter.setBrush(colour);
        painter.drawRoundedRect(bar, 2, 2);
        painter.setPen(colourOf(Tone::Muted));
        painter.drawText(text, Qt::AlignVCenter, accessibleName());
    }
    painter.setPen(toneOf(m_share) == Tone::Accent ? colourOf(Tone::Plain) : colour);
    painter.drawText(text, Qt::AlignVCenter | (m_shape == Shape::Ring ? Qt::AlignLeft : Qt::AlignRight),
                     accessibleDescription());
}

MemoryPlot::MemoryPlot()
{
    setAccessibleName(tr("Memory over time"));
    setToolTip(tr("Memory over time. The top edge is the limit."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void MemoryPlot::begin(Bytes limit)
{
    m_limit = limit;
    m_samples.clear();
    update();
}

void MemoryPlot::add(const Sample& sample)
{
    m_samples += sample;
    if (m_samples.size() > kMaxSamples) {
        // Of two neighbours the higher stays, so that no peak is lost.
        QList<Sample> thinned;
        for (qsizetype i = 0; i + 1 < m_samples.size(); i += 2)
            thinned += m_samples.at(m_samples.at(i).memory > m_samples.at(i + 1).memory ? i : i + 1);
        m_samples = thinned << sample;
    }
    update();
}

QSize MemoryPlot::sizeHint() const
{
    return {80, 2 * fontMetrics().height()};
}

void MemoryPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    const QRectF area = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    if (m_samples.size() < 2)
        return;
    painter.setPen(trackColour());
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    painter.setPen(QPen(trackColour(), 1, Qt::DashLine));
    painter.drawLine(area.topLeft(), area.topRight());
    QPolygonF curve;
    const auto span =
        static_cast<double>(std::max<Microseconds>(m_samples.constLast().elapsed, Microseconds(1)).count());
    for (const Sample& sample : std::as_const(m_samples)) {
        const double share =
            std::min(static_cast<double>(sample.memory.count) / static_cast<double>(m_limit.count), 1.0);
        curve += {area.left() + area.width() * static_cast<double>(sample.elapsed.count()) / span,
                  area.bottom() - area.height() * share};
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(washOf(Tone::Accent));
    painter.drawPolygon(QPolygonF(curve)
                        << area.bottomRight() << QPointF(curve.constFirst().x(), area.bottom()));
    painter.setPen(QPen(colourOf(Tone::Accent), 1.5));
    painter.drawPolyline(curve);
}

} // namespace arifos
