#pragma once

#include "engine/supervisor/observer.h"

#include <QWidget>

namespace arifos {

class Gauge;
class MemoryPlot;

/// The countdown, the memory gauge with its plot, and /tmp. They move only on real samples.
class GaugeStrip : public QWidget {
    Q_OBJECT

public:
    GaugeStrip();

    /// Empties the gauges, and scales them to `policy`.
    void begin(const Policy& policy);
    void addSample(const Sample& sample);
    /// Keeps the time taken and the peaks.
    void finish(const RunRecord& result);

private:
    Policy m_policy;
    Gauge* m_countdown;
    Gauge* m_memory;
    MemoryPlot* m_plot;
    Gauge* m_tmp;
};

} // namespace arifos
