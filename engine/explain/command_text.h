#pragma once

#include "engine/jail/plan.h"

namespace arifos {

struct FilterGroup {
    QString title;
    QString text;
};

/// The rules of the system-call filter, for people.
QList<FilterGroup> describeFilter(bool threads);

/// The command with a line on each flag, then the system-call filter, as plain text.
QString describeCommand(const JailPlan& plan);

} // namespace arifos
