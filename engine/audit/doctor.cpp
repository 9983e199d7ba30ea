#include "engine/audit/doctor.h"

namespace arifos {

Examination examine(JailPool& pool, const Policy& policy, const Language& language, const StopEvent& stop)
{
    const RunRecord result = pool.run({.program = {{}, language}, .policy = policy}, {.stop = stop});
    Examination examination{&language, result.problem, result.interpreterVersion, result.checks.size(),
                            result.landlockAbi};
    if (!examination.problem && result.verdict != Verdict::Ok)
        examination.problem = HostProblem{HostProblem::Code::EmptyProgram,
                                          Phrase::tr("An empty program did not pass."), result.summary};
    if (!examination.problem && language.translatedTo != nullptr)
        examination.problem =
            pool.run({.program = {{}, language}, .policy = policy, .task = Task::Types}, {.stop = stop})
                .problem;
    return examination;
}

} // namespace arifos
