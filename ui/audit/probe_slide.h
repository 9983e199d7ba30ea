#pragma once

#include "engine/audit/story.h"
#include "ui/common/background_job.h"

#include <QWidget>

namespace arifos {

class CodeEditor;
class GaugeStrip;
class GuardBoard;
class OutcomePanel;
class Review;

/// A program on one side, what became of it on the other, and the policy beneath.
class ProbeSlide : public QWidget {
    Q_OBJECT

public:
    /// `font` is the presentation's.
    ProbeSlide(JailPool& pool, Policy policy, const QFont& font);

    /// Shows it, and performs it.
    void showProbe(const Probe& probe);
    /// Shows the program, and reviews it under its own policy.
    void showReview(const Review& review);
    /// Lets the audience type a program. That one only ever runs in the jail.
    void beginOwn();
    void runOwn();
    void stop();

signals:
    /// Of a program that was typed.
    void ran(const arifos::RunRecord& record);

private:
    class Relay;
    using Work = std::function<void(const StopEvent&, Relay&)>;

    void start(const Work& work);
    void startPending();
    void showPolicy(Policy policy, const QList<Guard::Kind>& marked = {});
    void showResult(const Probe& probe, const ProbeResult& result);
    void showCode(const Language& language, const QByteArray& code);
    void showAssessment(const Review& review);
    void showOwnResult(const RunRecord& record);

    JailPool& m_pool;
    Policy m_policy;
    CodeEditor* m_code;
    OutcomePanel* m_control;
    OutcomePanel* m_observed;
    GaugeStrip* m_gauges;
    GuardBoard* m_board;
    QByteArray m_ownCode;
    /// Counts what has been on the screen, so that earlier work draws nothing.
    qint64 m_turn = 0;
    Work m_pending;
    BackgroundJob m_job;
};

} // namespace arifos
