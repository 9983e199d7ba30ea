#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"

namespace arifos::cli {

// Each returns the exit status, or what is wrong with the call.

/// The first form. `words` are the arguments as bytes, because the code is taken verbatim.
Expected<int> runCode(const QList<QByteArray>& words, Terminal& terminal);

Expected<int> runVerb(const Arguments& arguments, Terminal& terminal);
Expected<int> checkVerb(const Arguments& arguments, Terminal& terminal);
Expected<int> batchVerb(const Arguments& arguments, Terminal& terminal);
Expected<int> policyVerb(const Arguments& arguments, Terminal& terminal);
Expected<int> promptVerb(const Arguments& arguments, Terminal& terminal);
Expected<int> doctorVerb(const Arguments& arguments, Terminal& terminal);
Expected<int> auditVerb(const Arguments& arguments, Terminal& terminal);
Expected<int> historyVerb(const Arguments& arguments, Terminal& terminal);

} // namespace arifos::cli
