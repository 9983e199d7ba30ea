#pragma once

#include "engine/model/record.h"

#include <QHash>

namespace arifos {

/// What a program tried, counted by kind and detail so that no flood can make it grow.
class ActivityLog {
public:
    static constexpr qsizetype kMaxDetailsOfAKind = 32;
    static constexpr qsizetype kMaxFiles = 256;

    void add(Denial denial);
    void add(const FileAccess& file);

    [[nodiscard]] const Activity& activity() const { return m_activity; }
    /// Whether anything was added since the last call.
    bool takeChange() { return std::exchange(m_changed, false); }

    /// The first denial since the last call.
    std::optional<Denial> takeDenial() { return std::exchange(m_untaken, std::nullopt); }

private:
    Activity m_activity;
    std::optional<Denial> m_untaken;
    QHash<QString, qsizetype> m_fileIndex;
    bool m_changed = false;
};

} // namespace arifos
