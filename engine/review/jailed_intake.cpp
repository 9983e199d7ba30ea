#include "engine/review/jailed_intake.h"

namespace arifos {

Intake takeInWithJail(JailPool& pool, const QString& text, const Language* known, const Policy& policy,
                      const StopEvent& stop)
{
    // Whether a text parses must not depend on how tightly its run is limited.
    Policy parsing;
    parsing.interpreters = policy.interpreters;
    parsing.memory = std::max(parsing.memory, policy.memory);
    return takeIn(text, known, [&](const QString& code, const Language& language) {
        const RunRequest request{
            .program = {code.toUtf8(), language}, .policy = parsing, .task = Task::Check};
        const Verdict verdict = pool.run(request, {.stop = stop}).verdict;
        // A text that is too much for the parser is left as it is.
        return verdict != Verdict::SyntaxError && verdict != Verdict::JailFailure;
    });
}

IntakeNotes notesOn(const Block& block, const Intake& intake, qsizetype blocksTaken)
{
    IntakeNotes notes{.repairs = block.repairs, .blocksLeftOut = intake.programs.size() - blocksTaken};
    for (const QString& command : intake.installs) {
        notes.warnings +=
            {.rule = Finding::Rule::Install,
             .severity = Finding::Severity::Warning,
             .length = 0,
             .message = Phrase::tr("the answer says to run \"%1\", but nothing can be installed in the jail")
                            .arg(command)};
    }
    return notes;
}

} // namespace arifos
