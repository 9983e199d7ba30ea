#include "engine/running/jailed_intake.h"

namespace arifos {

Intake takeInWithJail(JailPool& pool, const QString& text, const Origin& origin, const Policy& policy,
                      const StopEvent& stop)
{
    // Whether a text parses must not depend on how tightly its run is limited.
    Policy parsing;
    parsing.interpreters = policy.interpreters;
    parsing.memory = std::max(parsing.memory, policy.memory);
    return takeIn(text, origin, [&](const QString& code, const Language& language) {
        const RunRequest request{
            .program = {code.toUtf8(), language}, .policy = parsing, .task = Task::Check};
        const RunRecord checked = pool.run(request, {.stop = stop});
        // A text that is too much for the parser is left as it is.
        return checked.verdict != Verdict::SyntaxError &&
               (!checked.problem || checked.problem->code == HostProblem::Code::Unchecked);
    });
}

} // namespace arifos
