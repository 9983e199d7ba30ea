#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "engine/supervisor/jail_pool.h"

namespace arifos::cli {

struct ProgramFile {
    /// As it appears in findings.
    QString name;
    RunRequest request;
    /// How many lines of the file stand before the program; 0 when it was joined from several places.
    int linesBefore = 0;
};

/// Those that loadProgram goes by.
QList<Option> programOptions();
/// The program that `run` and `check` are given, with its language and policy.
Expected<ProgramFile> loadProgram(JailPool& pool, const Arguments& arguments);

/// "file:line: repaired: message", for each.
void listRepairs(const QList<Repair>& repairs, const QString& name, Outlet& outlet);

} // namespace arifos::cli
