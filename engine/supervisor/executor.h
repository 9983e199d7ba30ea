#pragma once

#include "engine/supervisor/supervision.h"

namespace arifos {

/// One run in a jail of its own. It blocks, and belongs to one thread. The jail goes with it.
class Execution {
public:
    /// Builds and verifies the jail before there is a program.
    Expected<void> prepare(const Policy& policy, const Language& language, const StopEvent& stop,
                           Timing timing = Timing::Ahead, InputKind inputKind = InputKind::File,
                           const JailNeeds& needs = {});
    /// Runs the request in `record`, and gives that its verdict. A prepared jail is used only if it is this
    /// request's.
    Expected<Ending> run(RunRecord& record, const StopEvent& stop, RunObserver& observer, RunLog& log,
                         Input& input);
    /// Null where the policy could not be planned.
    [[nodiscard]] const Jail* jail() const { return m_jail.get(); }

private:
    std::unique_ptr<Jail> m_jail;
};

} // namespace arifos
