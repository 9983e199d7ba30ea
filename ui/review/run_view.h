#pragma once

#include "engine/running/session.h"
#include "ui/common/brief_hold.h"

#include <QWidget>

namespace arifos {

class GaugeStrip;
class PlainLabel;
class ResultPanes;

/// Shows one run of a review in the result panes and the gauges: the one under way, or a record.
class RunView : public QWidget {
    Q_OBJECT

public:
    RunView(const ReviewSession& session, GaugeStrip& gauges);

    [[nodiscard]] ResultPanes& panes() const { return *m_panes; }
    /// The jail of the run in view.
    [[nodiscard]] const Admission& admission() const { return m_admission; }
    /// From now on, shows whatever result that case has. With `raise`, its pane comes forward once it has
    /// one.
    void followCase(qsizetype index, bool raise);

    /// The same for the run of the tests.
    void followTests();
    /// Shows a line that was typed into the run under way.
    void echo(const QString& line);

signals:
    void admitted();
    /// The record in view is another, or null.
    void recordShown(const arifos::SharedRecord& record);

private:
    void beginRun();
    void finishRun(const SharedRecord& record);
    void refresh();
    void showCaption();
    void showTrace();

    const ReviewSession& m_session;
    GaugeStrip& m_gauges;
    ResultPanes* m_panes;
    PlainLabel* m_caption;
    /// -1 for the run that is no case's, and -2 for the tests.
    qsizetype m_case = -1;
    bool m_raise = false;
    SharedRecord m_shown;
    /// What Activity has been drawn from: a judged run and its trace.
    std::pair<SharedRecord, SharedRecord> m_traced;
    Admission m_admission;
    BriefHold m_hold;
};

} // namespace arifos
