#pragma once

#include "engine/supervisor/observer.h"

#include <QWidget>

namespace arifos {

/// A title, a reading, and a bar or ring that shows the share of a limit. It warns near the limit.
class Gauge : public QWidget {
    Q_OBJECT

public:
    enum class Shape { Ring, Bar };

    /// `widest` is the longest reading that has to fit.
    Gauge(Shape shape, const QString& title, QString widest);

    void setReading(double share, const QString& reading);
    [[nodiscard]] double share() const { return m_share; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Shape m_shape;
    QString m_widest;
    double m_share = 0;
};

/// Memory over time, against the limit.
class MemoryPlot : public QWidget {
    Q_OBJECT

public:
    MemoryPlot();

    void begin(Bytes limit);
    void add(const Sample& sample);
    /// A run that was brief, or was not watched live, leaves too few samples to draw.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Bytes m_limit;
    QList<Sample> m_samples;
};

} // namespace arifos
