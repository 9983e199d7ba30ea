#pragma once

#include "engine/drafts/draft.h"

namespace arifos {

/// What was erased from the history, and so has to go from every tab.
struct Forgotten {
    bool isAll = false;
    QStringList runIds = {};
    /// By their hashes.
    QStringList programs = {};

    [[nodiscard]] bool covers(const QString& programSha256) const
    {
        return isAll || programs.contains(programSha256);
    }
    [[nodiscard]] bool concerns(const TabDraft& tab) const;
    /// Without the rounds of those programs, their results, and the input of those runs. Nothing when no
    /// round is left.
    [[nodiscard]] std::optional<TabDraft> restOf(TabDraft tab) const;
    [[nodiscard]] WindowDraft restOf(const WindowDraft& window) const;

    [[nodiscard]] QJsonObject toJson() const;
    static Forgotten fromJson(const QJsonObject& object);
};

} // namespace arifos
