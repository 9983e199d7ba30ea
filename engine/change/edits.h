#pragma once

#include "engine/base/diff.h"
#include "engine/model/finding.h"
#include "engine/model/tree.h"

namespace arifos {

/// Lines to find in a file, and what takes their place. Each has a character for each byte, and no end.
struct Passage {
    QList<DiffLine> lines = {};
    /// Lines that stand above it, each within the one before: that of its class, and that of its function.
    QStringList anchors = {};
    /// Where git itself said that it starts, from 0.
    std::optional<qsizetype> start = {};
    bool isAtEnd = false;
    /// Whether the file then ends with a line feed. Nothing to leave that as it is.
    std::optional<bool> endsLastLine = {};
};

/// What a reply wants done to one file.
struct Edit {
    /// A Block is the whole file, or some of its definitions.
    enum class Kind { Passages, Block, Create, Delete };

    Kind kind = Kind::Passages;
    /// As the reply has it. Empty where it names none.
    QString path = {};
    QString movedTo = {};
    std::optional<TreeFile::Mode> mode = {};
    /// For Block and Create, one that only adds.
    QList<Passage> passages = {};
    /// For Block: the line of the reply that leads to it.
    QString introduction = {};
    /// In the reply, from 1.
    int line = 1;
    int lastLine = 1;
    /// It is one that no text can apply, or the reply ends in the middle of it.
    Phrase fault = {};
};

/// Unified diffs, SEARCH/REPLACE blocks, "*** Begin Patch" and blocks of code, in the reply's order.
/// `paths` are those of the files that it may mean.
QList<Edit> editsIn(const QString& reply, const QStringList& paths);

} // namespace arifos
