#include "engine/run/jailed_intake.h"

#include "engine/run/executor.h"

namespace arifos {

Intake takeInWithJail(const QString& text, const Language* known, const Policy& policy, const StopFlag& stop)
{
    // Whether a text parses must not depend on how tightly its run is limited.
    Policy parsing;
    parsing.interpreters = policy.interpreters;
    parsing.memory = std::max(parsing.memory, policy.memory);
    Executor executor;
    return takeIn(text, known, [&](const QString& code, const Language& language) {
        const Verdict verdict =
            executor.execute({code.toUtf8(), &language, parsing, Task::Check}, stop).verdict;
        // A text that is too much for the parser is left as it is.
        return verdict != Verdict::SyntaxError && verdict != Verdict::JailFailure;
    });
}

QList<Finding> installWarnings(const QStringList& installs)
{
    QList<Finding> warnings;
    for (const QString& command : installs) {
        warnings += {"install",
                     Finding::Severity::Warning,
                     1,
                     1,
                     0,
                     Phrase::tr("the answer says to run \"%1\", but nothing can be installed in the jail")
                         .arg(command)};
    }
    return warnings;
}

} // namespace arifos
