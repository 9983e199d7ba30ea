#pragma once

#include "engine/audit/audit.h"
#include "ui/common/background_job.h"

#include <QWidget>

class QProgressBar;

namespace arifos {

class Banner;
class PolicyState;
class RowView;
class TonedText;

/// The audit, filling in live, with the evidence for any row.
class AuditPage : public QWidget {
    Q_OBJECT

public:
    AuditPage(JailPool& pool, const PolicyState& policy);

signals:
    /// Of a program that was typed during the presentation. It is emitted on another thread.
    void ran(const arifos::RunRecord& record);
    void refreshed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void start();
    void present();
    void refresh();
    void showStatus();
    void showEvidence();
    /// -1 on a floor's own row.
    [[nodiscard]] qsizetype selectedProbe() const;

    JailPool& m_pool;
    const PolicyState& m_policy;
    std::optional<Audit> m_audit;
    QAction* m_start;
    QAction* m_stop;
    QAction* m_export;
    QAction* m_receipt;
    QProgressBar* m_progress;
    Banner* m_status;
    RowView* m_table;
    TonedText* m_evidence;
    BackgroundJob m_job;
};

} // namespace arifos
