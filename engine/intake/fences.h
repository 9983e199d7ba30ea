#pragma once

#include "engine/intake/repair.h"

#include <optional>

namespace arifos {

/// A Markdown code fence and what it holds.
struct FencedBlock {
    /// The first word after the opening marks, in lower case.
    QString tag;
    Draft draft;
    /// The last line of text before it, which may say that the block is output.
    QString introduction;
};

bool opensFence(const QString& line);
/// Every fenced block in `text`, including one that is never closed.
QList<FencedBlock> findFences(const Draft& text);

} // namespace arifos
