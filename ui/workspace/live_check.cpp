#include "ui/workspace/live_check.h"

namespace arifos {

LiveCheck::LiveCheck(JailPool& pool, std::function<RunRequest()> current)
    : m_current(std::move(current)), m_runner(pool)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &LiveCheck::start);
    connect(&m_runner, &Runner::finished, this, [this](const RunRecord& result) {
        if (m_outdated)
            return m_pause.isActive() ? void() : start();
        QList<Finding> findings = result.findings;
        // An empty list would say that the text is clean.
        if (result.verdict != Verdict::Ok && result.verdict != Verdict::Rejected &&
            result.verdict != Verdict::SyntaxError)
            findings += {.rule = Finding::Rule::Unchecked,
                         .severity = Finding::Severity::Warning,
                         .length = 0,
                         .message = tr("could not check this text. %1").arg(result.summary.local())};
        emit found(findings, result.trace.effects);
    });
}

void LiveCheck::schedule()
{
    m_outdated = true;
    m_runner.stop();
    m_pause.start();
}

void LiveCheck::start()
{
    RunRequest request = m_current();
    request.task = Task::Check;
    m_outdated = !m_runner.start(std::move(request));
}

} // namespace arifos
