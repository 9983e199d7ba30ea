#pragma once

#include "engine/jail/call_listener.h"
#include "engine/jail/file_calls.h"
#include "engine/jail/jail_view.h"
#include "engine/jail/plan.h"
#include "engine/supervisor/observer.h"

namespace arifos {

/// Answers the calls that the kernel holds while a program runs, and logs what they show.
///
/// A call that it records as denied fails. A second thread could change a path between this reading and the
/// kernel's, so no promise rests on one that it lets through: the read-only mounts decide.
class CallJudge {
public:
    /// `sources` are the paths of the program's own code, the reading of which is not worth a note.
    CallJudge(const JailPlan& plan, const PathResolver& view, RunLog& log, QStringList sources = {})
        : m_plan(plan), m_view(view), m_log(log), m_sources(std::move(sources))
    {
    }

    /// 0 to let the kernel go on with the call, or the errno to fail it with.
    int judge(const HeldCall& call, Microseconds at);
    [[nodiscard]] bool hasDenied() const { return m_hasDenied; }

private:
    int judgeOpen(const HeldCall& call, const FileCall& shape);
    int judgeChange(const HeldCall& call, const FileCall& shape, PathArguments where);
    void denyWrite(const HeldCall& call, const QString& path);

    [[nodiscard]] bool isInOwnTree(const QString& path) const;
    [[nodiscard]] bool isPartOfLoading(const QString& path, bool writes) const;
    [[nodiscard]] bool isInTmp(const QString& path) const;

    const JailPlan& m_plan;
    const PathResolver& m_view;
    RunLog& m_log;
    QStringList m_sources;
    Microseconds m_now{};
    bool m_hasDenied = false;
};

} // namespace arifos
