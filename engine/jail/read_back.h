#pragma once

#include "engine/jail/jail_view.h"
#include "engine/jail/plan.h"
#include "engine/launcher/protocol.h"

namespace arifos {

/// One row of the read-back.
struct Check {
    Phrase name;
    Phrase declared;
    /// Empty before a run.
    Phrase observed;

    [[nodiscard]] bool ok() const { return declared == observed; }
    friend bool operator==(const Check&, const Check&) = default;
};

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
