#pragma once

#include "engine/model/finding.h"
#include "engine/model/program.h"

// What the text alone shows of a program's own tests. Only running them finds them all.

namespace arifos {

bool hasTests(const Program& program);
/// One warning, if `file` has tests that a plain run of the program leaves out.
QList<Finding> findUncalledTests(const Program& program, const QString& file);
/// Whether the entry cannot run by itself: it wants input, arguments, or a test runner's globals.
bool wantsMoreThanARun(const Program& program);
/// Whether this line only starts tests, which a run of the tests does without it.
bool onlyStartsTests(const QString& line);
/// By its name, as test runners go.
bool isTestFile(const QString& path);

} // namespace arifos
