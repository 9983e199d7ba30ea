#pragma once

#include "engine/model/finding.h"
#include "engine/model/program.h"

// What the text alone shows of a program's own tests. Only running them finds them all.

namespace arifos {

bool hasTests(const Program& program);
/// Whether it has tests, and a library for them that only their own run would give it.
bool wantsTestLibrary(const Program& program);
/// One warning, if `file` has tests that a plain run of the program leaves out.
QList<Finding> findUncalledTests(const Program& program, const QString& file);
/// Whether the entry cannot run by itself: it wants input, arguments, or a test runner's globals.
bool wantsMoreThanARun(const Program& program);
/// Whether no test is meant to reach that line: it starts the tests, fails one, or is an abstract method's.
bool isNotMeantToRun(const Program& program, const Place& place);
/// The same for the text of a part of a statement.
bool isNotMeantToRun(const QString& part);

} // namespace arifos
