#include "ui/audit/receipt_slide.h"

#include "engine/policy/policy_keys.h"
#include "engine/report/frame.h"
#include "engine/signing/statements.h"
#include "ui/audit/report_export.h"
#include "ui/audit/slide_parts.h"
#include "ui/common/widgets.h"

#include <QAction>
#include <QPushButton>

namespace arifos {

ReceiptSlide::ReceiptSlide()
    : m_result(new OutcomePanel("presentedAudit", tr("Every probe, in both languages"))),
      m_signature(new OutcomePanel("presentedReceipt", tr("The receipt"))),
      m_check(new OutcomePanel("presentedCheck", tr("To check it, with the public key"))),
      m_saveReceipt(makeAction(this, "savePresentedReceipt", tr("Save receipt and key (S)…"), {},
                               {QKeySequence("S")}, [this] { exportReceiptWithKey(this, m_receipt); })),
      m_saveReport(
          makeAction(this, "savePresentedReport", tr("Export report (E)…"), {}, {QKeySequence("E")}, [this] {
              if (m_signedAudit)
                  exportReport(this, "audit", auditReport(*m_signedAudit));
          }))
{
    addActions({m_saveReceipt, m_saveReport});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (OutcomePanel* panel : {m_result, m_signature, m_check})
        column->addWidget(panel, panel == m_result ? 8 : panel == m_signature ? 5 : 4);
    column->addWidget(inRow({pushButtonFor(m_saveReceipt), pushButtonFor(m_saveReport), nullptr}, 0));
}

void ReceiptSlide::display(const Audit& audit, bool isRunning)
{
    const bool isWhole = !isRunning && audit.isComplete();
    QStringList tallies;
    for (const Floor& floor : floors())
        tallies += floor.claim + " (" + floor.id + "): " + audit.tally(floor.id);
    const QString details =
        tallies.join('\n') + '\n' + describeLeaning(audit.policy) + ", " + inUtc(audit.started);
    if (isWhole)
        m_result->display(audit.passed() ? "ok" : "error", audit.passed() ? Tone::Good : Tone::Bad,
                          audit.tally(), details);
    else
        m_result->display("clock", Tone::Accent,
                          (isRunning ? tr("Probing: %1") : tr("Stopped: %1.")).arg(audit.tally()), details);

    if (!isWhole) {
        m_signedAudit.reset();
    } else if (!m_signedAudit || m_signedAudit->started != audit.started) {
        m_signedAudit = audit;
        m_receipt = signedByUser(auditStatement(toJson(audit)));
    }
    const QList<PublicKey> keys = ownKeys();
    const auto statement =
        m_receipt.and_then([&](const QJsonObject& receipt) { return openReceipt(receipt, keys); });
    if (!isWhole)
        m_signature->display("pending", Tone::Muted, tr("Not signed yet"),
                             tr("It is signed once every probe has run."));
    else if (statement)
        m_signature->display("shield", Tone::Accent, tr("Signed, and the signature holds"),
                             tr("It states the policy, and each probe with its result.") + '\n' +
                                 tr("The key: %1").arg(keys.first().fingerprint()));
    else
        m_signature->display("error", Tone::Bad, tr("Not signed"), statement.error().message.local());
    m_check->display("check", Tone::Muted, "arifos-sandbox receipt check receipt.json --key key.pem",
                     tr("openssl can do the same without this product. The report has those commands."));
    m_saveReceipt->setEnabled(isWhole && statement);
    m_saveReport->setEnabled(isWhole);
}

} // namespace arifos
