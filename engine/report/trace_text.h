#pragma once

#include "engine/model/record.h"

namespace arifos {

/// What a trace shows but its values, a line for each thing. `coverage` may be that of more runs than one.
QStringList traceLines(const Trace& trace, const Coverage& coverage, const Program& program);

/// "shutil.rmtree can delete files", and that it never ran, where `coverage` shows that.
QString describe(const Effect& effect, const Coverage& coverage);
QString describe(const Caught& caught);
/// "passed", "not run".
QString titleOf(TestResult::State state);

} // namespace arifos
