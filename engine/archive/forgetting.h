#pragma once

#include "engine/history/history.h"

namespace arifos {

/// What went beside the history's own content, and what did not.
struct Erased {
    qsizetype tabs = 0;
    qsizetype submissions = 0;
    /// The other runs and decisions that keep one of the same programs.
    QStringList stillKeptBy = {};

    /// Sentences for the user.
    [[nodiscard]] QStringList remarks() const;
};

/// Erases these runs from the history, and their programs from the window's tabs and the inbox.
Expected<Erased> forgetRuns(History& history, const QStringList& ids);
/// Erases all content, every tab, every submission, and the values of policies' variables.
Expected<Erased> forgetAll(History& history);

} // namespace arifos
