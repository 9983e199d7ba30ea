#pragma once

#include "engine/base/error.h"

#include <QStringList>

namespace arifos {

/// Which argument of clone() holds its flags.
#ifdef __s390__
inline constexpr unsigned kCloneFlagsArgument = 1;
#else
inline constexpr unsigned kCloneFlagsArgument = 0;
#endif

/// The seccomp program for this architecture. What it neither allows nor refuses quietly goes to the
/// supervisor.
Expected<QByteArray> compileFilter(bool threads);

struct FilterRule {
    QString calls;
    bool allows = false;
    bool hasConditions = false;
};

/// The same rules, to be shown.
QList<FilterRule> filterRules(bool threads);

/// Whether clone() with these flags starts a plain thread.
bool startsThread(quint64 cloneFlags);

} // namespace arifos
