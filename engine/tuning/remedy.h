#pragma once

#include "engine/model/record.h"

namespace arifos {

/// The one step that would lift a verdict.
struct Remedy {
    enum class Step { ChangePolicy, AddFile, AddArguments, Install };

    /// For a button or, for Install, a sentence.
    QString title;
    Policy policy = {};
    Step step = Step::ChangePolicy;
    /// The same step on the command line, where a few words do it: "--policy data".
    QString options = {};
    /// For AddFile: the path that the program asked for, in the working folder.
    QString path = {};
};

/// Nothing for a verdict that no step lifts. A change of policy is made to `current`.
std::optional<Remedy> remedyFor(const RunRecord& record, const Policy& current);

/// Lifts the ban on `name`, in each language that has it. For a harmless module below a banned one, such as
/// urllib.parse, the others there stay banned.
Expected<Policy> allowing(Policy policy, const QString& name);

} // namespace arifos
