#include "ui/gauges/gauge_strip.h"

#include "ui/gauges/gauge.h"

#include <QHBoxLayout>

namespace arifos {
namespace {

double shareOf(Microseconds time, Milliseconds limit)
{
    return std::chrono::duration<double>(time) / limit;
}

void showSize(Gauge& gauge, Bytes size, Bytes limit, const QString& pattern = QStringLiteral("%1 / %2"))
{
    gauge.setReading(static_cast<double>(size.count) / static_cast<double>(limit.count),
                     pattern.arg(size.count == 0 ? "0" : describe(size), describe(limit)));
}

} // namespace

GaugeStrip::GaugeStrip()
    : m_countdown(new Gauge(Gauge::Shape::Ring, tr("Time"), tr("%1 of %2").arg("888 ms", "888 s"))),
      m_memory(new Gauge(Gauge::Shape::Bar, tr("Memory"), tr("peak %1 / %2").arg("888.8 MiB", "888 MiB"))),
      m_plot(new MemoryPlot), m_tmp(new Gauge(Gauge::Shape::Bar, "/tmp", "888.8 MiB / 888 MiB"))
{
    m_countdown->setObjectName("countdown");
    m_memory->setObjectName("memoryGauge");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 8, 5);
    row->setSpacing(14);
    for (QWidget* part : QList<QWidget*>{m_countdown, m_tmp, m_memory, m_plot})
        row->addWidget(part);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    begin(m_policy);
}

void GaugeStrip::begin(const Policy& policy)
{
    m_policy = policy;
    m_countdown->setReading(0, tr("%1 left").arg(describe(policy.timeout)));
    showSize(*m_memory, {}, policy.memory);
    showSize(*m_tmp, {}, policy.tmpSize);
    m_plot->begin(policy.memory);
}

void GaugeStrip::addSample(const Sample& sample)
{
    const double left =
        std::max(std::chrono::duration<double>(m_policy.timeout - sample.elapsed).count(), 0.0);
    m_countdown->setReading(shareOf(sample.elapsed, m_policy.timeout),
                            tr("%1 left").arg(QString::number(left, 'f', 1) + " s"));
    showSize(*m_memory, sample.memory, m_policy.memory);
    showSize(*m_tmp, sample.tmp, m_policy.tmpSize);
    m_plot->add(sample);
}

void GaugeStrip::finish(const RunRecord& result)
{
    const Policy& policy = result.policy();
    if (!result.ran)
        return begin(policy);
    m_countdown->setReading(shareOf(result.wall, policy.timeout),
                            tr("%1 of %2").arg(describe(result.wall), describe(policy.timeout)));
    // What was asked for and refused shows in no peak.
    if (result.verdict == Verdict::MemoryLimit)
        m_memory->setReading(1, tr("asked for over %1").arg(describe(policy.memory)));
    else
        showSize(*m_memory, result.peakMemory, policy.memory, tr("peak %1 / %2"));
    showSize(*m_tmp, result.peakTmp, policy.tmpSize);
}

} // namespace arifos
