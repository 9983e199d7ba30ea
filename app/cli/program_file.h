#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "engine/intake/intake.h"
#include "engine/pool/jail_pool.h"
#include "engine/review/review.h"

namespace arifos::cli {

struct ProgramFile {
    /// As it appears in findings.
    QString name;
    RunRequest request;
    /// Tells where in the file its lines stood.
    Block block = {};
    /// What stands before the path of each of several files, in findings.
    QString folder = {};
    /// How the reply says to run it.
    QList<Case> samples = {};

    /// What its folder holds that is no part of it.
    QStringList passedOver = {};
    /// The round that an edit has made this one of.
    std::optional<Program> earlier = {};

    /// With the cases of --cases. Fails on a policy that cannot be planned.
    [[nodiscard]] Expected<Review> review(const Arguments& arguments) const;
    /// "file:line:column: severity: message".
    [[nodiscard]] QString format(const Finding& finding) const;
    /// "file:line" or, for no place, the name alone.
    [[nodiscard]] QString format(const Place& place) const;
    /// In the file as its repository has it or, outside any, as it was named.
    [[nodiscard]] Place locate(const Place& place) const;
    /// A line for each piece of code that was left out and, unless JSON is to list them, for each repair.
    void listIntake(const Arguments& arguments, Outlet& outlet) const;
};

/// Those that loadProgram goes by.
QList<Option> programOptions();
/// The program that a verb is given, with its language and policy. With --json, it prints a
/// program that cannot be found or chosen as JSON.
Expected<ProgramFile> loadProgram(JailPool& pool, const Arguments& arguments, Terminal& terminal);

} // namespace arifos::cli
