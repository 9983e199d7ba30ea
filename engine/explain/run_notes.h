#pragma once

#include "engine/explain/claims.h"
#include "engine/explain/trace_log.h"
#include "engine/supervisor/observer.h"
#include "engine/supervisor/verdict.h"

namespace arifos {

/// Collects what the supervisor tells of one run, and at its end puts that into the record.
class RunNotes : public RunLog {
public:
    RunNotes(RunRecord& record, RunObserver& observer);

    void denied(const HeldCall& call, Microseconds at) override;
    void deniedWrite(const HeldCall& call, const QString& path, Microseconds at) override;
    void deniedName(const QString& ban, Microseconds at) override;
    void opened(const FileAccess& file) override { m_activity.add(file); }
    void heard(const GuestLine& line) override;
    void left(const QList<FolderEntry>& before, const QList<FolderEntry>& after) override;
    void tick() override;

    /// Once the record has its verdict.
    void finish(const Ending& ending);

private:
    RunRecord& m_record;
    RunObserver& m_observer;
    QStringList m_sources;
    ActivityLog m_activity;
    TraceLog m_trace;
    Claims m_claims;
};

} // namespace arifos
