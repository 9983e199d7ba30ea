#pragma once

#include "engine/jail/jail_view.h"
#include "engine/jail/plan.h"
#include "engine/launcher/protocol.h"
#include "engine/model/check.h"

namespace arifos {

/// What the read-back draws on, while the kernel holds the interpreter's execve.
struct Evidence {
    const JailView& view;
    const protocol::Report& inside;
    /// The inode of each descriptor that the interpreter should have, in order.
    QList<ino_t> descriptors;
    ino_t launcher = 0;
};

/// What `plan` promises, with nothing observed yet.
QList<Check> declaredState(const JailPlan& plan);
/// The same rows, each with what the kernel shows.
QList<Check> readBack(const JailPlan& plan, const Evidence& evidence);

} // namespace arifos
