#pragma once

#include "engine/audit/audit.h"
#include "engine/audit/story.h"

#include <QDialog>

class QStackedWidget;

namespace arifos {

class PlainLabel;
class ProbeSlide;
class ReceiptSlide;

/// Tells the audit as a story, for a projector. Each step runs as it comes up.
class Presentation : public QDialog {
    Q_OBJECT

public:
    Presentation(JailPool& pool, const Policy& policy, QWidget* parent);

    /// The whole audit, for the last step.
    void showAudit(const Audit& audit, bool isRunning);
    /// From a probe outside the story or a typed program, back to the step. From a step, out.
    void reject() override;

signals:
    /// The last step has come up.
    void auditWanted();
    /// Of a program that the audience typed. It is emitted on another thread.
    void ran(const arifos::RunRecord& record);

private:
    QWidget* makeButtons();
    void goTo(qsizetype step);
    void showProbe(const Probe& probe, const QString& place, const QString& title);
    void beginOwn();
    void again();

    Audit m_catalogue;
    QList<StoryStep> m_story = story();
    qsizetype m_step = 0;
    /// Null while a typed program or the receipt is on the screen.
    const Probe* m_probe = nullptr;
    bool m_isAside = false;
    PlainLabel* m_place;
    PlainLabel* m_title;
    PlainLabel* m_claim;
    QStackedWidget* m_slides;
    ProbeSlide* m_probeSlide = nullptr;
    ReceiptSlide* m_receiptSlide;
};

} // namespace arifos
