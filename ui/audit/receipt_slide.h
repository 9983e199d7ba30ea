#pragma once

#include "engine/audit/audit.h"

#include <QWidget>

namespace arifos {

class OutcomePanel;

/// The end of the story: the whole audit, its signed receipt, and how to check that.
class ReceiptSlide : public QWidget {
    Q_OBJECT

public:
    ReceiptSlide();

    void display(const Audit& audit, bool isRunning);

private:
    OutcomePanel* m_result;
    OutcomePanel* m_signature;
    OutcomePanel* m_check;
    QAction* m_saveReceipt;
    QAction* m_saveReport;
    std::optional<Audit> m_signedAudit;
    Expected<QJsonObject> m_receipt;
};

} // namespace arifos
