#pragma once

#include "engine/review/rehearsal.h"

// What the runs of a rehearsal show to be wrong. The caller says which scene each hazard is of.

namespace arifos::rehearse {

struct ShellText {
    const Act* act;
    QString text;
};

QString pathInWorld(const Change& change);
/// What any run can show: a denial, a request that could wait for ever, and what has no stand-in.
QList<Hazard> hazardsOfRun(const RunRecord& record);
/// The error that ended a run in which nothing failed.
std::optional<Hazard> errorOfRun(const RunRecord& record);
/// `failed` is `usual` again, but for the call at `place`, which fails. `how` says so: "a 500".
std::optional<Hazard> hazardOfFailure(const RunRecord& usual, const RunRecord& failed, const Place& place,
                                      const Phrase& how);
/// The command lines, the input and the scripts that a shell would have run. They point into `record`.
QList<ShellText> shellTextsOf(const RunRecord& record);
/// A command that has `marked`, the value of the field `name`, where a shell would run it.
std::optional<Hazard> textInShell(const RunRecord& record, const QString& name, const QString& marked);

} // namespace arifos::rehearse
