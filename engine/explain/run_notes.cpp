#include "engine/explain/run_notes.h"

#include "engine/explain/denied_calls.h"
#include "engine/explain/findings.h"
#include "engine/explain/folder_changes.h"
#include "engine/explain/summary.h"

namespace arifos {

RunNotes::RunNotes(RunRecord& record, RunObserver& observer)
    : m_record(record), m_observer(observer), m_sources(record.request.program.sources()),
      m_trace(record, m_activity)
{
}

void RunNotes::denied(const HeldCall& call, Microseconds at)
{
    m_activity.add(describeDeniedCall(call, at));
}

void RunNotes::deniedWrite(const HeldCall& call, const QString& path, Microseconds at)
{
    m_activity.add(describeDeniedWrite(call, path, at));
}

void RunNotes::deniedName(const QString& ban, Microseconds at)
{
    m_activity.add(
        Denial{Denial::Kind::Ban, Phrase::tr("tried to use %1, which is banned").arg(ban), ban, 1, at});
}

void RunNotes::heard(const GuestLine& line)
{
    if (m_record.ran)
        m_claims.add(line, m_sources);
    m_trace.add(line);
}

void RunNotes::left(const QList<FolderEntry>& before, const QList<FolderEntry>& after)
{
    m_record.changes = changesBetween(before, after, m_record.request);
}

void RunNotes::tick()
{
    if (m_activity.takeChange())
        m_observer.onActivity(m_activity.activity());
}

void RunNotes::finish(const Ending& ending)
{
    m_record.activity = m_activity.activity();
    for (Finding& finding : m_record.findings) {
        if (finding.message.isEmpty())
            finding.message = messageOf(finding, m_record.request);
    }
    summarize(m_record, ending, m_claims);
    m_trace.finish();
}

} // namespace arifos
