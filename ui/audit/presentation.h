#pragma once

#include "engine/audit/audit.h"
#include "ui/common/background_job.h"

#include <QDialog>

namespace arifos {

class Banner;
class CodeEditor;
class GaugeStrip;
class PlainLabel;

/// Steps through the probes in large type, and runs each as it comes up.
class Presentation : public QDialog {
    Q_OBJECT

public:
    Presentation(JailPool& pool, const Policy& policy, qsizetype first, QWidget* parent);

private:
    class Relay;
    void goTo(qsizetype index);
    void perform();
    void showResult(const ProbeResult& result);

    JailPool& m_pool;
    Audit m_audit;
    qsizetype m_index = 0;
    /// The probe that is on the screen has yet to be started.
    bool m_pending = false;
    PlainLabel* m_floor;
    PlainLabel* m_claim;
    CodeEditor* m_code;
    GaugeStrip* m_gauges;
    Banner* m_observed;
    Banner* m_control;
    PlainLabel* m_place;
    BackgroundJob m_job;
};

} // namespace arifos
