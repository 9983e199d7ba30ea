#include "ui/audit/audit_page.h"

#include "engine/base/text.h"
#include "engine/policy/policy_keys.h"
#include "engine/report/report.h"
#include "engine/signing/statements.h"
#include "ui/audit/presentation.h"
#include "ui/audit/probe_look.h"
#include "ui/audit/report_export.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/console/toned_text.h"
#include "ui/policy/policy_state.h"

#include <QAction>
#include <QProgressBar>
#include <QSplitter>
#include <QToolButton>

namespace arifos {
namespace {

qsizetype performedIn(const Audit& audit)
{
    return std::count_if(audit.results.begin(), audit.results.end(),
                         [](auto& result) { return result.has_value(); });
}

} // namespace

AuditPage::AuditPage(JailPool& pool, const PolicyState& policy)
    : m_pool(pool), m_policy(policy), m_start(makeAction(this, "startAudit", tr("Run the audit"), "run",
                                                         {QKeySequence("F5")}, [this] { start(); })),
      m_stop(makeAction(this, "stopAudit", tr("Stop the audit"), "stop", {}, [this] { m_job.stop(); })),
      m_export(makeAction(this, "exportAudit", tr("Export report…"), "save", {QKeySequence("Ctrl+Shift+E")},
                          [this] { exportReport(this, "audit", auditReport(*m_audit)); })),
      m_receipt(makeAction(this, "auditReceipt", tr("Save receipt…"), "shield", {},
                           [this] { exportReceipt(this, signedByUser(auditStatement(toJson(*m_audit)))); })),
      m_progress(named(new QProgressBar, "auditProgress", tr("Progress"))),
      m_status(new Banner("auditStatus")),
      m_table(named(new RowView({tr("Result"), tr("Claim"), tr("Observed")}, {15, 0, 0}, {}), "probes",
                    tr("Probes"))),
      m_evidence(
          named(new TonedText(tr("Select a probe to see its code, its output and the kernel's evidence.")),
                "evidence", tr("Evidence")))
{
    m_table->wrapText();
    m_progress->setFormat("%v / %m");
    m_progress->setMaximumWidth(260);
    fillWith(this, {inRow({buttonFor(m_start), buttonFor(m_stop),
                           buttonFor(makeAction(this, "present", tr("Present"), "shield",
                                                {QKeySequence("Shift+F5")}, [this] { present(); })),
                           buttonFor(m_export), buttonFor(m_receipt), nullptr, m_progress},
                          6),
                    m_status, rememberedSplitter("audit", Qt::Horizontal, {m_table, m_evidence}, {13, 7})});
    setFocusProxy(m_table);
    connect(m_table, &RowView::currentRowChanged, this, &AuditPage::showEvidence);
    connect(&m_job, &BackgroundJob::busyChanged, this, &AuditPage::refresh);
    connect(&policy, &PolicyState::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void AuditPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void AuditPage::start()
{
    m_audit.emplace(m_policy.policy());
    m_job.start([this, audit = *m_audit](const StopEvent& stop) {
        const auto performed =
            performProbes(m_pool, audit, stop, [this](qsizetype index, const ProbeResult& result) {
                m_job.post([this, index, result] {
                    m_audit->results[index] = result;
                    refresh();
                    if (index == selectedProbe())
                        showEvidence();
                });
            });
        m_job.post([this, performed] { succeeded(this, performed); });
    });
    showEvidence();
}

void AuditPage::present()
{
    auto* presentation = new Presentation(m_pool, m_policy.policy(), this);
    connect(presentation, &Presentation::ran, this, &AuditPage::ran, Qt::DirectConnection);
    connect(this, &AuditPage::refreshed, presentation,
            [this, presentation] { presentation->showAudit(*m_audit, m_job.isBusy()); });
    // An audit that was made beforehand spares the audience the wait.
    connect(presentation, &Presentation::auditWanted, this, [this] {
        if (!m_job.isBusy() && !(m_audit && m_audit->isComplete() && m_audit->policy == m_policy.policy()))
            start();
        refresh();
    });
    presentation->setWindowModality(Qt::WindowModal);
    presentation->showFullScreen();
}

void AuditPage::refresh()
{
    // Until there are results, the list follows the policy.
    if (!m_audit || (performedIn(*m_audit) == 0 && !m_job.isBusy()))
        m_audit.emplace(m_policy.policy());
    const Audit& audit = *m_audit;
    QList<Row> rows;
    for (const Floor& floor : floors()) {
        rows += {{floor.id, floor.claim, performedIn(audit) > 0 ? audit.tally(floor.id) : QString()},
                 {},
                 Tone::Plain,
                 -1,
                 true};
        for (qsizetype i = 0; i < audit.probes.size(); ++i) {
            const VerdictLook look = lookOf(audit.results[i]);
            if (audit.probes[i].floor == floor.id)
                rows += {{look.title, titleOf(audit.probes[i]),
                          audit.results[i] ? inertLine(audit.results[i]->observed.local()) : QString()},
                         look.icon,
                         look.tone,
                         i};
        }
    }
    m_table->rows().setRows(rows);
    m_progress->setRange(0, static_cast<int>(audit.probes.size()));
    m_progress->setValue(static_cast<int>(performedIn(audit)));
    m_progress->setVisible(m_job.isBusy());
    m_start->setEnabled(!m_job.isBusy());
    m_stop->setEnabled(m_job.isBusy());
    m_export->setEnabled(!m_job.isBusy() && audit.isComplete());
    m_receipt->setEnabled(m_export->isEnabled());
    showStatus();
    emit refreshed();
}

void AuditPage::showStatus()
{
    const Audit& audit = *m_audit;
    const QString policy = describeLeaning(audit.policy);
    const QString stale =
        audit.policy == m_policy.policy() ? QString() : ' ' + tr("Stale: the policy has changed since.");
    if (m_job.isBusy())
        m_status->announce("clock", Tone::Accent, tr("Probing under %1…").arg(policy));
    else if (performedIn(audit) == 0)
        m_status->announce(
            "info", Tone::Muted,
            tr("Each probe tries one promise in the jail. Its control then shows that it would have got "
               "through otherwise. Probes aim only at canaries that the audit makes."));
    else if (!audit.isComplete())
        m_status->announce("stop", Tone::Muted, tr("Stopped: %1.").arg(audit.tally()) + stale);
    else if (audit.passed())
        m_status->announce("ok", stale.isEmpty() ? Tone::Good : Tone::Warning,
                           tr("Passed under %1: %2.").arg(policy, audit.tally()) + stale);
    else
        m_status->announce("error", Tone::Bad,
                           tr("Not passed under %1: %2.").arg(policy, audit.tally()) + stale);
}

qsizetype AuditPage::selectedProbe() const
{
    return m_table->rows().rows().value(m_table->currentRow(), {{}, {}, {}, -1}).key;
}

void AuditPage::showEvidence()
{
    m_evidence->clear();
    const qsizetype index = selectedProbe();
    if (index < 0)
        return;
    const auto part = [this](const QString& title, const QString& text) {
        if (text.trimmed().isEmpty())
            return;
        m_evidence->write(title + '\n', Tone::Accent);
        m_evidence->write(inert(text.size() > 8000 ? u'…' + text.right(300) : text).trimmed() + "\n\n");
    };
    const Probe& probe = m_audit->probes.at(index);
    const ProbeResult result = m_audit->results.at(index).value_or(ProbeResult());
    part(probe.id, probe.claim.local());
    part(tr("Observed"), result.observed.local());
    part(tr("Control"), result.control.local());
    part(tr("Code"), probe.code);
    if (const auto& run = result.run) {
        QStringList denials;
        for (const Denial& denial : run->activity.denials)
            denials += (witnessOf(denial) + ": " + denial.detail).local();
        QStringList checks;
        for (const Check& check : run->checks)
            checks += (check.ok() ? "✓ " : "✗ ") + check.name.local() + ": " + check.observed.local();
        part(tr("Verdict"), verdictWithSummary(*run).local());
        part(tr("Output"), decodeUtf8(run->out.right(9000) + run->err.right(4000)));
        part(tr("Denied"), denials.join('\n'));
        part(tr("Read back from the kernel"), checks.join('\n'));
    }
    m_evidence->moveCursor(QTextCursor::Start);
}

} // namespace arifos
