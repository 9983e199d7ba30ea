#pragma once

#include "engine/jail/jail_view.h"
#include "engine/jail/plan.h"
#include "engine/launcher/protocol.h"
#include "engine/model/check.h"

namespace arifos {

/// What the read-back draws on.
struct Evidence {
    const JailView& view;
    protocol::Report inside;
    /// The inode of each descriptor that the interpreter should have, in order.
    QList<ino_t> descriptors;
    /// All the bytes of the launcher.
    QByteArray launcher;
    /// By how much the limit "data" is meant to be raised.
    Bytes dataRoom;
};

/// What `plan` promises, with nothing observed yet.
QList<Check> declaredState(const JailPlan& plan);
/// The same rows, each with what the kernel shows while it holds the interpreter's execve.
QList<Check> readBack(const JailPlan& plan, const Evidence& evidence);
/// `checks` from readBack, with every row read anew but those on what the interpreter was started with.
QList<Check> readBackAgain(const JailPlan& plan, const Evidence& evidence, QList<Check> checks);
/// The row that a record gains when the mounts change after the read-back.
Check changedMountsRow();

} // namespace arifos
